#pragma once

#include "core/pool/prefetch.h"

#include <array>
#include <cstdint>
#include <span>

namespace driftless {

/// The memory that one frame of a small effect touches.
///
/// A game plays hundreds of these in turn, so each is out of the cache when its turn comes. Following its
/// pointers then takes one miss after another, and its arrays are too short for the processor to read ahead.
/// Asking for all of it at once lets the misses overlap.
class Footprint {
public:
    void clear() { count_ = lines_ = 0; }

    /// What would make it too large to gain anything is left out.
    void add(const void* start, std::size_t bytes) {
        const std::size_t lines = (reinterpret_cast<std::uintptr_t>(start) % line + bytes + line - 1) / line;
        if (bytes == 0 || count_ == mostPieces || lines_ + lines > mostLines)
            return;
        pieces_[count_++] = {static_cast<const char*>(start), lines};
        lines_ += static_cast<std::uint32_t>(lines);
    }
    template <typename T>
    void addArray(const T* values, std::size_t count) {
        add(values, count * sizeof(T));
    }

    void prefetch() const {
        for (const Piece& piece : std::span(pieces_).first(count_))
            for (std::size_t index = 0; index < piece.lines; ++index)
                prefetchFar(piece.start + index * line);
    }

private:
    static constexpr std::size_t line = 64;
    static constexpr std::size_t mostLines = 1024;
    static constexpr std::size_t mostPieces = 48;

    struct Piece {
        const char* start;
        std::size_t lines;
    };

    std::uint32_t count_ = 0;
    std::uint32_t lines_ = 0;
    std::array<Piece, mostPieces> pieces_{};
};

/// A game may play all its effects before it draws any, or draw only some.
struct Footprints {
    Footprint playing;
    Footprint drawing;

    void addToBoth(const void* start, std::size_t bytes) {
        playing.add(start, bytes);
        drawing.add(start, bytes);
    }
};

} // namespace driftless

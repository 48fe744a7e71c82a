#pragma once

#include "core/math/buffer.h"

#include <cstdint>

namespace driftless {

/// Puts things in the order of their ranks. It keeps its memory from call to call.
class RankOrder {
public:
    void reserve(std::size_t count);
    /// Indices into `ranks`, by rising rank, valid until the next call.
    std::span<std::uint32_t> of(std::span<const std::uint32_t> ranks);

private:
    /// The ranks of live particles are distinct and lie close together, so each can get a place of its own.
    bool placeDirectly(std::span<const std::uint32_t> ranks, std::uint32_t lowest, std::uint32_t range);
    void sortByDigits(std::span<const std::uint32_t> ranks, std::uint32_t lowest, std::uint32_t range);

    Buffer<std::uint32_t> indices_;
    Buffer<std::uint32_t> spare_;
};

} // namespace driftless

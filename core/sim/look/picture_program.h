#pragma once

#include "core/effect/look.h"

namespace driftless {

/// What a flipbook shows at one moment. Cells are counted in rows from the top left.
struct ShownFrame {
    std::uint32_t cell = 0;
    std::uint32_t nextCell = 0;
    float fraction = 0; ///< of the way to the next cell
};

/// One of the pictures that a look draws, and how its frames play.
struct PictureProgram {
    std::uint32_t texture = 0; ///< an index into texturesOf(effect)
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;
    std::uint32_t frames = 1;
    /// At most the frames. Frames that are left over from sharing them out are not shown.
    std::uint32_t animations = 1;
    std::uint32_t framesEach = 1;
    FlipbookMode mode = FlipbookMode::Life;
    double frameRate = 0; ///< 1/s
    bool loops = false;
    bool startsAtRandom = false;
    bool blends = false;

    PictureProgram() = default;
    PictureProgram(std::uint32_t textureIndex, const Flipbook& flipbook);

    bool hasCells() const { return columns * rows > 1; }
    /// For the particle with this look key. An endless life has an inverse of 0.
    ShownFrame frameAt(std::uint32_t key, double age, double inverseLifetime) const;
    /// One of all its frames, whatever the mode.
    std::uint32_t randomCell(std::uint32_t key) const;
};

/// Which of `count` pictures the particle with this look key draws.
std::size_t pickedPicture(std::uint32_t key, std::size_t count);

} // namespace driftless

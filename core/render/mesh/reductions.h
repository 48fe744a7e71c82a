#pragma once

#include "core/effect/picture.h"
#include "core/math/vec2.h"
#include "core/render/image.h"

#include <array>

namespace driftless {

/// How a picture lies in an atlas: its grid of cells, and that grid again at every reduction.
///
/// The two axes halve independently, so that a long thin spark stays sharp along its length, and each cell is
/// reduced by itself. A graphics card's own mipmaps do neither. `driftlessSample` in the shader reads this
/// layout.
struct Reductions {
    CellGrid grid;
    int width = 1;         ///< of a cell at full size
    int height = 1;        ///< of a cell at full size
    bool isReduced = true; ///< otherwise there is only the full size

    Reductions(const Image& image, CellGrid cells, bool reduced);

    /// A large picture has no reduction that keeps one side whole, which halves the room that it takes.
    bool halvesBothFirst() const;
    int totalWidth() const { return grid.columns * (isReduced ? 2 * width - 1 : width); }
    int totalHeight() const;
    /// The width and height of a cell in the reduction that the shader reads at this size.
    std::array<int, 2> cellFor(Vec2 pixels) const;
    /// Makes the full size smaller. False if a cell is one texel already.
    bool shrink();

    /// Fills the rectangle from (left, top) of `page`. Both images are premultiplied.
    void draw(const Image& image, Image& page, int left, int top) const;
};

} // namespace driftless

#pragma once

#include "core/sim/look/look_program.h"

namespace driftless {

/// The points of several strips, end to end, a column for each value.
struct alignas(64) StripBlock {
    static constexpr std::size_t most = 264;
    /// Vectors read one place before the first point, and up to two vectors past the last.
    static constexpr std::size_t start = 8;
    template <typename Value>
    using Column = std::array<Value, start + most + 16>;

    Column<double> x;
    Column<double> y;
    Column<double> along;
    Column<double> width;        ///< with a look, a factor on its own until it is painted
    Column<std::uint64_t> color; ///< likewise; an Rgba8 in the lower half
    Column<double> isHead;       ///< 1 or 0

    // The vertices of a strip that is smooth, before any mirroring.
    Column<float> leftX;
    Column<float> leftY;
    Column<float> rightX;
    Column<float> rightY;
    Column<double> stepLength; ///< to the next point
    /// Not 0 where a point lies on the next, the strip turns sharply, or an edge runs backward.
    Column<double> isRough;

    std::size_t end = start;
};

/// How a look paints the points of its strips.
struct StripPaint {
    const StripProgram& program;
    Color tint; ///< takes the place of the points' own colors, unless the look inherits those
};

/// Rounds the points to floats, paints them, and finds their vertices as `JointedStrip` does for a smooth
/// strip.
void shapeStrips(StripBlock& block, const std::optional<StripPaint>& paint, double growth);

} // namespace driftless

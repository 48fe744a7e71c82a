#pragma once

#include "core/math/vec2.h"

#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

namespace driftless::sprites {

/// With straight alpha.
struct Shade {
    double alpha;
    double gray = 1;
};

using Shader = std::function<Shade(Vec2)>;

/// A point of a stroke.
struct Nib {
    Vec2 at;
    double radius;
    double gray = 1; ///< along the middle
};

/// One cell of a sprite, from (-1, -1) to (1, 1) with y up. Shapes visit only the texels in their box.
class Canvas {
public:
    enum class Mode {
        Replace,
        Over,
        Lighten, ///< shapes melt into one, with no seam
        Inside,  ///< changes the gray and keeps the outline
        Erase
    };

    Canvas(int side, int frame);

    int frame() const { return frame_; }
    Shade at(int x, int y) const { return shades_[y * side_ + x]; }

    /// The coverage of a shape whose outline is this far away, negative inside. An edge is a texel and a
    /// half.
    double covered(double distance) const;

    void fill(const Shader& shader) { paint(Mode::Replace, {}, {1, 1}, shader); }
    void paint(Mode mode, Vec2 center, Vec2 reach, const Shader& shader);
    /// A tapering line, whose gray falls to the share `rim` at its sides.
    void stroke(Nib from, Nib to, double rim = 1, Mode mode = Mode::Lighten);
    void hoop(double radius, double halfWidth, double gray);
    /// A convex polygon, counterclockwise. Its gray rises by `slope` toward the light.
    void facet(Mode mode, std::span<const Vec2> corners, double gray, double slope = 0.1);
    void facet(std::initializer_list<Vec2> corners, double gray) { facet(Mode::Inside, corners, gray); }

private:
    int side_;
    int frame_;
    std::vector<Shade> shades_;
};

/// Every sprite is lit from the upper left.
constexpr Vec2 toLight{-0.6, 0.8};

} // namespace driftless::sprites

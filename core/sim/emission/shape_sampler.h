#pragma once

#include "core/effect/shape.h"
#include "core/math/bounds.h"
#include "core/math/color.h"
#include "core/math/random.h"
#include "core/sim/emission/ellipse_outline.h"

#include <optional>

#include <array>
#include <span>

namespace driftless {

/// A request's place among those that were made together.
struct BatchPlace {
    std::int64_t index = 0;
    std::int64_t count = 1;

    double share(double offset) const {
        return (static_cast<double>(index) + offset) / static_cast<double>(count);
    }
};

struct ShapePoint {
    Vec2 position;
    Vec2 outward{0, 1};
    Rgba8 color = ~0U;
};

/// Draws points from a shape.
class ShapeSampler {
public:
    /// It keeps the reference.
    explicit ShapeSampler(const Shape& shape);
    /// Takes in a change of the shape's numbers, without allocating.
    void follow();

    ShapePoint sample(RandomKey key, BatchPlace place) const;

    /// No point is farther than this from the emitter.
    double reach() const { return reach_ * shape_.scale; }
    /// How far across the shape a point of it lies, from 0 to 1, going this way.
    double shareAcross(Vec2 position, Vec2 way) const;
    /// About how many of the points, from 0 to 1, lie within `distance` of the emitter.
    double shareWithin(double distance) const;

private:
    ShapePoint unrotated(RandomKey key, BatchPlace place) const;
    ShapePoint inRing(double along, double across, bool isEven) const;
    ShapePoint onOutline(double along) const;
    std::optional<Vec2> inPolygon(RandomKey key) const;
    ShapePoint inMask(RandomKey key, BatchPlace place) const;
    void setOutline(std::span<const Vec2> points, bool closed);

    const Shape& shape_;
    Vec2 rotation_{1, 0};
    double reach_ = 0;
    double innerShare_ = 0;
    EllipseOutline ellipse_;
    std::vector<Vec2> outline_; ///< with the outside on its left
    std::vector<double> lengthsUpTo_;
    bool closed_ = false;
    Bounds bounds_;
    std::vector<std::uint32_t> opaquePixels_;
    std::array<Rgba8, 128> colors_{}; ///< by a pixel's letter
    std::size_t maskWidth_ = 1;
};

} // namespace driftless

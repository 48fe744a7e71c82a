#pragma once

#include "core/math/transform.h"

#include <cmath>

namespace driftless {

/// A `Transform` in the form that is applied, undone and chained: it takes one space into another.
struct Pose {
    Vec2 origin;
    Vec2 turn{1, 0};  ///< the cosine and the sine of `radians`
    Vec2 scale{1, 1}; ///< the same size twice; a flip makes it negative
    double radians = 0;

    static Pose of(const Transform& transform) {
        return {transform.position, directionOf(transform.rotation),
                Vec2{transform.flipX ? -1.0 : 1.0, transform.flipY ? -1.0 : 1.0} * transform.scale,
                transform.rotation * radiansPerDegree};
    }

    double size() const { return std::abs(scale.x); }
    bool mirrors() const { return (scale.x < 0) != (scale.y < 0); }
    bool keepsAxes() const { return turn == Vec2{1, 0} && scale.x > 0 && scale.y > 0; }
    bool onlyMoves() const { return turn == Vec2{1, 0} && scale == Vec2{1, 1}; }

    Vec2 vector(Vec2 v) const { return rotated({v.x * scale.x, v.y * scale.y}, turn); }
    Vec2 point(Vec2 p) const { return origin + vector(p); }
    /// Turns and flips, but keeps the length.
    Vec2 direction(Vec2 v) const { return rotated(flipped(v), turn); }

    Vec2 inverseDirection(Vec2 v) const { return flipped(rotated(v, {turn.x, -turn.y})); }
    Vec2 inverseVector(Vec2 v) const { return inverseDirection(v) / size(); }
    Vec2 inversePoint(Vec2 p) const { return inverseVector(p - origin); }

    /// For a space whose origin lies at `offset` in this one.
    Pose shifted(Vec2 offset) const { return {point(offset), turn, scale, radians}; }

    // What it does to a sprite: it mirrors its y if this scale is negative, then turns it.
    double spriteScale() const { return mirrors() ? -size() : size(); }
    double spriteTurn() const { return radians + (scale.x < 0 ? std::numbers::pi : 0); }

    bool operator==(const Pose&) const = default;

private:
    Vec2 flipped(Vec2 v) const { return {scale.x < 0 ? -v.x : v.x, scale.y < 0 ? -v.y : v.y}; }
};

/// Applies `inner` first.
inline Pose operator*(const Pose& outer, const Pose& inner) {
    const double way = outer.mirrors() ? -1 : 1;
    return {outer.point(inner.origin),
            rotated(outer.turn, {inner.turn.x, way * inner.turn.y}),
            {outer.scale.x * inner.scale.x, outer.scale.y * inner.scale.y},
            outer.radians + way * inner.radians};
}

/// From the space of `from` into that of `to`, where both lead into the same one.
inline Pose relativePose(const Pose& from, const Pose& to) {
    if (from == to)
        return {};
    const double way = to.mirrors() ? -1 : 1;
    const Vec2 between = rotated(from.turn, {to.turn.x, -to.turn.y});
    return {to.inversePoint(from.origin),
            {between.x, way * between.y},
            {from.scale.x / to.scale.x, from.scale.y / to.scale.y},
            way * (from.radians - to.radians)};
}

} // namespace driftless

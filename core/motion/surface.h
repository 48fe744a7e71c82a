#pragma once

#include "core/motion/trajectory.h"

namespace driftless {

/// A one-sided piece of a collider's outline, grown by the particles' radius: a straight face or an arc.
struct Surface {
    std::int32_t piece = 0; ///< the same for all surfaces of a convex piece
    bool round = false;
    /// A face's normal, or the middle of an arc.
    Vec2 normal;
    /// A face lies at this height along its normal, and spans `low` to `high` along the normal's
    /// perpendicular.
    double height = 0;
    double low = 0;
    double high = 0;
    Vec2 center;
    double radius = 0;
    Vec2 halfSpan{-1, 0}; ///< the cosine and the sine of half an arc's angle
    /// This close to the surface is on it.
    double tolerance = 0;
    Vec2 velocity;

    Vec2 normalAt(Vec2 point) const { return round ? normalizedOr(point - center, normal) : normal; }
    /// Negative inside.
    double gapTo(Vec2 point) const {
        return round ? length(point - center) - radius : dot(point, normal) - height;
    }
    /// Whether the point lies between its ends.
    bool isUnder(Vec2 point) const;
};

/// Far more than the rounding of a position, and far less than anything that can be seen.
constexpr double solidTolerance = 1e-10;

Surface circleSurface(Vec2 center, double radius);

struct SurfaceCrossing {
    double time = 0;
    /// The search ran out of steps at a long graze: nothing is hit before `time`, and it must go on from
    /// there.
    bool unfinished = false;
};

/// When a trajectory first enters the surface from outside, if that is by `horizon`.
std::optional<SurfaceCrossing> firstHit(const Trajectory& trajectory, const Surface& surface, double horizon);

/// A velocity as the surface sees it. A particle that rides along has none, whatever the rounding.
inline Vec2 velocityOver(const Surface& surface, Vec2 velocity) {
    const Vec2 relative = velocity - surface.velocity;
    return taxicabLength(relative) <= roundingShare * taxicabLength(surface.velocity) ? Vec2{} : relative;
}

/// A face is hit this far past its ends, so that nothing slips through a joint.
inline double endSlack(const Surface& surface) {
    return 4 * surface.tolerance;
}

} // namespace driftless

#pragma once

#include "core/effect/surroundings.h"
#include "core/math/buffer.h"
#include "core/motion/trajectory.h"

namespace driftless {

/// A one-sided piece of a collider's outline, grown by the particles' radius: a straight face or an arc.
struct Surface {
    std::int32_t collider = 0;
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
    double halfAngle = 0; ///< radians
    /// This close to the surface is on it.
    double tolerance = 0;

    Vec2 normalAt(Vec2 point) const { return round ? normalizedOr(point - center, normal) : normal; }
};

/// The surfaces that one emitter's particles can hit.
class Surfaces {
public:
    explicit Surfaces(std::size_t mostColliders = 0) : surfaces_(mostColliders * mostPerCollider) {}

    void assign(std::span<const Collider> own, std::span<const Collider> hosts, double particleRadius);

    const Surface& operator[](std::int32_t index) const { return surfaces_[static_cast<std::size_t>(index)]; }
    std::int32_t size() const { return size_; }

private:
    static constexpr std::size_t mostPerCollider = 8;

    void add(const Collider& collider, std::int32_t index, double particleRadius, double thinness);

    Buffer<Surface> surfaces_;
    std::int32_t size_ = 0;
};

struct SurfaceCrossing {
    double time = 0;
    /// The search ran out of steps at a long graze: nothing is hit before `time`, and it must go on from
    /// there.
    bool unfinished = false;
};

/// When a trajectory first enters the surface from outside, if that is by `horizon`.
std::optional<SurfaceCrossing> firstHit(const Trajectory& trajectory, const Surface& surface, double horizon);

/// A face is hit this far past its ends, so that nothing slips through a joint.
inline double endSlack(const Surface& surface) {
    return 4 * surface.tolerance;
}

} // namespace driftless

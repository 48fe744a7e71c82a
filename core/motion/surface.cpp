#include "core/motion/surface.h"

#include "core/math/range.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace driftless {
namespace {

std::optional<SurfaceCrossing> faceHit(const Trajectory& trajectory, const Surface& face, double horizon) {
    const std::optional<double> time =
        lineCrossing(trajectory, face.normal, face.height, face.tolerance, horizon);
    if (!time)
        return std::nullopt;
    if (face.high != endless && !face.isUnder(trajectory.at(*time).position))
        return std::nullopt;
    return SurfaceCrossing{*time};
}

/// The least time in which a particle can get `distance` away.
double timeToCover(double distance, const Phase2& state, const Trajectory& trajectory) {
    const double speed = length(state.velocity);
    const double change = length(trajectory.acceleration - state.velocity * trajectory.drag);
    return 2 * distance / (speed + std::sqrt(speed * speed + 2 * change * distance));
}

/// A circle lies behind each of its tangents. So stepping to where the path meets the nearest tangent never
/// passes a hit, and closes in on one as fast as Newton's method.
std::optional<SurfaceCrossing> arcHit(const Trajectory& trajectory, const Surface& arc, double horizon) {
    if (std::abs(length(trajectory.start.position - arc.center) - arc.radius) >
        trajectory.reach(horizon) + arc.tolerance)
        return std::nullopt;
    double time = 0;
    for (int step = 0; step < 200; ++step) {
        const Phase2 state = trajectory.at(time);
        const Vec2 normal = arc.normalAt(state.position);
        const double gap = length(state.position - arc.center) - arc.radius;
        const double normalSpeed = partAlong(state.velocity, normal);
        const double normalAcceleration = dot(trajectory.acceleration, normal);
        const bool touching = std::abs(gap) <= arc.tolerance;
        const bool pressed = normalAcceleration + lengthSquared(state.velocity) / arc.radius < 0;
        if (touching && (normalSpeed < 0 || (normalSpeed == 0 && pressed))) {
            if (!arc.isUnder(state.position))
                return std::nullopt;
            const bool steep = -normalSpeed > 1e-3 * length(state.velocity);
            return SurfaceCrossing{std::min(horizon, steep && gap > 0 ? time - gap / normalSpeed : time)};
        }
        if (gap < -arc.tolerance) {
            time += timeToCover(1e-6 * arc.radius - gap, state, trajectory);
        } else {
            const std::optional<double> toTangent = fallingCrossing(
                {touching ? 0 : gap, normalSpeed}, normalAcceleration, trajectory.drag, horizon - time);
            if (!toTangent)
                return std::nullopt;
            // A particle that flies off along the surface is at its tangent all the time.
            time += touching && !pressed
                        ? std::max(*toTangent, timeToCover(1e-4 * arc.radius, state, trajectory))
                        : *toTangent;
        }
        if (!(time <= horizon))
            return std::nullopt;
    }
    return SurfaceCrossing{time, true};
}

} // namespace

bool Surface::isUnder(Vec2 point) const {
    if (round)
        return dot(normalAt(point), normal) >= halfSpan.x - 1e-9;
    const double along = dot(point, perpendicular(normal));
    return along >= low - endSlack(*this) && along <= high + endSlack(*this);
}

Surface circleSurface(Vec2 center, double radius) {
    return {.round = true,
            .normal = {0, 1},
            .center = center,
            .radius = radius,
            .tolerance = solidTolerance + 1e-14 * (taxicabLength(center) + radius)};
}

std::optional<SurfaceCrossing> firstHit(const Trajectory& trajectory, const Surface& surface,
                                        double horizon) {
    const Trajectory relative = trajectory.relativeTo(surface.velocity);
    return surface.round ? arcHit(relative, surface, horizon) : faceHit(relative, surface, horizon);
}

} // namespace driftless

#include "core/motion/surfaces.h"

#include "core/math/angle.h"
#include "core/math/assert.h"
#include "core/math/range.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace driftless {
namespace {

/// Far more than the rounding of a position, and far less than anything that can be seen.
constexpr double solidTolerance = 1e-10;

std::optional<SurfaceCrossing> faceHit(const Trajectory& trajectory, const Surface& face, double horizon) {
    const std::optional<double> time =
        lineCrossing(trajectory, face.normal, face.height, face.tolerance, horizon);
    if (!time)
        return std::nullopt;
    if (face.high != endless) {
        const double along = dot(trajectory.at(*time).position, perpendicular(face.normal));
        if (along < face.low - endSlack(face) || along > face.high + endSlack(face))
            return std::nullopt;
    }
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
            if (dot(normal, arc.normal) < directionOfRadians(arc.halfAngle).x - 1e-9)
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

void Surfaces::assign(std::span<const Collider> own, std::span<const Collider> hosts, double particleRadius) {
    DRIFTLESS_ASSERT((own.size() + hosts.size()) * mostPerCollider <= surfaces_.size());
    // A segment is given a thickness near rounding. Then a particle is always on one side, and one born on
    // the segment is inside it and leaves freely. All get the same, so that segments in a row make an even
    // floor.
    double extent = 0;
    for (const auto& colliders : {own, hosts})
        for (const Collider& collider : colliders)
            if (collider.type == ColliderType::Segment)
                extent = std::max({extent, taxicabLength(collider.from), taxicabLength(collider.to)});
    size_ = 0;
    std::int32_t index = 0;
    for (const auto& colliders : {own, hosts})
        for (const Collider& collider : colliders)
            if (collider.enabled)
                add(collider, index++, particleRadius, 1e-12 + 4e-14 * extent);
}

void Surfaces::add(const Collider& collider, std::int32_t index, double particleRadius, double thinness) {
    const bool thin = collider.type == ColliderType::Segment && particleRadius < 4 * solidTolerance;
    const double margin = thin ? std::max(particleRadius, thinness) : particleRadius;
    const double tolerance = thin ? thinness / 2 : solidTolerance;
    const auto addFace = [&](Vec2 normal, Vec2 point, double low, double high) {
        surfaces_[static_cast<std::size_t>(size_++)] = {.collider = index,
                                                        .normal = normal,
                                                        .height = dot(point, normal) + margin,
                                                        .low = low,
                                                        .high = high,
                                                        .tolerance = tolerance};
    };
    // The outside is on the left.
    const auto addEdge = [&](Vec2 from, Vec2 to) {
        const Vec2 back = normalizedOr(from - to, {1, 0});
        addFace(-perpendicular(back), from, dot(to, back), dot(from, back));
    };
    const auto addArc = [&](Vec2 center, double radius, Vec2 middle, double halfAngle) {
        if (radius >= 4 * solidTolerance)
            surfaces_[static_cast<std::size_t>(size_++)] = {
                .collider = index,
                .round = true,
                .normal = normalizedOr(middle, {0, 1}),
                .center = center,
                .radius = radius,
                .halfAngle = halfAngle,
                .tolerance = solidTolerance + 1e-14 * (taxicabLength(center) + radius)};
    };

    constexpr double pi = std::numbers::pi;
    switch (collider.type) {
    case ColliderType::Plane: {
        const Vec2 scaled =
            collider.normal / std::max(std::abs(collider.normal.x), std::abs(collider.normal.y));
        addFace(normalizedOr(scaled, {0, 1}), collider.point, -endless, endless);
        break;
    }
    case ColliderType::Segment:
        addEdge(collider.from, collider.to);
        addEdge(collider.to, collider.from);
        addArc(collider.from, particleRadius, collider.from - collider.to, pi / 2);
        addArc(collider.to, particleRadius, collider.to - collider.from, pi / 2);
        break;
    case ColliderType::Circle:
        addArc(collider.center, collider.radius + particleRadius, {0, 1}, pi);
        break;
    case ColliderType::Box: {
        const std::array<Vec2, 4> corners{
            {collider.min, {collider.min.x, collider.max.y}, collider.max, {collider.max.x, collider.min.y}}};
        Vec2 diagonal{-1, -1};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            addEdge(corners[corner], corners[(corner + 1) % corners.size()]);
            addArc(corners[corner], particleRadius, diagonal, pi / 4);
            diagonal = -perpendicular(diagonal);
        }
        break;
    }
    }
}

std::optional<SurfaceCrossing> firstHit(const Trajectory& trajectory, const Surface& surface,
                                        double horizon) {
    return surface.round ? arcHit(trajectory, surface, horizon) : faceHit(trajectory, surface, horizon);
}

} // namespace driftless

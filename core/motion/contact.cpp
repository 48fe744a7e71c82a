#include "core/motion/contact.h"

#include "core/motion/slide.h"

namespace driftless {
namespace {

/// Slower than this is at rest, whatever the rest speed.
constexpr double standstill = 1e-9;

/// Whether both surfaces must push to cancel the acceleration, so that there is no way out along either.
bool isWedged(const Segment& segment, const Surface& first, const Surface& second) {
    const Vec2 a = first.normalAt(segment.start.position);
    const Vec2 b = second.normalAt(segment.start.position);
    const double sine = cross(a, b);
    return std::abs(sine) > 1e-9 && cross(b, segment.acceleration) / sine >= 0 &&
           cross(segment.acceleration, a) / sine >= 0;
}

/// Decides which surface, if any, carries the particle. False if it cannot move at all.
bool settle(const Segment& segment, ContactState& contact, const Surfaces& surfaces) {
    if (contact.stuck || (contact.corner != noSurface &&
                          isWedged(segment, surfaces[contact.corner], surfaces[contact.landing])))
        return false;
    if (contact.landing != noSurface && pressure(segment, surfaces[contact.landing]) > 0)
        contact.support = contact.landing;
    else if (contact.support != noSurface && !(pressure(segment, surfaces[contact.support]) > 0))
        contact.support = noSurface;
    contact.landing = contact.corner = noSurface;
    return true;
}

std::optional<Vec2> hit(Phase2& state, ContactState& contact, std::int32_t index,
                        const Obstacles& obstacles) {
    const Collision& collision = obstacles.collision;
    const Vec2 normal = obstacles.surfaces[index].normalAt(state.position);
    if (collision.response != CollisionResponse::Bounce) {
        contact.stuck = true;
        if (collision.response == CollisionResponse::Stick)
            state.velocity = {};
        return normal;
    }

    const double approach = std::max(0.0, -dot(state.velocity, normal));
    const bool strikes = approach > standstill * std::max(1.0, length(state.velocity));
    const Vec2 tangent = perpendicular(normal);
    const double rebound = collision.restitution * approach;
    state.velocity =
        normal * rebound + tangent * (dot(state.velocity, tangent) * (strikes ? 1 - collision.friction : 1));

    const double restSpeed = std::max(collision.restSpeed, standstill);
    if (rebound < restSpeed || !strikes) {
        contact.landing = index;
        if (length(state.velocity) < restSpeed)
            contact.corner = contact.support;
    }
    if (contact.support != noSurface &&
        partAlong(state.velocity, obstacles.surfaces[contact.support].normalAt(state.position)) != 0)
        contact.support = noSurface;
    return strikes ? std::optional(normal) : std::nullopt;
}

} // namespace

SegmentEnd planSegment(Segment& segment, ContactState& contact, const Obstacles& obstacles, double horizon,
                       double timeToTick) {
    const Surfaces& surfaces = obstacles.surfaces;
    if (!settle(segment, contact, surfaces)) {
        segment = {{segment.start.position, {}}};
        return {};
    }

    SegmentEnd end{SegmentEndKind::None, horizon};
    // Colliders are convex, so the one that carries a particle cannot also be in its way.
    std::int32_t carrier = -1;
    if (contact.support != noSurface) {
        carrier = surfaces[contact.support].collider;
        const SegmentEnd slid =
            slide(segment, surfaces[contact.support], obstacles.collision.friction, horizon, timeToTick);
        if (slid.kind != SegmentEndKind::None && slid.time <= horizon)
            end = slid;
    }
    if (segment.start.velocity == Vec2{} && segment.acceleration == Vec2{})
        return {};

    for (std::int32_t index = 0; index < surfaces.size(); ++index) {
        if (surfaces[index].collider == carrier)
            continue;
        const std::optional<SurfaceCrossing> crossing = firstHit(segment, surfaces[index], end.time);
        if (crossing && (end.kind != SegmentEndKind::Hit || crossing->time < end.time))
            end = {crossing->unfinished ? SegmentEndKind::LookAgain : SegmentEndKind::Hit, crossing->time,
                   index};
    }
    for (std::size_t index = 0; index < obstacles.zones.size(); ++index) {
        const bool inside = (contact.zones >> index & 1) != 0;
        const std::optional<double> time = borderCrossing(segment, obstacles.zones[index], inside, end.time);
        if (time && (end.kind == SegmentEndKind::None || *time < end.time))
            end = {SegmentEndKind::Border, *time, static_cast<std::int32_t>(index)};
    }
    return end;
}

std::optional<Vec2> endSegment(Phase2& state, ContactState& contact, const SegmentEnd& end,
                               const Obstacles& obstacles) {
    switch (end.kind) {
    case SegmentEndKind::Hit:
        return hit(state, contact, end.index, obstacles);
    case SegmentEndKind::Border:
        contact.zones ^= ZoneMask{1} << end.index;
        break;
    case SegmentEndKind::Stop:
        state.velocity = {};
        break;
    case SegmentEndKind::Edge:
        contact.support = noSurface;
        break;
    case SegmentEndKind::None:
    case SegmentEndKind::LookAgain:
        break;
    }
    return std::nullopt;
}

} // namespace driftless

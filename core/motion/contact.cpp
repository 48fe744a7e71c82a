#include "core/motion/contact.h"

#include "core/motion/slide.h"

namespace driftless {
namespace {

/// Slower than this is at rest, whatever the rest speed.
constexpr double standstill = 1e-9;

/// A particle rattles when it hits again within this time and this distance toward the surface. With a
/// restitution near 1 that need never end, so after `mostRattles` hits in a row the bounces turn inelastic.
constexpr double rattleTime = 0.002;
constexpr double rattleDistance = 0.001;
constexpr int mostRattles = 64;
/// In a narrow wedge even those take little speed each. After this many, the particle stops.
constexpr int mostRattlesInWedge = mostRattles + 8;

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

std::optional<Vec2> hit(Phase2& state, ContactState& contact, std::int32_t index, const Obstacles& obstacles,
                        double flightTime) {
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
    const bool rattles = flightTime < rattleTime && approach * flightTime < rattleDistance;
    contact.rattles =
        static_cast<std::uint8_t>(rattles ? std::min(contact.rattles + 1, mostRattlesInWedge) : 0);
    const double rebound = contact.rattles < mostRattles ? collision.restitution * approach : 0;
    state.velocity =
        normal * rebound + tangent * (dot(state.velocity, tangent) * (strikes ? 1 - collision.friction : 1));

    if (contact.rattles == mostRattlesInWedge)
        state.velocity = {};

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

SegmentEnd planSegment(Segment& segment, WindGrid::Cell cell, ContactState& contact,
                       const Obstacles& obstacles, double horizon, double timeToTick) {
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
    if (obstacles.zones.empty())
        return end;
    const std::optional<double> border = obstacles.zones.nextBorder(segment, cell, end.time);
    if (border && (end.kind == SegmentEndKind::None || *border < end.time))
        end = {SegmentEndKind::Border, *border};
    return end;
}

Segment carriedSegment(Segment segment, ContactState contact, const Obstacles& obstacles, double timeToTick) {
    if (!settle(segment, contact, obstacles.surfaces))
        return {{segment.start.position, {}}};
    if (contact.support != noSurface)
        slide(segment, obstacles.surfaces[contact.support], obstacles.collision.friction, 0, timeToTick);
    return segment;
}

int mostEventsPerTick(const ContactState& contact, const SegmentEnd& next, const WindGrid& zones) {
    // One that was stopped in a wedge and goes on hitting is jammed. A fast one may cross the sides of all
    // zones.
    const bool jammed = contact.rattles == mostRattlesInWedge && next.kind == SegmentEndKind::Hit;
    return jammed ? 4 : 64 + static_cast<int>(zones.lineCount());
}

std::optional<Vec2> endSegment(Phase2& state, ContactState& contact, const SegmentEnd& end,
                               const Obstacles& obstacles, double flightTime) {
    switch (end.kind) {
    case SegmentEndKind::Hit:
        return hit(state, contact, end.index, obstacles, flightTime);
    case SegmentEndKind::Stop:
        state.velocity = {};
        break;
    case SegmentEndKind::Edge:
        contact.support = noSurface;
        break;
    case SegmentEndKind::None:
    case SegmentEndKind::Border:
    case SegmentEndKind::LookAgain:
        break;
    }
    return std::nullopt;
}

} // namespace driftless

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
bool isWedged(const Trajectory& trajectory, const Surface& first, const Surface& second) {
    const Vec2 a = first.normalAt(trajectory.start.position);
    const Vec2 b = second.normalAt(trajectory.start.position);
    const double sine = cross(a, b);
    return std::abs(sine) > 1e-9 && cross(b, trajectory.acceleration) / sine >= 0 &&
           cross(trajectory.acceleration, a) / sine >= 0;
}

/// Decides which surface, if any, carries the particle. False if it cannot move at all.
bool settle(const Trajectory& trajectory, ContactState& contact, const Surfaces& surfaces) {
    if (contact.stuck || (contact.corner != noSurface &&
                          isWedged(trajectory, surfaces[contact.corner], surfaces[contact.landing])))
        return false;
    if (contact.landing != noSurface && pressure(trajectory, surfaces[contact.landing]) > 0)
        contact.support = contact.landing;
    else if (contact.support != noSurface && !(pressure(trajectory, surfaces[contact.support]) > 0))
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

TrajectoryEnd planTrajectory(Trajectory& trajectory, WindGrid::Cell cell, ContactState& contact,
                             const Obstacles& obstacles, double horizon, double timeToTick) {
    const Surfaces& surfaces = obstacles.surfaces;
    if (!settle(trajectory, contact, surfaces)) {
        trajectory = {{trajectory.start.position, {}}};
        return {};
    }

    TrajectoryEnd end{TrajectoryEndKind::None, horizon};
    // Colliders are convex, so the one that carries a particle cannot also be in its way.
    std::int32_t carrier = -1;
    if (contact.support != noSurface) {
        carrier = surfaces[contact.support].collider;
        const TrajectoryEnd slid =
            slide(trajectory, surfaces[contact.support], obstacles.collision.friction, horizon, timeToTick);
        if (slid.kind != TrajectoryEndKind::None && slid.time <= horizon)
            end = slid;
    }
    if (trajectory.start.velocity == Vec2{} && trajectory.acceleration == Vec2{})
        return {};

    for (std::int32_t index = 0; index < surfaces.size(); ++index) {
        if (surfaces[index].collider == carrier)
            continue;
        const std::optional<SurfaceCrossing> crossing = firstHit(trajectory, surfaces[index], end.time);
        if (crossing && (end.kind != TrajectoryEndKind::Hit || crossing->time < end.time))
            end = {crossing->unfinished ? TrajectoryEndKind::LookAgain : TrajectoryEndKind::Hit,
                   crossing->time, index};
    }
    if (obstacles.zones.empty())
        return end;
    const std::optional<double> border = obstacles.zones.nextBorder(trajectory, cell, end.time);
    if (border && (end.kind == TrajectoryEndKind::None || *border < end.time))
        end = {TrajectoryEndKind::Border, *border};
    return end;
}

Trajectory carriedTrajectory(Trajectory trajectory, ContactState contact, const Obstacles& obstacles,
                             double timeToTick) {
    if (!settle(trajectory, contact, obstacles.surfaces))
        return {{trajectory.start.position, {}}};
    if (contact.support != noSurface)
        slide(trajectory, obstacles.surfaces[contact.support], obstacles.collision.friction, 0, timeToTick);
    return trajectory;
}

int mostEventsPerTick(const ContactState& contact, const TrajectoryEnd& next, const WindGrid& zones) {
    // One that was stopped in a wedge and goes on hitting is jammed. A fast one may cross the sides of all
    // zones.
    const bool jammed = contact.rattles == mostRattlesInWedge && next.kind == TrajectoryEndKind::Hit;
    return jammed ? 4 : 64 + static_cast<int>(zones.lineCount());
}

std::optional<Vec2> endTrajectory(Phase2& state, ContactState& contact, const TrajectoryEnd& end,
                                  const Obstacles& obstacles, double flightTime) {
    switch (end.kind) {
    case TrajectoryEndKind::Hit:
        return hit(state, contact, end.index, obstacles, flightTime);
    case TrajectoryEndKind::Stop:
        state.velocity = {};
        break;
    case TrajectoryEndKind::Edge:
        contact.support = noSurface;
        break;
    case TrajectoryEndKind::None:
    case TrajectoryEndKind::Border:
    case TrajectoryEndKind::LookAgain:
        break;
    }
    return std::nullopt;
}

} // namespace driftless

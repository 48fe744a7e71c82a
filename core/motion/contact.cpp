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

/// If both surfaces must push to cancel the acceleration, there is no way out along either. The particle then
/// has the velocity of their corner.
std::optional<Vec2> wedgeVelocity(const Trajectory& trajectory, const Surface& first, const Surface& second) {
    const Vec2 position = trajectory.start.position;
    const Vec2 a = first.normalAt(position);
    const Vec2 b = second.normalAt(position);
    const double sine = cross(a, b);
    if (!(std::abs(sine) > 1e-9))
        return std::nullopt;
    const Vec2 velocity =
        (perpendicular(a) * dot(second.velocity, b) - perpendicular(b) * dot(first.velocity, a)) / sine;
    const Vec2 push = trajectory.relativeTo(velocity).acceleration;
    const bool stays = velocity == Vec2{} || (first.isUnder(position) && second.isUnder(position));
    return stays && cross(b, push) / sine >= 0 && cross(push, a) / sine >= 0 ? std::optional(velocity)
                                                                             : std::nullopt;
}

/// Decides which surface, if any, carries the particle. Returns its velocity if it cannot move by itself at
/// all.
std::optional<Vec2> settle(const Trajectory& trajectory, ContactState& contact, const Surfaces& surfaces) {
    if (contact.stuck)
        return contact.support != noSurface ? surfaces[contact.support].velocity : Vec2{};
    if (contact.corner != noSurface && contact.landing != noSurface)
        if (const auto velocity =
                wedgeVelocity(trajectory, surfaces[contact.corner], surfaces[contact.landing]))
            return velocity;
    if (contact.landing != noSurface && pressure(trajectory, surfaces[contact.landing]) > 0)
        contact.support = contact.landing;
    else if (contact.support != noSurface && !(pressure(trajectory, surfaces[contact.support]) > 0))
        contact.support = noSurface;
    contact.landing = contact.corner = noSurface;
    return std::nullopt;
}

std::optional<Impact> hit(Phase2& state, ContactState& contact, SurfaceId id, const Obstacles& obstacles,
                          double flightTime) {
    const Collision& collision = obstacles.collision;
    const Surface surface = obstacles.surfaces[id];
    const Vec2 normal = surface.normalAt(state.position);
    Vec2 velocity = velocityOver(surface, state.velocity);
    const double approach = std::max(0.0, -dot(velocity, normal));
    const Impact impact{normal, approach, id};
    contact.landing = contact.corner = noSurface;
    if (collision.response != CollisionResponse::Bounce) {
        contact.stuck = true;
        contact.support = id;
        if (collision.response == CollisionResponse::Stick)
            state.velocity = surface.velocity;
        return impact;
    }

    const bool strikes = approach > standstill * std::max(1.0, length(velocity));
    const Vec2 tangent = perpendicular(normal);
    const bool rattles = flightTime < rattleTime && approach * flightTime < rattleDistance;
    contact.rattles =
        static_cast<std::uint8_t>(rattles ? std::min(contact.rattles + 1, mostRattlesInWedge) : 0);
    const double rebound = contact.rattles < mostRattles ? collision.restitution * approach : 0;
    velocity = normal * rebound + tangent * (dot(velocity, tangent) * (strikes ? 1 - collision.friction : 1));
    if (contact.rattles == mostRattlesInWedge)
        velocity = {};
    state.velocity = velocity + surface.velocity;

    const double restSpeed = std::max(collision.restSpeed, standstill);
    const std::optional<Surface> support =
        contact.support != noSurface ? std::optional(obstacles.surfaces[contact.support]) : std::nullopt;
    if (rebound < restSpeed || !strikes) {
        contact.landing = id;
        if (length(velocity) < restSpeed || (support && support->velocity != surface.velocity))
            contact.corner = contact.support;
    }
    if (support && partAlong(velocityOver(*support, state.velocity), support->normalAt(state.position)) != 0)
        contact.support = noSurface;
    return strikes ? std::optional(impact) : std::nullopt;
}

} // namespace

TrajectoryEnd planTrajectory(Trajectory& trajectory, WindGrid::Cell cell, ContactState& contact,
                             const Obstacles& obstacles, double horizon, double timeToTick) {
    const Surfaces& surfaces = obstacles.surfaces;
    TrajectoryEnd end{TrajectoryEndKind::None, horizon};
    // Pieces are convex, so one that carries a particle cannot also be in its way.
    std::array<std::int32_t, 2> carriers{noSurface, noSurface};
    if (const std::optional<Vec2> velocity = settle(trajectory, contact, surfaces)) {
        trajectory = {{trajectory.start.position, *velocity}};
        if (contact.stuck || !surfaces.anyMoves())
            return {};
        carriers = {surfaces[contact.corner].piece, surfaces[contact.landing].piece};
        // A corner that moves may run out.
        if (*velocity != Vec2{} && timeToTick <= horizon)
            end = {TrajectoryEndKind::LookAgain, timeToTick};
    } else if (contact.support != noSurface) {
        const Surface support = surfaces[contact.support];
        carriers[0] = support.piece;
        const TrajectoryEnd slid =
            slide(trajectory, support, obstacles.collision.friction, horizon, timeToTick);
        if (slid.kind != TrajectoryEndKind::None && slid.time <= horizon)
            end = slid;
    }
    if (trajectory.start.velocity == Vec2{} && trajectory.acceleration == Vec2{} && !surfaces.anyMoves())
        return {};

    if (const std::optional<SurfaceHit> first = surfaces.firstHitOf(trajectory, end.time, carriers))
        end = {first->crossing.unfinished ? TrajectoryEndKind::LookAgain : TrajectoryEndKind::Hit,
               first->crossing.time, first->surface};
    if (obstacles.zones.empty())
        return end;
    const std::optional<double> border = obstacles.zones.nextBorder(trajectory, cell, end.time);
    if (border && (end.kind == TrajectoryEndKind::None || *border < end.time))
        end = {TrajectoryEndKind::Border, *border};
    return end;
}

Trajectory carriedTrajectory(Trajectory trajectory, ContactState contact, const Obstacles& obstacles,
                             double timeToTick) {
    if (const std::optional<Vec2> velocity = settle(trajectory, contact, obstacles.surfaces))
        return {{trajectory.start.position, *velocity}};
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

std::optional<Impact> endTrajectory(Phase2& state, ContactState& contact, const TrajectoryEnd& end,
                                    const Obstacles& obstacles, double flightTime) {
    switch (end.kind) {
    case TrajectoryEndKind::Hit:
        return hit(state, contact, end.surface, obstacles, flightTime);
    case TrajectoryEndKind::Stop:
        state.velocity = contact.support != noSurface ? obstacles.surfaces[contact.support].velocity : Vec2{};
        break;
    case TrajectoryEndKind::Edge:
        contact.support = noSurface;
        break;
    case TrajectoryEndKind::None:
    case TrajectoryEndKind::Border:
    case TrajectoryEndKind::Sink:
    case TrajectoryEndKind::LookAgain:
        break;
    }
    return std::nullopt;
}

} // namespace driftless

#pragma once

#include "core/effect/motion.h"
#include "core/motion/surfaces.h"
#include "core/motion/wind_zone.h"

// What ends a particle's trajectory, and what the next one starts with. Every time here is a root of the
// closed form, found when the trajectory begins, so no frame has a say in it.

namespace driftless {

struct ContactState {
    SurfaceId support = noSurface; ///< the surface that it rests, slides or sticks on
    SurfaceId landing = noSurface; ///< the one that it has just come off too slowly to bounce
    SurfaceId corner = noSurface;  ///< the one that it slid along into `landing`
    bool stuck = false;
    /// How many hits in a row have ended a flight too short to see.
    std::uint8_t rattles = 0;
};

enum class TrajectoryEndKind : std::uint8_t {
    None,
    Hit,
    Border,   ///< of a wind zone
    Stop,     ///< friction ends a slide
    Edge,     ///< a slide leaves its surface
    Sink,     ///< it comes within an attractor's kill radius
    LookAgain ///< nothing happens, but the trajectory holds only until then
};

struct TrajectoryEnd {
    TrajectoryEndKind kind = TrajectoryEndKind::None;
    double time = 0;
    SurfaceId surface = noSurface;
};

struct Obstacles {
    const Surfaces& surfaces;
    const WindGrid& zones;
    const Collision& collision;
};

/// Takes a trajectory with the free forces, makes it rest or slide where a surface holds it, and finds its
/// end. It starts in `cell` of the wind zones. A slide on a curve runs for `timeToTick`.
TrajectoryEnd planTrajectory(Trajectory& trajectory, WindGrid::Cell cell, ContactState& contact,
                             const Obstacles& obstacles, double horizon, double timeToTick);

/// What `planTrajectory` would make of the trajectory.
Trajectory carriedTrajectory(Trajectory trajectory, ContactState contact, const Obstacles& obstacles,
                             double timeToTick);

/// Past this many events in one tick a particle holds still, so that a corner cannot hang the effect.
int mostEventsPerTick(const ContactState& contact, const TrajectoryEnd& next, const WindGrid& zones);

struct Impact {
    Vec2 normal;
    double speed = 0; ///< toward the surface, as that sees it
    SurfaceId surface = noSurface;
};

/// Changes the velocity and the contact for what ended a trajectory. Returns the impact if it was a hit, and
/// not just a particle settling at no speed. The event before it came `flightTime` earlier.
std::optional<Impact> endTrajectory(Phase2& state, ContactState& contact, const TrajectoryEnd& end,
                                    const Obstacles& obstacles, double flightTime);

} // namespace driftless

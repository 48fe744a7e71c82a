#pragma once

#include "core/effect/motion.h"
#include "core/motion/surfaces.h"
#include "core/motion/wind_zone.h"

// What ends a particle's trajectory, and what the next one starts with. Every time here is a root of the
// closed form, found when the trajectory begins, so no frame has a say in it.

namespace driftless {

constexpr std::int32_t noSurface = -1;

struct ContactState {
    std::int32_t support = noSurface; ///< the surface that it rests or slides on
    std::int32_t landing = noSurface; ///< the one that it has just come off too slowly to bounce
    std::int32_t corner = noSurface;  ///< the one that it slid along into `landing`
    bool stuck = false;
    /// How many hits in a row have ended a flight too short to see.
    std::uint8_t rattles = 0;

    void forgetSurfaces() { support = landing = corner = noSurface; }
};

enum class TrajectoryEndKind : std::uint8_t {
    None,
    Hit,
    Border,   ///< of a wind zone
    Stop,     ///< friction ends a slide
    Edge,     ///< a slide leaves its surface
    LookAgain ///< nothing happens, but the trajectory holds only until then
};

struct TrajectoryEnd {
    TrajectoryEndKind kind = TrajectoryEndKind::None;
    double time = 0;
    std::int32_t index = 0; ///< of the surface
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

/// Changes the velocity and the contact for what ended a trajectory. Returns the surface's normal if it was a
/// hit, and not just a particle settling at no speed. The event before it came `flightTime` earlier.
std::optional<Vec2> endTrajectory(Phase2& state, ContactState& contact, const TrajectoryEnd& end,
                                  const Obstacles& obstacles, double flightTime);

} // namespace driftless

#pragma once

#include "core/motion/contact.h"

// Which wind a particle feels when its trajectory starts on a border between wind zones.
//
// Where the forces on both sides push toward the border, the particle swings across it ever faster. Drag
// never quite ends that, so once a swing is brief the particle settles on the border, and slides along it
// with the average of the two sides' forces (Filippov's sliding motion). The choice depends on nothing but
// the position and the velocity, so it is made afresh for every trajectory.

namespace driftless {

/// The forces on one particle at the start of a trajectory.
class WindForces {
public:
    virtual ~WindForces() = default;
    /// Its free trajectory, if the zones add this wind.
    virtual Trajectory trajectoryIn(Vec2 zoneWind) = 0;
};

struct ZoneStart {
    Trajectory trajectory; ///< with the free forces
    WindGrid::Cell cell{};
    /// Winds, or winds and a surface, hold it still.
    bool atRest = false;
};

ZoneStart startAmongZones(const Phase2& state, const ContactState& contact, const Obstacles& obstacles,
                          double timeToTick, WindForces& forces);

} // namespace driftless

#pragma once

#include "ui/playback/frame.h"
#include "ui/playback/probe.h"

namespace driftless {

/// A frame's time, counters and events.
Frame readFrame(const Simulation& simulation);

/// Where it is, while it lives.
std::optional<Vec2> positionOf(const Simulation& simulation, const Followed& followed);

/// Of the gravity system's bodies, if there are any.
std::optional<OrbitElements> orbitOf(const Simulation& simulation, const Followed& followed);
std::optional<Vec2> centerOfMass(const Simulation& simulation);

} // namespace driftless

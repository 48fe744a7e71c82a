#pragma once

#include "core/motion/contact.h"

namespace driftless {

/// The acceleration with which a trajectory's forces press it onto a surface. On a curve, speed lifts it off.
double pressure(const Trajectory& trajectory, const Surface& surface);

/// Turns a free trajectory into one along the surface, and returns how that slide ends by itself.
TrajectoryEnd slide(Trajectory& trajectory, const Surface& surface, double friction, double horizon,
                    double timeToTick);

} // namespace driftless

#pragma once

#include "core/math/instant.h"
#include "core/motion/trajectory.h"

// Telling when the state of a particle is no longer finite, so that it can be retired.

namespace driftless {

inline bool isFinite(const Phase2& state) {
    return isFinite(state.position) && isFinite(state.velocity);
}

inline bool isFinite(const Trajectory& trajectory) {
    return isFinite(trajectory.start) && isFinite(trajectory.acceleration);
}

/// Whether a trajectory is so far from the limit of a double that no playable time takes it there.
inline bool cannotOverflow(const Trajectory& trajectory) {
    return taxicabLength(trajectory.start.position) + taxicabLength(trajectory.start.velocity) +
               taxicabLength(trajectory.acceleration) <
           1e280;
}

/// The first age at which a trajectory is no longer finite, or `lifetime` if that is sooner.
inline double ageOfOverflow(const Trajectory& trajectory, double lifetime) {
    double finite = 0;
    double overflowing = std::min(lifetime, secondsOf(endOfTime));
    if (isFinite(trajectory.at(overflowing)))
        return lifetime;
    while (overflowing - finite > std::max(1e-10, 1e-15 * overflowing)) {
        const double middle = (finite + overflowing) / 2;
        (isFinite(trajectory.at(middle)) ? finite : overflowing) = middle;
    }
    return overflowing;
}

} // namespace driftless

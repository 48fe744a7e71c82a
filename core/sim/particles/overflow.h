#pragma once

#include "core/math/instant.h"
#include "core/motion/segment.h"

// Telling when the state of a particle is no longer finite, so that it can be retired.

namespace driftless {

inline bool isFinite(const Phase2& state) {
    return isFinite(state.position) && isFinite(state.velocity);
}

inline bool isFinite(const Segment& segment) {
    return isFinite(segment.start) && isFinite(segment.acceleration);
}

/// Below this, no time that can be played makes a segment overflow.
inline bool isModest(const Segment& segment) {
    return taxicabLength(segment.start.position) + taxicabLength(segment.start.velocity) +
               taxicabLength(segment.acceleration) <
           1e280;
}

/// The first age at which a segment is no longer finite, or `lifetime` if that is sooner.
inline double ageOfOverflow(const Segment& segment, double lifetime) {
    double finite = 0;
    double overflowing = std::min(lifetime, secondsOf(endOfTime));
    if (isFinite(segment.at(overflowing)))
        return lifetime;
    while (overflowing - finite > std::max(1e-10, 1e-15 * overflowing)) {
        const double middle = (finite + overflowing) / 2;
        (isFinite(segment.at(middle)) ? finite : overflowing) = middle;
    }
    return overflowing;
}

} // namespace driftless

#pragma once

#include "core/math/vec2.h"

#include <algorithm>

// The law between two bodies, for G = 1. It is 1 / r^2 down to where they touch. Within an overlap the
// contact bears the rest, and what is left falls in proportion to r, so bodies born on one point have a
// finite energy.

namespace driftless {

/// Bodies closer than the root of this are at one point: the cube of their distance would underflow.
constexpr double leastDistanceSquared = 1e-200;

/// The distance at which two bodies touch. A point mass touches nothing.
inline double touchingDistance(double radiusA, double radiusB) {
    return radiusA > 0 && radiusB > 0 ? radiusA + radiusB : 0;
}

/// The acceleration toward 1 kg at `offset`.
inline Vec2 pullToward(Vec2 offset, double touching) {
    const double squared = std::max(lengthSquared(offset), touching * touching);
    return squared > leastDistanceSquared ? offset * (1 / (squared * std::sqrt(squared))) : Vec2{};
}

/// Minus the potential of 1 kg at `offset`.
inline double bindingAt(Vec2 offset, double touching) {
    const double squared = std::max(lengthSquared(offset), touching * touching);
    return squared > leastDistanceSquared
               ? (1.5 - 0.5 * (lengthSquared(offset) / squared)) / std::sqrt(squared)
               : 0;
}

} // namespace driftless

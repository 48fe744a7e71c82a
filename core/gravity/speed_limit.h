#pragma once

#include "core/math/vec2.h"

#include <algorithm>

namespace driftless {

/// A speed within 1e-12 of the limit is left alone, so that rounding never counts as a clamp.
inline bool exceedsLimit(Vec2 velocity, double limit) {
    const double allowed = limit * (1 + 1e-12);
    return lengthSquared(velocity) > allowed * allowed;
}

/// Keeps the direction of any finite velocity.
inline Vec2 withinLimit(Vec2 velocity, double limit) {
    if (!exceedsLimit(velocity, limit))
        return velocity;
    const Vec2 direction = velocity / std::max(std::abs(velocity.x), std::abs(velocity.y));
    return direction * (limit / length(direction));
}

} // namespace driftless

#pragma once

#include "core/math/vec2.h"

#include <numbers>

namespace driftless {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The unit vector at an angle in degrees. It is exact on the axes, and does not depend on the C library.
Vec2 directionOf(double degrees);

inline double degreesOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x) / radiansPerDegree;
}

} // namespace driftless

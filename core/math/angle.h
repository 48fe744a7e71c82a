#pragma once

#include "core/math/elementary.h"
#include "core/math/vec2.h"

#include <numbers>

namespace driftless {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The unit vector at an angle in degrees: its cosine and sine. It is exact on the axes.
Vec2 directionOf(double degrees);
/// The same in radians. Beyond a million of them it is as exact as the angle is.
Vec2 directionOfRadians(double radians);

inline double radiansOf(Vec2 direction) {
    return portable::atan2(direction.y, direction.x);
}
inline double degreesOf(Vec2 direction) {
    return radiansOf(direction) / radiansPerDegree;
}

} // namespace driftless

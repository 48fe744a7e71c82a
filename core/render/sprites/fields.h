#pragma once

#include "core/math/angle.h"
#include "core/math/random.h"

#include <algorithm>

// Distances, falloffs and noise, of which the sprites are made. A distance is negative inside its shape.

namespace driftless::sprites {

inline double saturated(double value) {
    return std::clamp(value, 0.0, 1.0);
}

inline double fraction(double value) {
    return value - std::floor(value);
}

inline Vec2 absolute(Vec2 p) {
    return {std::abs(p.x), std::abs(p.y)};
}

inline double smoothStep(double from, double to, double value) {
    const double share = saturated((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

inline double bell(double distance, double width) {
    return portable::exp(-distance * distance / (width * width));
}

/// 1 at the center, and 0 with no slope from a distance of 1 on.
inline double dome(double distance) {
    const double rest = std::max(0.0, 1 - distance * distance);
    return rest * rest;
}

/// Like the sine of so many turns, and much quicker.
inline double wave(double turns) {
    const double phase = 1 - 2 * fraction(turns);
    return 4 * phase * (1 - std::abs(phase));
}

/// The union of two distances, with a fillet of about this size.
inline double melted(double a, double b, double fillet) {
    const double near = std::max(0.0, fillet - std::abs(a - b));
    return std::min(a, b) - near * near / (4 * fillet);
}

/// How far along a line its nearest point lies, from 0 to 1.
inline double shareAlong(Vec2 p, Vec2 from, Vec2 to) {
    return from == to ? 0 : saturated(dot(p - from, to - from) / lengthSquared(to - from));
}

inline double distanceToStroke(Vec2 p, Vec2 from, Vec2 to) {
    return length(p - mix(from, to, shareAlong(p, from, to)));
}

/// A round head that runs out into a point.
double distanceToDrop(Vec2 p, Vec2 head, double radius, Vec2 tip);

/// Of a five-pointed star that stands upright, with its tips at 1.
double distanceToStar(Vec2 p);

/// Gradient noise, from about -0.7 to 0.7. It repeats after `period` cells, a power of two.
double lumps(Vec2 p, RandomKey key, int period = 1024);

double clouds(Vec2 p, RandomKey key, int octaves);

} // namespace driftless::sprites

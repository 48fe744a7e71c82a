#pragma once

#include <cmath>

namespace driftless {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator*(double factor, Vec2 a) {
    return a * factor;
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double lengthSquared(Vec2 a) {
    return dot(a, a);
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline bool isFinite(Vec2 a) {
    return std::isfinite(a.x) && std::isfinite(a.y);
}

/// A quarter turn counterclockwise.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

/// Turns `a` by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

inline Vec2 normalizedOr(Vec2 a, Vec2 fallback) {
    const double size = length(a);
    return size > 0 && std::isfinite(size) ? a / size : fallback;
}

constexpr double mix(double a, double b, double fraction) {
    return a + (b - a) * fraction;
}
constexpr Vec2 mix(Vec2 a, Vec2 b, double fraction) {
    return a + (b - a) * fraction;
}

} // namespace driftless

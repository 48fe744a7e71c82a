#include "core/gravity/encounters/kepler.h"

#include "core/math/elementary.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace driftless {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Stumpff's functions of binding * s^2, times the powers of s that go with them.
struct UniversalFunctions {
    double g0, g1, g2, g3;
};

UniversalFunctions universalFunctions(double binding, double s) {
    double z = binding * s * s;
    int doublings = 0;
    for (; std::abs(z) > 0.25 && doublings < 16; ++doublings)
        z /= 4;
    double c2 = 1;
    double c3 = 1;
#pragma GCC unroll 7
    for (int n = 16; n >= 4; n -= 2) {
        c2 = 1 - z * c2 * (1.0 / (n * (n - 1)));
        c3 = 1 - z * c3 * (1.0 / (n * (n + 1)));
    }
    c2 /= 2;
    c3 /= 6;
    for (; doublings > 0; --doublings, z *= 4) {
        const double c1 = 1 - z * c3;
        c3 = (c2 + (1 - z * c2) * c3) / 4;
        c2 = c1 * c1 / 2;
    }
    return {1 - z * c2, s * (1 - z * c3), s * s * c2, s * s * s * c3};
}

} // namespace

Conic::Conic(double attraction, const Kinematics& relative)
    : attraction_(attraction), start_(relative), distance_(length(relative.position)),
      radial_(dot(relative.position, relative.velocity)),
      binding_(2 * attraction / distance_ - lengthSquared(relative.velocity)) {}

double Conic::eccentricity() const {
    const double spin = cross(start_.position, start_.velocity) / attraction_;
    return std::sqrt(std::max(0.0, 1 - spin * spin * binding_));
}

double Conic::pericenter() const {
    const double spin = cross(start_.position, start_.velocity);
    return spin * spin / (attraction_ * (1 + eccentricity()));
}

double Conic::apocenter() const {
    return binding_ > 0 ? attraction_ * (1 + eccentricity()) / binding_ : unbounded;
}

double Conic::period() const {
    return binding_ > 0 ? 2 * std::numbers::pi * attraction_ / (binding_ * std::sqrt(binding_)) : unbounded;
}

double Conic::speedAt(double distance) const {
    return std::sqrt(std::max(0.0, 2 * attraction_ / distance - binding_));
}

double Conic::fastestAhead(Vec2 drift, double lever) const {
    const double atMost = length(drift) + std::abs(lever) * speedAt(closestAhead());
    // The velocity goes round a circle, which says more unless the path is nearly straight.
    const double radius = attraction_ / cross(start_.position, start_.velocity);
    const Vec2 center = start_.velocity - perpendicular(start_.position) * (radius / distance_);
    const double onCircle = length(drift + center * lever) + std::abs(lever * radius);
    return onCircle < atMost ? onCircle : atMost;
}

Kinematics Conic::after(double seconds) const {
    double low = 0;
    double high = unbounded;
    if (binding_ > 0) {
        if (const double orbit = period(); seconds >= orbit)
            seconds -= orbit * std::floor(seconds / orbit);
        high = 2 * std::numbers::pi / std::sqrt(binding_);
    }
    if (!(seconds > 0))
        return start_;

    // The time rises with s, so Newton's method can be kept within a bracket.
    double s = seconds / distance_;
    if (attraction_ * s * s * s > 6 * seconds)
        s = portable::cbrt(6 * seconds / attraction_);
    s = std::min(s, high);
    UniversalFunctions g{};
    double distance = 0;
    double lastMove = unbounded;
    for (int round = 0; round < 128; ++round) {
        g = universalFunctions(binding_, s);
        distance = distance_ * g.g0 + radial_ * g.g1 + attraction_ * g.g2;
        const double late = distance_ * g.g1 + radial_ * g.g2 + attraction_ * g.g3 - seconds;
        (late < 0 ? low : high) = s;
        if (std::abs(late) <= 2e-15 * seconds || high - low <= 1e-15 * s)
            break;
        double next = s - late / distance;
        if (!(next > low && next < std::min(high, 4 * s) && 2 * std::abs(next - s) < lastMove))
            next = high < unbounded ? (low + high) / 2 : 2 * s;
        lastMove = 1.5 * std::abs(next - s);
        s = next;
    }
    const auto& [position, velocity] = start_;
    const Kinematics end{
        position +
            (velocity * (distance_ * g.g1 + radial_ * g.g2) - position * (attraction_ * g.g2 / distance_)),
        velocity - (position * (g.g1 / distance_) + velocity * g.g2) * (attraction_ / distance)};
    // The very instant of a head-on meeting has no velocity.
    return isFinite(end.position) && isFinite(end.velocity) && end.position != Vec2{} ? end : start_;
}

} // namespace driftless

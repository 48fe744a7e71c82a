#include "core/math/angle.h"

#include <array>
#include <cstdint>

namespace driftless {
namespace {

/// 1/first! - y/(first+2)! + ..., as coefficients of y.
constexpr std::array<double, 8> alternatingFactorials(int first) {
    std::array<double, 8> terms{};
    double term = 1;
    for (int n = 2; n <= first; ++n)
        term /= n;
    for (double& slot : terms) {
        slot = term;
        term /= -(first + 1.0) * (first + 2.0);
        first += 2;
    }
    return terms;
}

double seriesAt(const std::array<double, 8>& c, double y) {
    const double y2 = y * y;
    return (c[0] + c[1] * y) + y2 * (c[2] + c[3] * y) +
           y2 * y2 * ((c[4] + c[5] * y) + y2 * (c[6] + c[7] * y));
}

std::int64_t nearestWhole(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

/// At so many quarter turns and `x` radians, which is at most an eighth of a turn.
Vec2 directionPast(std::int64_t quarters, double x) {
    static constexpr auto sineTerms = alternatingFactorials(3);
    static constexpr auto cosineTerms = alternatingFactorials(2);
    static constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const double y = x * x;
    return rotated({1 - y * seriesAt(cosineTerms, y), x - x * y * seriesAt(sineTerms, y)},
                   axes[quarters & 3]);
}

} // namespace

[[gnu::flatten]] Vec2 directionOf(double degrees) {
    if (!(std::abs(degrees) < 1e9))
        degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
    const std::int64_t quarters = nearestWhole(degrees * (1.0 / 90));
    return directionPast(quarters, (degrees - 90 * static_cast<double>(quarters)) * radiansPerDegree);
}

[[gnu::flatten]] Vec2 directionOfRadians(double radians) {
    if (!(std::abs(radians) < 1e6)) {
        radians = std::fmod(radians, 2 * std::numbers::pi);
        if (std::isnan(radians))
            return {radians, radians};
    }
    // A quarter turn in two parts. The first is so short that its product with the count is exact.
    constexpr double quarterHigh = 0x1.921fb544p0;
    constexpr double quarterLow = 6.077100506506192601e-11;
    const std::int64_t quarters = nearestWhole(radians * (2 / std::numbers::pi));
    const auto count = static_cast<double>(quarters);
    return directionPast(quarters, (radians - count * quarterHigh) - count * quarterLow);
}

} // namespace driftless

#include "core/math/angle.h"

#include "core/math/sine_series.h"

#include <array>
#include <cstdint>

namespace driftless {
namespace {

template <int First>
constexpr std::array<double, 8> alternatingFactorials() {
    std::array<double, 8> terms{};
    for (int n = 0; n < 8; ++n)
        terms[n] = alternatingFactorial<First>(n);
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
    static constexpr auto sineTerms = alternatingFactorials<3>();
    static constexpr auto cosineTerms = alternatingFactorials<2>();
    static constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const double y = x * x;
    return rotated({1 - y * seriesAt(cosineTerms, y), x - x * y * seriesAt(sineTerms, y)},
                   axes[quarters & 3]);
}

} // namespace

[[gnu::flatten]] Vec2 directionOf(double degrees) {
    if (!(std::abs(degrees) < largestPlainDegrees))
        degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
    const std::int64_t quarters = nearestWhole(degrees * (1.0 / 90));
    return directionPast(quarters, (degrees - 90 * static_cast<double>(quarters)) * radiansPerDegree);
}

[[gnu::flatten]] Vec2 directionOfRadians(double radians) {
    if (!(std::abs(radians) < largestPlainRadians)) {
        radians = std::fmod(radians, 2 * std::numbers::pi);
        if (std::isnan(radians))
            return {radians, radians};
    }
    const std::int64_t quarters = nearestWhole(radians * (2 / std::numbers::pi));
    const auto count = static_cast<double>(quarters);
    return directionPast(quarters, (radians - count * quarterTurnHigh) - count * quarterTurnLow);
}

} // namespace driftless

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

} // namespace

[[gnu::flatten]] Vec2 directionOf(double degrees) {
    if (!(std::abs(degrees) < 1e9))
        degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
    static constexpr auto sineTerms = alternatingFactorials(3);
    static constexpr auto cosineTerms = alternatingFactorials(2);
    static constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const auto quarters = static_cast<std::int64_t>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
    const double x = (degrees - 90 * static_cast<double>(quarters)) * radiansPerDegree;
    const double y = x * x;
    return rotated({1 - y * seriesAt(cosineTerms, y), x - x * y * seriesAt(sineTerms, y)},
                   axes[quarters & 3]);
}

} // namespace driftless

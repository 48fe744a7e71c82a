#include "core/math/elementary.h"

#include "core/math/elementary_lanes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace driftless::portable {
namespace {

namespace lanes = driftless::HWY_NAMESPACE;
namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<double, 1> oneLane;

} // namespace

double exp(double x) {
    return hn::GetLane(lanes::expLanes(oneLane, hn::Set(oneLane, x)));
}

double log(double x) {
    return hn::GetLane(lanes::logLanes(oneLane, hn::Set(oneLane, x)));
}

double log1p(double x) {
    const double sum = 1 + x;
    const double rough = log(sum);
    // What the sum has lost of x, times the slope of the logarithm.
    return std::isfinite(rough) ? rough + (x - (sum - 1)) / sum : rough;
}

double pow(double base, double exponent) {
    return exponent == 0 || base == 1 ? 1 : exp(exponent * log(base));
}

double cbrt(double x) {
    if (x == 0 || !std::isfinite(x))
        return x;
    // A power of two scales without rounding, and keeps the cubes in range.
    const double size = std::abs(x);
    const double scale = size > 0x1p900 ? 0x1p-100 : size < 0x1p-900 ? 0x1p100 : 1;
    const double value = size * (scale * scale * scale);
    // A third of the exponent is within 6%. Two of Halley's steps and one of Newton's give the other digits.
    constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
    auto root = std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) / 3 + one / 3 * 2);
    for (int step = 0; step < 2; ++step) {
        const double cube = root * root * root;
        root *= (cube + 2 * value) / (2 * cube + value);
    }
    root += (value / (root * root) - root) * (1.0 / 3);
    return std::copysign(scale == 1 ? root : root / scale, x);
}

double hypot(double x, double y) {
    const double greater = std::max(std::abs(x), std::abs(y));
    // A power of two scales without rounding.
    const double scale = greater > 0x1p500 ? 0x1p-600 : greater < 0x1p-500 ? 0x1p600 : 1;
    x *= scale;
    y *= scale;
    return std::sqrt(x * x + y * y) / scale;
}

double atan2(double y, double x) {
    return hn::GetLane(lanes::atan2Lanes(oneLane, hn::Set(oneLane, y), hn::Set(oneLane, x)));
}

} // namespace driftless::portable
HWY_AFTER_NAMESPACE();

#include "core/math/elementary.h"

#include "core/math/elementary_lanes.h"

#include <algorithm>
#include <cmath>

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
    const double rough = std::copysign(exp(log(std::abs(x)) / 3), x);
    // One step of Newton's method.
    return rough + (x / (rough * rough) - rough) / 3;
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

// The directions of angle.h on vectors. Highway includes this once for each instruction set.

#include "core/math/angle.h"
#include "core/math/sine_series.h"

#if defined(DRIFTLESS_ANGLE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_ANGLE_LANES
#undef DRIFTLESS_ANGLE_LANES
#else
#define DRIFTLESS_ANGLE_LANES
#endif

#include "core/math/real_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace angles {

/// Never a negative zero.
HWY_INLINE Real nearestWhole(Real value) {
    return Real(hn::Trunc((value + hn::CopySignToAbs(Real(0.5).lanes, value.lanes)).lanes)) + 0.0;
}

HWY_INLINE Vec2Lanes directionPast(Real quarters, Real x) {
    using elementary::series;
    const Real y = x * x;
    const Real quadrant = quarters - Real(hn::Floor((quarters * 0.25).lanes)) * 4;
    return rotated(Vec2Lanes{1 - y * Real(series<alternatingFactorial<2>, 8>(reals, y.lanes)),
                             x - x * y * Real(series<alternatingFactorial<3>, 8>(reals, y.lanes))},
                   Vec2Lanes{magnitude(quadrant - 2) - 1, 1 - magnitude(quadrant - 1)});
}

HWY_NOINLINE inline Vec2Lanes oneByOne(Real angle, Vec2 (*direction)(double)) {
    std::array<double, realLanes> x{};
    std::array<double, realLanes> y{};
    store(angle, x.data());
    for (std::size_t lane = 0; lane < realLanes; ++lane) {
        const Vec2 found = direction(x[lane]);
        x[lane] = found.x;
        y[lane] = found.y;
    }
    return {loadReal(x.data()), loadReal(y.data())};
}

} // namespace angles

HWY_INLINE Vec2Lanes directionLanes(Real degrees) {
    if (!allOf(magnitude(degrees) < largestPlainDegrees))
        return angles::oneByOne(degrees, directionOf);
    const Real quarters = angles::nearestWhole(degrees * (1.0 / 90));
    return angles::directionPast(quarters, (degrees - 90 * quarters) * radiansPerDegree);
}

HWY_INLINE Vec2Lanes directionLanesOfRadians(Real radians) {
    if (!allOf(magnitude(radians) < largestPlainRadians))
        return angles::oneByOne(radians, directionOfRadians);
    const Real quarters = angles::nearestWhole(radians * (2 / std::numbers::pi));
    return angles::directionPast(quarters,
                                 (radians - quarters * quarterTurnHigh) - quarters * quarterTurnLow);
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

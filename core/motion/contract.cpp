#include "core/motion/contract.h"

#include "core/math/elementary.h"
#include "core/motion/phi_series.h"

namespace driftless {
namespace {

/// Estrin's scheme: root finding waits on this, and its chain of operations is a third as long as Horner's.
double phi2BySeries(double z) {
    static_assert(phi2Series.size() == 14);
    const auto pair = [z](std::size_t power) { return phi2Series[13 - power] + z * phi2Series[12 - power]; };
    const double z2 = z * z;
    const double z4 = z2 * z2;
    const double high = (pair(8) + z2 * pair(10)) + z4 * pair(12);
    return pair(0) + (z2 * pair(2) + z4 * ((pair(4) + z2 * pair(6)) + z4 * high));
}

} // namespace

[[gnu::flatten]] MotionWeights motionWeights(double drag, double time) {
    const double z = drag * time;
    if (z == 0)
        return {1, time, time * time / 2};
    if (z <= phiSeriesLimit) {
        const double phi2 = phi2BySeries(z);
        const double phi1 = 1 - z * phi2;
        return {1 - z * phi1, time * phi1, time * (time * phi2)};
    }
    const double decay = portable::exp(-z);
    const double first = (1 - decay) / drag;
    return {decay, first, (time - first) / drag};
}

tl::expected<void, MotionError> advanceChecked(Phase& state, double acceleration, double drag, double time) {
    for (const double input : {state.position, state.velocity, acceleration, drag, time})
        if (!std::isfinite(input))
            return tl::unexpected(MotionError::NotFinite);
    if (drag < 0)
        return tl::unexpected(MotionError::NegativeDrag);
    if (time < 0)
        return tl::unexpected(MotionError::NegativeTime);
    if (time == 0)
        return {};
    const MotionWeights weights = motionWeights(drag, time);
    // Without an acceleration, an overflow of t^2 is no overflow of the result.
    const Phase result =
        advanced(state, acceleration, {weights.decay, weights.first, acceleration == 0 ? 0 : weights.second});
    if (!std::isfinite(drag * time) || !std::isfinite(result.position) || !std::isfinite(result.velocity))
        return tl::unexpected(MotionError::Overflow);
    state = result;
    return {};
}

} // namespace driftless

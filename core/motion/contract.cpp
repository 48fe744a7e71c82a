#include "core/motion/contract.h"

#include "core/motion/phi_series.h"

namespace driftless {

MotionWeights motionWeights(double drag, double time) {
    const double z = drag * time;
    if (z == 0)
        return {1, time, time * time / 2};
    if (z <= phiSeriesLimit) {
        double phi2 = 0;
        for (const double term : phi2Series)
            phi2 = phi2 * z + term;
        const double phi1 = 1 - z * phi2;
        return {1 - z * phi1, time * phi1, time * (time * phi2)};
    }
    const double decay = std::exp(-z);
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

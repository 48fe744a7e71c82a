#include "core/analysis/step_method.h"

namespace driftless {

FrameStep FrameStep::of(StepMethod method, double drag, double seconds) {
    const MotionWeights weights =
        motionWeights(drag, method == StepMethod::FixedFrame ? assumedFrame : seconds);
    if (method == StepMethod::EndVelocity)
        return {weights.decay, seconds, weights.decay * seconds, seconds * seconds};
    if (method == StepMethod::StartVelocity)
        return {weights.decay, seconds, seconds, 0};
    return {weights.decay, weights.first, weights.first, weights.second};
}

FrameStep FrameStep::then(const FrameStep& later) const {
    return {decay * later.decay, velocityPerAcceleration * later.decay + later.velocityPerAcceleration,
            distancePerVelocity + decay * later.distancePerVelocity,
            distancePerAcceleration + velocityPerAcceleration * later.distancePerVelocity +
                later.distancePerAcceleration};
}

FrameStep FrameStep::repeated(std::int64_t times) const {
    FrameStep all;
    for (FrameStep power = *this; times > 0; times /= 2, power = power.then(power)) {
        if (times % 2 == 1)
            all = all.then(power);
    }
    return all;
}

Phase2 FrameStep::appliedTo(const Phase2& state, Vec2 acceleration) const {
    return {state.position + (state.velocity * distancePerVelocity + acceleration * distancePerAcceleration),
            state.velocity * decay + acceleration * velocityPerAcceleration};
}

} // namespace driftless

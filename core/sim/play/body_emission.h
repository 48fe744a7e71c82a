#pragma once

#include "core/gravity/body.h"
#include "core/sim/particles/launch.h"

namespace driftless {

struct EffectState;

/// Turns an emitter's launches into bodies of the gravity system.
class BodyEmitter {
public:
    /// Nothing is added if the launch is not finite.
    std::optional<Body> add(const EmitterProgram& program, ParticleLaunch launch, const PoseChain& poses,
                            std::int64_t batchCount, EffectState& state);
    void transfer(StateStream& stream);

private:
    static constexpr std::size_t rings = 64;

    double circularSpeed(const EmitterProgram& program, const ParticleLaunch& launch, std::int64_t batchCount,
                         double scale, const EffectState& state);

    /// The mass within each of some distances from the emitter. One survey serves a whole burst.
    std::array<double, rings + 1> massWithin_{};
    Nanos surveyedAt_ = -1;
    Vec2 surveyedAround_;
    double ringWidth_ = 0;
};

} // namespace driftless

#include "core/analysis/clock_race.h"

#include "core/analysis/step_method.h"

namespace driftless {

namespace {

/// It stays within 1 m of x = 0, and between y = 0 and 1.5 m.
Effect fountainEffect() {
    Emitter drops;
    drops.name = "fountain";
    drops.capacity = 128;
    drops.lifetime = 1;
    drops.emission.rate = 90;
    drops.motion.speed = {5.2, 6};
    drops.motion.spread = 22;
    drops.motion.drag = 0.6;
    drops.motion.acceleration = {0, -9.81};
    Effect effect;
    effect.prewarm = 1;
    effect.emitters.push_back(drops);
    return effect;
}

} // namespace

ClockRace::ClockRace(int hertz) : hertz_(hertz), fountain_(compile(fountainEffect())) {
    fountain_.seek(0);
}

void ClockRace::feed(double realSeconds) {
    real_ = real_ + realSeconds;
    const double update = 1.0 / hertz_;
    while ((measured_ + update).nanos <= real_.nanos) {
        measured_ = measured_ + update;
        assumed_ = assumed_ + assumedFrame;
        fountain_.advance(update);
    }
}

} // namespace driftless

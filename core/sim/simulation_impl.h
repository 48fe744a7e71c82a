#pragma once

#include "core/sim/play/effect_state.h"
#include "core/sim/simulation.h"

namespace driftless {

struct Simulation::Impl {
    EffectState state;
    std::int64_t seed = 0;
    std::optional<std::size_t> hostColliders;
    /// The sum of the frame times, with what lies below a nanosecond carried along.
    Instant clock;
    bool started = false;
    /// Whether the state is more than a function of the time, since it has had inputs.
    bool diverged = false;

    /// The effect's own time. Before the first step it is 0, so inputs given then hold through the prewarm.
    Nanos now() const { return started ? state.effect->prewarm + clock.nanos : 0; }

    void reset();
    bool advanceTo(Instant time, Executor& executor, const Progress& progress);
    /// Sets `done` to the share of the way that it has played, if that is not null.
    void seek(Nanos time, Executor& executor, double* done);
    void playTo(Instant time, Executor& executor);
    void playIslandsTo(Nanos time, Executor& executor);
    void inputsChanged(Nanos time);
};

} // namespace driftless

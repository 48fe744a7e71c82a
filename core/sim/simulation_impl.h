#pragma once

#include "core/sim/play/changes.h"
#include "core/sim/simulation.h"

namespace driftless {

struct Simulation::Impl {
    std::shared_ptr<const CompiledEffect> compiled;
    SimulationOptions options;
    std::int64_t seed = 0;

    /// The sum of the frame times, with what lies below a nanosecond carried along.
    Instant clock;
    bool started = false;
    bool hasInputs = false;
    /// Whether the host has seen it anywhere, so that a glide has a place to start from.
    bool hasPlace = false;
    EffectState state;

    Impl(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& chosen);

    /// The effect's own time. Before the first step it is 0, so inputs given then hold through the prewarm.
    Nanos now() const { return started ? state.effect->prewarm + clock.nanos : 0; }
    /// The last nanosecond that has been played, or -1.
    Nanos played() const { return started ? now() : -1; }

    void prefetchState() const { prefetchRange(this, &state.colliders); }
    void reset();
    void rewind();
    /// Comes before each input.
    void beginInput();
    bool advanceTo(Instant time, Executor& executor, const Progress& progress);
    bool seek(Nanos time, Executor& executor, const Progress& progress);
    void playTo(Instant time, Executor& executor);
    void transfer(StateStream& stream);

private:
    /// Sets `done` to the share of the way that it has played, if that is not null.
    void seekOnward(Nanos time, Executor& executor, double* done);
    void playIslandsTo(Nanos time, Executor& executor);
    void followShared();
};

} // namespace driftless

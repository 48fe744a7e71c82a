#pragma once

#include "ui/playback/checkpoints.h"

namespace driftless {

/// A simulation that can be sent to any time, in pieces short enough to report on and to give up between.
class Replayer {
public:
    Replayer(const Effect& effect, Executor& executor);

    /// False until the first seek has got through the prewarm. The simulation may not be read before that.
    bool isReady() const { return ready_; }
    const Simulation& simulation() const { return simulation_; }

    /// Returns false if `progress` canceled. A replay then stays where it got to.
    bool seek(Nanos time, const Progress& progress);
    /// Plays a step, or as much of it as takes about `budgetSeconds` of real time. Returns what was played.
    double play(double seconds, double budgetSeconds);
    /// Carries the effect to `offset` over the next `seconds`. The first move after a seek is a jump.
    void moveTo(Vec2 offset, double seconds);

private:
    bool startNear(Nanos time, const Progress& progress);
    double affordableSeconds(double budgetSeconds) const;
    void noteWork(double playedSeconds, double workSeconds);

    Executor& executor_;
    Simulation simulation_;
    Checkpoints checkpoints_;
    bool ready_ = false;
    bool moved_ = false;
    double workPerSecond_ = 0; ///< real seconds for one of the effect's; 0 until it is known
    double lastPlayed_ = 0;
};

} // namespace driftless

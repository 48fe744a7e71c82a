#pragma once

#include "ui/playback/checkpoints.h"

namespace driftless {

/// A simulation that can be sent to any time, in pieces short enough to report on and to give up between.
class Replayer {
public:
    /// Canceling inside a piece loses the state, so a piece gets `patienceSeconds` of real time to end first.
    Replayer(const Effect& effect, Executor& executor, double patienceSeconds = 1);

    /// False until a seek has got through the prewarm, and again once a piece was cut short. The simulation
    /// may be read or played only while it is true.
    bool isReady() const { return ready_; }
    const Simulation& simulation() const { return simulation_; }

    /// Returns false if `progress` canceled. A replay then stays where it got to, if it is ready.
    bool seek(Nanos time, const Progress& progress);
    /// Plays a step, or as much of it as takes about `budgetSeconds` of real time. Returns what was played.
    double play(double seconds, double budgetSeconds, const Progress& progress);

    // Inputs, which the next seek forgets.

    /// Carries the effect there over the next `seconds`.
    void moveTo(const Transform& place, double seconds);
    void setParameter(std::size_t parameter, const Numbers& value);

private:
    bool startNear(Nanos time, const Progress& progress);
    Progress afterPatience(Progress progress) const;
    double affordableSeconds(double budgetSeconds) const;
    void noteWork(double playedSeconds, double workSeconds);

    Executor& executor_;
    double patienceSeconds_;
    Simulation simulation_;
    Checkpoints checkpoints_;
    bool ready_ = false;
    bool hasInputs_ = false;
    double workPerSecond_ = 0; ///< real seconds for one of the effect's; 0 until it is known
    double lastPlayed_ = 0;
};

} // namespace driftless

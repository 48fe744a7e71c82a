#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// A saved state. It holds only what is alive, where a copy of the simulation would hold its full pools.
class Checkpoint {
public:
    Checkpoint(const Simulation& simulation, std::size_t bytes);

    Nanos time() const { return time_; }
    std::size_t bytes() const { return state_.size(); }
    /// For the simulation that it was taken from.
    void restore(Simulation& simulation) const;

private:
    Nanos time_;
    std::vector<std::byte> state_;
};

/// States of a simulation to replay from, spaced evenly by the work between them. When they outgrow their
/// budget, every other one goes and the spacing doubles.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t budgetBytes = std::size_t{256} << 20, double spacingSeconds = 0.03)
        : budget_(budgetBytes), spacing_(spacingSeconds) {}

    /// Hears of a state that took `workSeconds` of real time to reach from the last one offered.
    void offer(const Simulation& simulation, double workSeconds);
    /// The latest that is not after `time`, or null.
    const Checkpoint* latestBy(Nanos time) const;
    std::size_t bytes() const;

private:
    void thinOut();

    std::size_t budget_;
    double spacing_;
    double workSinceLast_ = 0;
    std::vector<Checkpoint> copies_; ///< by time
};

} // namespace driftless

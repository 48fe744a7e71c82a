#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// Copies of a simulation to replay from, spaced evenly by the work between them. When they outgrow their
/// budget, every other one goes and the spacing doubles.
class Checkpoints {
public:
    explicit Checkpoints(std::size_t budgetBytes = std::size_t{256} << 20, double spacingSeconds = 0.03)
        : budget_(budgetBytes), spacing_(spacingSeconds) {}

    /// Hears of a state that took `workSeconds` of real time to reach from the last one offered.
    void offer(const Simulation& simulation, double workSeconds);
    /// The latest that is not after `time`, or null.
    const Simulation* latestBy(Nanos time) const;
    std::size_t bytes() const;

private:
    void thinOut();

    std::size_t budget_;
    double spacing_;
    double workSinceLast_ = 0;
    std::vector<Simulation> copies_; ///< by time
};

} // namespace driftless

#pragma once

#include "core/analysis/frame_schedule.h"
#include "core/analysis/step_method.h"
#include "core/sim/simulation.h"

namespace driftless {

/// Where a whole emitter's particles would be in a game that steps them with another method. Each ghost has
/// its particle's launch and age, so what sets the two apart is the method alone.
class Ghosts {
public:
    /// Of a fuller emitter, an even share is shown.
    static constexpr std::size_t most = 4000;

    /// The emitter must pass `checkComparable`.
    Ghosts(const Effect& effect, std::size_t emitter, StepMethod method, FrameRate rate);

    /// At any time, in any order; forward in small steps is the cheapest.
    std::vector<Vec2> positionsAt(Nanos time);

private:
    FrameStep stepOver(double age, double drag) const;

    Simulation coasters_;
    bool started_ = false;
    std::size_t emitter_;
    Motion motion_;
    StepMethod method_;
    FrameRate rate_;
};

} // namespace driftless

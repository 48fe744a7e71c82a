#pragma once

#include "core/effect/effect.h"
#include "core/sim/emission/request_sources.h"

// A ribbon joins the particles that have the same strand. That number goes up at every pause and every jump.

namespace driftless {

/// The breaks that are known beforehand: where the emitter's own schedule pauses, and where tracks make it
/// jump. `EmitterPath` counts the jumps of a path itself.
class RibbonBreaks {
public:
    RibbonBreaks() = default;
    /// The effect is flattened.
    RibbonBreaks(const Effect& effect, const Emitter& emitter, const EmissionProgram& emission,
                 const Cycle& effectCycle);

    /// What they add to the strand of a batch that the emitter asked for itself. It may wrap.
    std::uint32_t before(const Batch& batch) const;

private:
    Cycle effectCycle_;
    // Rising seconds into each cycle.
    std::vector<double> own_;
    std::vector<double> ofGroups_;
    /// A burst that is spaced evenly is a figure by itself, such as a bolt.
    bool burstsStandAlone_ = false;
};

/// Counts the pauses that a host or a parameter makes.
class PauseCounter {
public:
    /// Off and on again at one time is no pause.
    void note(bool isOn, Nanos now) {
        if (isOn && offSince_ < now)
            ++count_;
        offSince_ = isOn ? never : std::min(offSince_, now);
    }
    std::uint32_t count() const { return count_; }
    void transfer(StateStream& stream) { stream(offSince_, count_); }

private:
    Nanos offSince_ = never;
    std::uint32_t count_ = 0;
};

} // namespace driftless

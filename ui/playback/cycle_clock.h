#pragma once

#include "core/effect/effect.h"

#include <algorithm>

namespace driftless {

/// Converts between playback's clock and the timeline, which counts the prewarm and shows one cycle of an
/// effect that repeats.
class CycleClock {
public:
    explicit CycleClock(const Effect& effect)
        : prewarm_(effect.prewarm), duration_(effect.duration), wraps_(effect.loop && !effect.gravity) {}

    /// How many seconds the timeline covers, if playback's span is this long.
    double extent(double span) const { return wraps_ ? duration_ : std::max(duration_, span + prewarm_); }

    /// A prewarm cannot be played, unless the cycle comes round to it.
    double earliest() const { return wraps_ ? 0 : prewarm_; }

    double timelineTime(double clock) const { return clock + prewarm_ - cycleStart(clock); }
    /// The clock at which the timeline shows `time`, in the cycle that `near` lies in if it can.
    double clockAt(double time, double near) const;

private:
    double cycleStart(double clock) const;

    double prewarm_;
    double duration_;
    bool wraps_;
};

} // namespace driftless

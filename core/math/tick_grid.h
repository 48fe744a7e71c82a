#pragma once

#include "core/math/instant.h"

namespace driftless {

/// The effect's own grid of ticks. Tick n spans edge(n) to edge(n + 1).
class TickGrid {
public:
    explicit TickGrid(double ticksPerSecond = 120) : ticksPerSecond_(ticksPerSecond) {}

    /// A grid that repeats to the last bit with every cycle.
    static TickGrid repeating(Nanos cycle, std::int64_t ticksPerCycle);

    Instant edge(std::int64_t tick) const;
    /// The last tick that has begun at `time`.
    std::int64_t tickAt(Nanos time) const;
    double secondsPerTick() const { return 1 / ticksPerSecond_; }

private:
    double ticksPerSecond_;
    Nanos cycle_ = 0;
    std::int64_t ticksPerCycle_ = 0;
};

} // namespace driftless

#include "core/math/tick_grid.h"

#include "core/math/double_double.h"

#include <cmath>

namespace driftless {

TickGrid TickGrid::repeating(Nanos cycle, std::int64_t ticksPerCycle) {
    TickGrid grid(static_cast<double>(ticksPerCycle) / secondsOf(cycle));
    grid.cycle_ = cycle;
    grid.ticksPerCycle_ = ticksPerCycle;
    return grid;
}

Instant TickGrid::edge(std::int64_t tick) const {
    Instant cycleStart;
    if (ticksPerCycle_ > 0) {
        cycleStart.nanos = tick / ticksPerCycle_ * cycle_;
        tick %= ticksPerCycle_;
    }
    // The quotient, and the part of it that a double cannot hold.
    const auto count = static_cast<double>(tick);
    const double seconds = count / ticksPerSecond_;
    const double rest = remainderOf(count, ticksPerSecond_, seconds) / ticksPerSecond_;
    return cycleStart + (instantOf(seconds) + Instant{0, rest * 1e9});
}

std::int64_t TickGrid::tickAt(Nanos time) const {
    // The estimate is off only within a nanosecond or so of an edge.
    const double estimate = secondsOf(time) * ticksPerSecond_;
    const std::int64_t nearest = std::llrint(estimate);
    if (std::abs(estimate - static_cast<double>(nearest)) > 0.01)
        return static_cast<std::int64_t>(estimate);
    return edge(nearest).nanos <= time ? nearest : nearest - 1;
}

} // namespace driftless

#include "ui/playback/cycle_clock.h"

#include <cmath>

namespace driftless {

double CycleClock::cycleStart(double clock) const {
    // The clock is rounded to nanoseconds, which must not put a cycle's start into the cycle before.
    return wraps_ ? std::floor((clock + prewarm_ + 1e-9) / duration_) * duration_ : 0;
}

double CycleClock::clockAt(double time, double near) const {
    if (!wraps_)
        return std::max(0.0, time - prewarm_);
    const double clock = cycleStart(near) + std::clamp(time, 0.0, duration_ - 1e-6) - prewarm_;
    return clock < 0 ? clock + duration_ : clock;
}

} // namespace driftless

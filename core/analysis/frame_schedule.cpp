#include "core/analysis/frame_schedule.h"

#include "core/math/random.h"
#include "core/math/vec2.h"

namespace driftless {

namespace {

/// In even frames.
double unevenLength(std::uint64_t frame) {
    constexpr RandomKey seed = 7;
    const RandomKey key = subkey(seed, frame);
    const bool hitch = uniform(key, 0) < 0.05;
    return hitch ? mix(4, 10, uniform(key, 1)) : mix(0.6, 1.4, uniform(key, 1));
}

} // namespace

double FrameSchedule::next() {
    const double whole = (rate_.uneven ? unevenLength(frame_++) : 1) / rate_.fps;
    const Instant start = now_;
    now_ = now_ + whole;
    return now_.nanos > end_.nanos ? secondsBetween(start, end_) : whole;
}

} // namespace driftless

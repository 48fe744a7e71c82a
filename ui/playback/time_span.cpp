#include "ui/playback/time_span.h"

#include "core/analysis/timing.h"
#include "core/math/instant.h"

namespace driftless {

TimeSpan::TimeSpan(const Effect& effect)
    : length_(std::min(std::max(showcaseSpan(effect), 1e-3), secondsOf(endOfTime))),
      cycle_(effect.loop && !effect.gravity ? std::min(effect.duration, length_) : 0) {}

void TimeSpan::reach(double time) {
    while (cycle_ == 0 && length_ < time)
        length_ *= 2;
}

double TimeSpan::folded(double time) const {
    if (cycle_ == 0 || time <= length_)
        return time;
    return length_ - cycle_ + std::fmod(time - length_, cycle_);
}

bool playsTheSame(const Effect& one, Effect other) {
    other.name = one.name;
    other.description = one.description;
    other.tags = one.tags;
    other.pixelsPerMeter = one.pixelsPerMeter;
    other.background = one.background;
    other.exportSettings = one.exportSettings;
    other.annotations = one.annotations;
    return one == other;
}

} // namespace driftless

#include "ui/timeline/loop_range.h"

#include "ui/document/document.h"
#include "ui/playback/cycle_clock.h"
#include "ui/playback/playback.h"

namespace driftless {

LoopRange::LoopRange(const Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    connect(&document, &Document::replaced, this, &LoopRange::clear);
    connect(&document, &Document::changed, this, [this] {
        if (times_)
            set(times_->min, times_->max);
    });
    connect(&playback, &Playback::frameChanged, this, &LoopRange::keepPlayheadInside);
}

void LoopRange::set(double one, double other) {
    const CycleClock clock(document_.effect());
    const double start = std::max(std::min(one, other), clock.earliest());
    const double end = std::min(std::max(one, other), clock.extent(playback_.span()));
    const std::optional<Range> times = start < end ? std::optional(Range(start, end)) : std::nullopt;
    if (std::exchange(times_, times) != times)
        emit changed();
}

void LoopRange::keepPlayheadInside() {
    if (!times_ || !playback_.isPlaying())
        return;
    constexpr double clockRounding = 1e-6; // s
    const CycleClock clock(document_.effect());
    const double time = clock.timelineTime(playback_.playhead());
    if (time < times_->min - clockRounding || time >= times_->max)
        playback_.seek(clock.clockAt(times_->min, playback_.playhead()));
}

} // namespace driftless

#include "ui/timeline/timeline_layout.h"

#include "ui/preview/round_numbers.h"

#include <cmath>

namespace driftless {

QRectF TimelineLayout::row(std::size_t index) const {
    return {0, rulerHeight + static_cast<double>(index) * rowHeight - scroll.y(),
            static_cast<double>(size.width()), rowHeight};
}

std::optional<std::size_t> TimelineLayout::rowAt(double y) const {
    if (y < rulerHeight)
        return std::nullopt;
    return static_cast<std::size_t>((y - rulerHeight + scroll.y()) / rowHeight);
}

double TimelineLayout::labelStep() const {
    constexpr double leastPixels = 60;
    const double least = leastPixels / pixelsPerSecond;
    return frameRate ? roundStepAbove(std::max(1.0, least * *frameRate)) / *frameRate : roundStepAbove(least);
}

double TimelineLayout::tickStep() const {
    return std::max(labelStep() / 10, frameRate ? 1 / *frameRate : 0);
}

double TimelineLayout::rounded(double time, bool snaps) const {
    if (!snaps || !frameRate)
        return roundedTo(time, snaps ? tickStep() : roundStepAbove(0.3 / pixelsPerSecond));
    // Down to the nanosecond, as an export takes its frames: what is put on a frame must not come just after
    // it.
    return std::floor(std::round(time * *frameRate) / *frameRate * 1e9 + 1e-3) / 1e9;
}

QString TimelineLayout::timeText(double time) const {
    return frameRate ? tr("frame %L1").arg(roundedTo(time * *frameRate, 0.01)) : tr("%L1 s").arg(time);
}

QRectF TimelineLayout::foldBox(std::size_t index, int depth) const {
    // Deeper rows share an indent, so that their names stay in view.
    constexpr int deepest = 6;
    return {2.0 + 12 * std::min(depth, deepest), row(index).top(), 16, rowHeight};
}

} // namespace driftless

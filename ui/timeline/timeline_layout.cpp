#include "ui/timeline/timeline_layout.h"

#include "ui/preview/round_numbers.h"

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
    return roundStepAbove(leastPixels / pixelsPerSecond);
}

} // namespace driftless

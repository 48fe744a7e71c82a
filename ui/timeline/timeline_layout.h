#pragma once

#include <QRectF>

#include <algorithm>
#include <optional>

namespace driftless {

/// Where times and rows fall in the timeline, in pixels. Times are the effect's own, from a cycle's start.
struct TimelineLayout {
    static constexpr int namesWidth = 150;
    static constexpr int rulerHeight = 30;
    static constexpr int loopBarHeight = 9; ///< the top of the ruler
    static constexpr int rowHeight = 24;
    static constexpr int inset = 12; ///< before time 0, so that a mark there is whole

    QSize size;
    double pixelsPerSecond = 100;
    QPoint scroll;

    double xOf(double time) const { return namesWidth + inset + time * pixelsPerSecond - scroll.x(); }
    /// Held just outside the view, where it is safe to draw with.
    double visibleXOf(double time) const {
        return std::clamp(xOf(time), namesWidth - 20.0, size.width() + 20.0);
    }
    double timeAt(double x) const { return (x + scroll.x() - namesWidth - inset) / pixelsPerSecond; }

    QRectF row(std::size_t index) const;
    /// It may be past the last emitter. None over the ruler.
    std::optional<std::size_t> rowAt(double y) const;
    QRect tracks() const {
        return {namesWidth, rulerHeight, size.width() - namesWidth, size.height() - rulerHeight};
    }

    /// Seconds between the ruler's numbers, and between its ticks, which are what drags snap to.
    double labelStep() const;
    double tickStep() const { return labelStep() / 10; }
};

} // namespace driftless

#pragma once

#include <QCoreApplication>
#include <QRectF>

#include <algorithm>
#include <optional>

namespace driftless {

/// Where times and rows fall in the timeline, in pixels. Times are the effect's own, from a cycle's start.
struct TimelineLayout {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelineLayout)

public:
    static constexpr int namesWidth = 230;
    static constexpr int rulerHeight = 30;
    static constexpr int loopBarHeight = 9; ///< the top of the ruler
    static constexpr int rowHeight = 24;
    static constexpr int inset = 12; ///< before time 0, so that a mark there is whole

    QSize size;
    double pixelsPerSecond = 100;
    QPoint scroll;
    std::optional<double> frameRate; ///< 1/s, while the ruler counts frames

    double xOf(double time) const { return namesWidth + inset + time * pixelsPerSecond - scroll.x(); }
    /// Held just outside the view, where it is safe to draw with.
    double visibleXOf(double time) const {
        return std::clamp(xOf(time), namesWidth - 20.0, size.width() + 20.0);
    }
    double timeAt(double x) const { return (x + scroll.x() - namesWidth - inset) / pixelsPerSecond; }

    QRectF row(std::size_t index) const;
    /// It may be past the last one. None over the ruler.
    std::optional<std::size_t> rowAt(double y) const;
    QRect tracks() const {
        return {namesWidth, rulerHeight, size.width() - namesWidth, size.height() - rulerHeight};
    }

    // The buttons among a row's names.
    QRectF foldBox(std::size_t index, int depth) const;
    QRectF soloBox(std::size_t index) const { return hideBox(index).translated(-20, 0); }
    QRectF hideBox(std::size_t index) const { return {namesWidth - 24, row(index).top(), 20, rowHeight}; }

    /// Seconds between the ruler's numbers, and between its ticks.
    double labelStep() const;
    double tickStep() const;
    /// What drags snap to: a frame, or else a tick.
    double snapStep() const { return frameRate ? 1 / *frameRate : tickStep(); }
    /// To the nearest `snapStep`, or else only to what a pixel can tell apart.
    double rounded(double time, bool snaps) const;
    /// In seconds or in frames, as the ruler counts.
    QString timeText(double time) const;
};

} // namespace driftless

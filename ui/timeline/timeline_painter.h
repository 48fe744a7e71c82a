#pragma once

#include "ui/timeline/timeline_parts.h"

class QPainter;

namespace driftless {

class Document;
struct ThemeColors;

/// Draws the timeline. Only the rows and the times in view cost anything.
class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelinePainter)

public:
    TimelinePainter(QPainter& painter, const Document& document, const TimelineLayout& layout);

    /// All but the playhead and the readout.
    void sheet(std::optional<TimelinePart> lit, std::optional<Range> loop);
    void playhead(double time);
    void readout(QPointF beside, const QString& text);

private:
    void ruler();
    void cycleBar(bool repeatsAll);
    void loopRange(Range times);
    void name(std::size_t row);
    void track(std::size_t row);
    void window(std::size_t row, const QColor& color);
    void burst(std::size_t row, std::size_t index, const QColor& color);
    void pathKeys(std::size_t row);
    void diamond(QPointF center, double radius);
    QColor rowColor(std::size_t row) const;
    QString sourceOf(const Emitter& emitter) const;

    QPainter& painter_;
    const Document& document_;
    const Effect& effect_;
    const TimelineLayout& layout_;
    const ThemeColors& colors_;
    std::optional<TimelinePart> lit_;
};

} // namespace driftless

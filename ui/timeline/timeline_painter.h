#pragma once

#include "ui/timeline/timeline_model.h"
#include "ui/timeline/timeline_parts.h"

class QPainter;

namespace driftless {

struct ThemeColors;

/// Draws the timeline. Only the rows and the times in view cost anything.
class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelinePainter)

public:
    TimelinePainter(QPainter& painter, const TimelineModel& model);

    /// How far the playhead's mark reaches to either side, in pixels.
    static constexpr int playheadReach = 32;

    /// All but the playhead, the rubber band and the readout.
    void sheet(const std::optional<TimelinePart>& lit, const std::optional<KeyGrip>& litGrip,
               std::optional<Range> loop);
    void rubberBand(const QRectF& box);
    void playhead(double time);
    void readout(QPointF beside, const QString& text);

private:
    void ruler();
    void cycleBar(bool repeatsAll);
    void loopRange(Range times);
    void name(std::size_t index);
    void switches(std::size_t index);
    void item(std::size_t index);
    void bar(std::size_t index, Range times, bool isSolid);
    void rateProfile(const Curve& rate, const QRectF& box, Range times, const QColor& color);
    void lifeLine(std::size_t index, const TimelinePart& line, double start);
    void burst(std::size_t index, std::size_t burstIndex);
    void pathKeys(std::size_t index);
    void foldedKeys(std::size_t index);
    void diamond(QPointF center, double radius);
    QColor rowColor(std::size_t index) const;
    bool isEnabled(Selection item) const;
    bool isShown(Selection item) const;
    QString labelOf(const TimelineRow& row) const;
    QString sourceOf(const Emitter& emitter) const;

    QPainter& painter_;
    const TimelineModel& model_;
    const std::vector<TimelineRow>& rows_;
    const Document& document_;
    const Effect& effect_;
    const TimelineLayout& layout_;
    const ThemeColors& colors_;
    std::optional<TimelinePart> lit_;
};

} // namespace driftless

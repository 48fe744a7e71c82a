#pragma once

#include "ui/preview/edit_gesture.h"
#include "ui/timeline/loop_range.h"
#include "ui/timeline/timeline_parts.h"

#include <QAbstractScrollArea>
#include <QPixmap>

namespace driftless {

class Playback;

/// The ruler and a row for each emitter, and all that the mouse and the keys do on them.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Document& document, Playback& playback, QWidget* parent = nullptr);

    const TimelineLayout& timelineLayout() const { return layout_; }
    const LoopRange& loopRange() const { return loopRange_; }
    void setSnaps(bool snaps) { snaps_ = snaps; }
    /// Keeps the time at `x` where it is. It never shows less than everything.
    void zoomAt(double x, double factor);
    void zoomBy(double factor) { zoomAt(layout_.visibleXOf(playheadTime()), factor); }
    void addBurstAtPlayhead();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        TimelinePart part;
        double startX = 0;
        std::shared_ptr<const Effect> before;
        std::unique_ptr<EditGesture> gesture;
        bool moved = false;
    };
    struct Scrub {
        double startClock = 0;
        bool resumes = false;
    };

    double playheadTime() const;
    double extent() const;
    void layOut();
    void redraw();
    void takeDocument();
    void takeSelection();
    void takeTime();

    std::optional<std::size_t> emitterAt(QPointF point) const;
    double snapped(double time, Qt::KeyboardModifiers modifiers) const;
    void hover(std::optional<QPointF> point);
    void dragTo(const QMouseEvent& event);
    void scrubTo(double x);
    void startLoopDrag(const QMouseEvent& event);
    void endDrag();
    bool takesKey(int key) const;
    void addBurst(std::size_t emitter, double time);
    void remove(TimelinePart part);

    Document& document_;
    Playback& playback_;
    LoopRange loopRange_;
    TimelineLayout layout_;
    double zoom_ = 1;
    double extent_ = 1; ///< s
    bool snaps_ = true;
    QPixmap sheet_; ///< null while it is stale
    int playheadX_ = 0;
    std::optional<QPointF> pointer_;
    std::optional<TimelinePart> hovered_;
    std::optional<TimelinePart> chosen_; ///< the last one clicked, which Delete removes
    std::optional<Drag> drag_;
    std::optional<Scrub> scrub_;
    std::optional<double> loopAnchor_; ///< the end of the loop range that stays while the other is dragged
};

} // namespace driftless

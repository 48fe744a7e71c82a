#pragma once

#include "ui/timeline/loop_range.h"
#include "ui/timeline/timeline_drag.h"

#include <QAbstractScrollArea>
#include <QPixmap>

class QMenu;

namespace driftless {

class Playback;

/// The ruler, and rows of items and their tracks or else the tracks' curves. timeline_mouse.cpp has what the
/// left button does on them.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Document& document, Playback& playback, QWidget* parent = nullptr);

    const TimelineLayout& timelineLayout() const { return layout_; }
    TimelineModel& model() { return model_; }
    const LoopRange& loopRange() const { return loopRange_; }
    /// Gives the selected keys a ready ease.
    QMenu& easeMenu() const { return *easeMenu_; }
    void setSnaps(bool snaps) { snaps_ = snaps; }
    /// In the frames of an export, in place of seconds.
    void setCountsFrames(bool counts);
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
    /// What lies under a point.
    struct Target {
        std::optional<TimelinePart> part;
        std::optional<KeyGrip> grip;
        std::optional<TimelineRow> row;

        bool isHeld() const { return part || grip; }
        bool isKey() const { return grip && grip->kind == KeyGrip::Kind::Key; }
        bool isEmitterRow() const { return row && !row->track && row->item.kind == ItemKind::Emitter; }
    };
    /// It becomes a click, a drag of what it holds, or a rubber band.
    struct Press {
        QPointF point;
        Target target;
        KeySet keysBefore;
        bool adds = false; ///< to what is selected
        bool moved = false;
    };
    struct Scrub {
        double startClock = 0;
        double end = 0; ///< s; the span may grow meanwhile
        bool resumes = false;
    };

    double playheadTime() const;
    double extent() const;
    void layOut();
    void redraw();
    void takeDocument();
    void takeSelection();
    void takeTime();
    void fillEaseMenu();
    /// Empty for a key that is left to the window.
    std::function<void()> commandFor(const QKeyEvent& key);
    void pasteAtPlayhead();
    void addBurst(std::size_t emitter, double time);
    void remove(TimelinePart part);

    Target targetAt(QPointF point) const;
    bool snapsWith(Qt::KeyboardModifiers modifiers) const;
    double snappedTimeAt(double x, Qt::KeyboardModifiers modifiers) const;
    void hover(std::optional<QPointF> point);
    bool pressRowButton(QPointF point);
    void pressRuler(const QMouseEvent& event);
    void include(const Target& target);
    void click(const Target& target, Qt::KeyboardModifiers modifiers);
    void clickKey(const KeyAddress& key, Qt::KeyboardModifiers modifiers);
    void clickTrack(const TrackAddress& track, Qt::KeyboardModifiers modifiers);
    void dragTo(const QMouseEvent& event);
    std::optional<QRectF> rubberBand() const;
    KeySet keysInBand() const;
    void selectRowsInBand();
    void scrubTo(const QMouseEvent& event);
    void endPress();

    Document& document_;
    Playback& playback_;
    LoopRange loopRange_;
    TimelineLayout layout_;
    TimelineModel model_;
    QMenu* easeMenu_;
    double zoom_ = 1;
    double extent_ = 1; ///< s
    bool snaps_ = true;
    bool countsFrames_ = false;
    QPixmap sheet_; ///< null while it is stale
    int playheadX_ = 0;
    std::optional<QPointF> pointer_;
    Target hovered_;
    std::optional<TimelinePart> chosen_; ///< the last one clicked, which Delete removes
    std::optional<Press> press_;
    std::unique_ptr<TimelineDrag> drag_;
    std::optional<Scrub> scrub_;
    std::optional<double> loopAnchor_; ///< the end of the loop range that stays while the other is dragged
};

} // namespace driftless

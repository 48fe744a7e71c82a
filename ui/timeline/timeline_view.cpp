#include "ui/timeline/timeline_view.h"

#include "ui/playback/playback.h"
#include "ui/preview/round_numbers.h"
#include "ui/style/theme.h"
#include "ui/timeline/cycle_clock.h"
#include "ui/timeline/timeline_painter.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace driftless {
namespace {

/// The ruler runs on past the end, so that the end can be dragged out.
constexpr double roomToLengthen = 1.06;

} // namespace

TimelineView::TimelineView(Document& document, Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), document_(document), playback_(playback), loopRange_(document, playback) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(TimelineLayout::rowHeight);
    horizontalScrollBar()->setSingleStep(TimelineLayout::rowHeight);
    connect(&document, &Document::replaced, this, [this] { zoom_ = 1; });
    connect(&document, &Document::changed, this, &TimelineView::takeDocument);
    connect(&document, &Document::selectionChanged, this, &TimelineView::takeSelection);
    connect(&document, &Document::visibilityChanged, this, &TimelineView::redraw);
    connect(&loopRange_, &LoopRange::changed, this, &TimelineView::redraw);
    connect(&Theme::instance(), &Theme::changed, this, &TimelineView::redraw);
    connect(&playback, &Playback::timeChanged, this, &TimelineView::takeTime);
}

double TimelineView::playheadTime() const {
    return CycleClock(document_.effect()).timelineTime(playback_.playhead());
}

double TimelineView::extent() const {
    return CycleClock(document_.effect()).extent(playback_.span()) * roomToLengthen;
}

void TimelineView::layOut() {
    // The scale holds still under a drag, even one that changes the duration.
    if (!drag_)
        extent_ = extent();
    layout_.size = viewport()->size();
    const QRect tracks = layout_.tracks();
    const int width = std::max(1, tracks.width() - TimelineLayout::inset);
    layout_.pixelsPerSecond = width * zoom_ / extent_;
    horizontalScrollBar()->setPageStep(width);
    horizontalScrollBar()->setRange(0, qRound(width * (zoom_ - 1)));
    const int rows = static_cast<int>(document_.effect().emitters.size());
    verticalScrollBar()->setPageStep(tracks.height());
    verticalScrollBar()->setRange(0, rows * TimelineLayout::rowHeight - tracks.height());
    redraw();
}

void TimelineView::redraw() {
    sheet_ = {};
    viewport()->update();
}

void TimelineView::takeDocument() {
    hovered_.reset();
    if (!drag_)
        chosen_.reset();
    else if (drag_->gesture->isCutShort())
        endDrag();
    layOut();
}

void TimelineView::takeSelection() {
    const Selection selection = document_.selection();
    if (selection.kind == ItemKind::Emitter) {
        const QRect row = layout_.row(selection.index).toRect();
        const QRect tracks = layout_.tracks();
        const int excess = std::min(std::max(0, row.bottom() - tracks.bottom()), row.top() - tracks.top());
        verticalScrollBar()->setValue(layout_.scroll.y() + excess);
    }
    chosen_.reset();
    redraw();
}

void TimelineView::takeTime() {
    constexpr int reach = 7; // pixels to either side of the playhead
    if (!drag_ && !scrub_ && !loopAnchor_ && extent_ != extent())
        layOut();
    const int x = qRound(layout_.visibleXOf(playheadTime()));
    if (x == playheadX_)
        return;
    for (const int column : {std::exchange(playheadX_, x), x})
        viewport()->update(column - reach, 0, 2 * reach + 1, layout_.size.height());
}

void TimelineView::zoomAt(double x, double factor) {
    constexpr double mostZoom = 10'000;
    const double held = layout_.timeAt(x);
    zoom_ = std::clamp(zoom_ * factor, 1.0, mostZoom);
    layOut();
    horizontalScrollBar()->setValue(layout_.scroll.x() + qRound(layout_.xOf(held) - x));
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF();
    if (sheet_.isNull() || sheet_.devicePixelRatio() != ratio) {
        sheet_ = QPixmap(layout_.size * ratio + QSize(1, 1));
        sheet_.setDevicePixelRatio(ratio);
        sheet_.fill(Theme::instance().colors().panel);
        QPainter painter(&sheet_);
        painter.setFont(font());
        TimelinePainter(painter, document_, layout_).sheet(hovered_ ? hovered_ : chosen_, loopRange_.times());
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, sheet_);
    TimelinePainter overlay(painter, document_, layout_);
    playheadX_ = qRound(layout_.visibleXOf(playheadTime()));
    overlay.playhead(playheadTime());
    if (const std::optional<TimelinePart> part = drag_ ? drag_->part : hovered_; part && pointer_)
        overlay.readout(*pointer_, part->description(document_.effect()));
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    hovered_.reset();
    redraw();
}

std::optional<std::size_t> TimelineView::emitterAt(QPointF point) const {
    const std::optional<std::size_t> row = layout_.rowAt(point.y());
    return row < document_.effect().emitters.size() ? row : std::nullopt;
}

double TimelineView::snapped(double time, Qt::KeyboardModifiers modifiers) const {
    const bool snaps = snaps_ != modifiers.testFlag(Qt::ControlModifier);
    return roundedTo(time, snaps ? layout_.tickStep() : roundStepAbove(0.3 / layout_.pixelsPerSecond));
}

void TimelineView::hover(std::optional<QPointF> point) {
    using enum TimelinePart::Kind;
    pointer_ = point;
    const std::optional<TimelinePart> part =
        point ? TimelinePart::at(document_.effect(), layout_, *point) : std::nullopt;
    if (std::exchange(hovered_, part) != part)
        redraw();
    else if (part)
        viewport()->update();
    const bool isEdge =
        part && (part->kind == CycleEnd || part->kind == WindowStart || part->kind == WindowEnd);
    viewport()->setCursor(isEdge ? Qt::SizeHorCursor : part ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position();
    hover(point);
    const std::optional<TimelinePart> part = hovered_;
    if (const std::optional<std::size_t> emitter = emitterAt(point))
        document_.select({ItemKind::Emitter, *emitter});
    chosen_ = part;
    if (part) {
        drag_ = {*part, point.x(), document_.sharedEffect(),
                 std::make_unique<EditGesture>(document_, tr("Drag %1").arg(part->name()))};
    } else if (point.x() >= TimelineLayout::namesWidth && !layout_.rowAt(point.y()) &&
               (point.y() < TimelineLayout::loopBarHeight ||
                event->modifiers().testFlag(Qt::ShiftModifier))) {
        startLoopDrag(*event);
    } else if (point.x() >= TimelineLayout::namesWidth && !emitterAt(point)) {
        scrub_ = {playback_.playhead(), playback_.isPlaying()};
        playback_.pause();
        scrubTo(point.x());
    }
    redraw();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_)
        dragTo(*event);
    else if (scrub_)
        scrubTo(event->position().x());
    else if (loopAnchor_)
        loopRange_.set(*loopAnchor_, snapped(layout_.timeAt(event->position().x()), event->modifiers()));
    else
        hover(event->position());
}

void TimelineView::startLoopDrag(const QMouseEvent& event) {
    const double x = event.position().x();
    const auto isNear = [&](double time) { return std::abs(layout_.xOf(time) - x) < 6; };
    if (const std::optional<Range> times = loopRange_.times();
        times && (isNear(times->min) || isNear(times->max))) {
        loopAnchor_ = isNear(times->max) ? times->min : times->max;
    } else {
        loopAnchor_ = snapped(layout_.timeAt(x), event.modifiers());
        loopRange_.clear();
    }
}

void TimelineView::dragTo(const QMouseEvent& event) {
    constexpr double clickSlack = 3; // pixels
    pointer_ = event.position();
    const double run = event.position().x() - drag_->startX;
    drag_->moved |= std::abs(run) > clickSlack;
    if (!drag_->moved)
        return;
    const Effect& before = *drag_->before;
    const double time =
        snapped(drag_->part.timeIn(before) + run / layout_.pixelsPerSecond, event.modifiers());
    drag_->gesture->apply(
        [&](Effect& effect) { drag_->part.moveTo(effect, before, time, layout_.tickStep()); });
    viewport()->update();
}

void TimelineView::scrubTo(double x) {
    playback_.seek(CycleClock(document_.effect())
                       .clockAt(std::min(layout_.timeAt(x), extent_ / roomToLengthen), scrub_->startClock));
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (scrub_)
        playback_.setPlaying(scrub_->resumes);
    scrub_.reset();
    loopAnchor_.reset();
    drag_.reset();
    layOut();
    hover(event->position());
}

void TimelineView::endDrag() {
    drag_.reset();
    chosen_.reset();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const std::optional<std::size_t> emitter = emitterAt(point);
    hover(point);
    if (event->button() != Qt::LeftButton || !emitter || point.x() < TimelineLayout::namesWidth)
        mousePressEvent(event);
    else if (hovered_ && hovered_->isRemovable())
        remove(*hovered_);
    else
        addBurst(*emitter, snapped(layout_.timeAt(point.x()), event->modifiers()));
}

void TimelineView::addBurstAtPlayhead() {
    if (document_.selection().kind == ItemKind::Emitter)
        addBurst(document_.selection().index, snapped(playheadTime(), {}));
}

void TimelineView::addBurst(std::size_t emitter, double time) {
    document_.edit(
        tr("Add Burst"),
        [&](Effect& effect) {
            std::vector<Burst>& bursts = effect.emitters[emitter].emission.bursts;
            bursts.push_back({.count = bursts.empty() ? Burst().count : bursts.back().count});
            const TimelinePart added{TimelinePart::Kind::Burst, emitter, bursts.size() - 1};
            added.moveTo(effect, effect, time, layout_.tickStep());
        },
        Selection{ItemKind::Emitter, emitter});
}

void TimelineView::remove(TimelinePart part) {
    document_.edit(tr("Delete %1").arg(part.name()), [part](Effect& effect) { part.removeFrom(effect); });
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    constexpr double doublingAngle = 360; // three notches
    if (event->modifiers().testFlag(Qt::ControlModifier) || !layout_.rowAt(event->position().y()))
        zoomAt(event->position().x(), std::exp2(event->angleDelta().y() / doublingAngle));
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(layout_.scroll.x() - event->angleDelta().y());
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool TimelineView::takesKey(int key) const {
    if (drag_)
        return key == Qt::Key_Escape;
    return (key == Qt::Key_Delete || key == Qt::Key_Backspace) && chosen_ && chosen_->isRemovable();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (!takesKey(event->key())) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (drag_) {
        drag_->gesture->revert();
        endDrag();
        layOut();
    } else {
        remove(*chosen_);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<std::size_t> emitter = emitterAt(event->pos());
    if (!emitter || drag_)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document_, &Document::changed, menu, &QMenu::close);
    const double time = snapped(layout_.timeAt(event->x()), {});
    menu->addAction(tr("Add Burst Here"), this, [this, emitter, time] { addBurst(*emitter, time); });
    if (const auto part = TimelinePart::at(document_.effect(), layout_, event->pos());
        part && part->isRemovable())
        menu->addAction(tr("Delete %1").arg(part->name()), this, [this, part] { remove(*part); });
    menu->popup(event->globalPos());
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QAbstractScrollArea::event(event);
    event->setAccepted(takesKey(static_cast<QKeyEvent*>(event)->key()));
    return event->isAccepted();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !drag_)
        hover({});
    if (event->type() == QEvent::ToolTip && !hovered_) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tr("Drag to scrub.\nDrag along the top, or with Shift, to repeat only a "
                               "part.\nClick the top to play it all again.");
        QToolTip::showText(help->globalPos(), layout_.rowAt(help->y()) ? QString() : tip, this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace driftless

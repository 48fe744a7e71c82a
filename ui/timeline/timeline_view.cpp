#include "ui/timeline/timeline_view.h"

#include "core/effect/driven_properties.h"
#include "core/exchange/export/export_plan.h"
#include "ui/playback/cycle_clock.h"
#include "ui/playback/playback.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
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

double exportedFrameRate(const Effect& effect) {
    if (effect.exportSettings.frames)
        if (const Result<ExportPlan> plan = planExport(effect))
            return plan->frameRate();
    return effect.exportSettings.frameRate;
}

const Field& easeField() {
    const Table* table = &effectTable();
    for (const std::string_view key : {"emitters", "tracks", "keys"})
        table = &std::ranges::find(*table, key, &Field::key)->table;
    return *fieldOfProperty(*table, "ease");
}

} // namespace

TimelineView::TimelineView(Document& document, Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), document_(document), playback_(playback), loopRange_(document, playback),
      model_(document, layout_), easeMenu_(new QMenu(tr("Ease"), this)) {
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
    connect(&model_, &TimelineModel::changed, this, &TimelineView::layOut);
    connect(&model_, &TimelineModel::refused, this, [this](const QString& reason) {
        QToolTip::showText(mapToGlobal(layout_.tracks().topLeft()), plainToolTip(reason), this);
    });
    fillEaseMenu();
}

void TimelineView::fillEaseMenu() {
    const std::vector<Choice>& choices = easeField().choices;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto ease = static_cast<Ease>(index);
        QAction* action = easeMenu_->addAction(translated(choices[index].label), this,
                                               [this, ease] { model_.easeSelectedKeys(ease); });
        action->setObjectName("ease-" + toQString(choices[index].key));
        action->setCheckable(true);
        connect(easeMenu_, &QMenu::aboutToShow, action, [this, action, ease] {
            action->setChecked(std::ranges::all_of(model_.keys(), [&](const KeyAddress& key) {
                return key.in(model_.effect()).ease == ease && !key.in(model_.effect()).slopes;
            }));
        });
    }
}

void TimelineView::setCountsFrames(bool counts) {
    countsFrames_ = counts;
    layOut();
}

double TimelineView::playheadTime() const {
    return CycleClock(document_.effect()).timelineTime(playback_.playhead());
}

double TimelineView::extent() const {
    // Keys past the end must stay within reach, but a stray one must not shrink all the rest to nothing.
    constexpr double mostOverhang = 4;
    const double played = CycleClock(document_.effect()).extent(playback_.span());
    return std::clamp(model_.rows().latestTime(), played, mostOverhang * played) * roomToLengthen;
}

void TimelineView::layOut() {
    layout_.size = viewport()->size();
    model_.update();
    hovered_ = {};
    easeMenu_->menuAction()->setEnabled(!model_.keys().empty());
    layout_.frameRate = countsFrames_ ? std::optional(exportedFrameRate(model_.effect())) : std::nullopt;
    // The scale holds still under a drag, even one that changes the duration.
    if (!press_)
        extent_ = extent();
    const QRect tracks = layout_.tracks();
    const int width = std::max(1, tracks.width() - TimelineLayout::inset);
    layout_.pixelsPerSecond = width * zoom_ / extent_;
    horizontalScrollBar()->setPageStep(width);
    horizontalScrollBar()->setRange(0, qRound(width * (zoom_ - 1)));
    const int rows = static_cast<int>(model_.rows().all().size());
    verticalScrollBar()->setPageStep(tracks.height());
    verticalScrollBar()->setRange(0, rows * TimelineLayout::rowHeight - tracks.height());
    redraw();
}

void TimelineView::redraw() {
    sheet_ = {};
    viewport()->update();
}

void TimelineView::takeDocument() {
    if (!drag_ || drag_->isCutShort()) {
        endPress();
        chosen_.reset();
    }
    layOut();
}

void TimelineView::takeSelection() {
    chosen_.reset();
    layOut();
    if (const std::optional<std::size_t> index = model_.rows().indexOf(document_.selection());
        index && !press_) {
        const QRect row = layout_.row(*index).toRect();
        const QRect tracks = layout_.tracks();
        const int excess = std::min(std::max(0, row.bottom() - tracks.bottom()), row.top() - tracks.top());
        verticalScrollBar()->setValue(layout_.scroll.y() + excess);
    }
}

void TimelineView::takeTime() {
    constexpr int reach = TimelinePainter::playheadReach;
    if (!press_ && !scrub_ && !loopAnchor_ && extent_ != extent())
        layOut();
    const int x = qRound(layout_.visibleXOf(playheadTime()));
    if (x == playheadX_ && !countsFrames_)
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
        TimelinePainter(painter, model_)
            .sheet(hovered_.part ? hovered_.part : chosen_, hovered_.grip, loopRange_.times());
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, sheet_);
    TimelinePainter overlay(painter, model_);
    playheadX_ = qRound(layout_.visibleXOf(playheadTime()));
    overlay.playhead(playheadTime());
    if (const std::optional<QRectF> band = rubberBand())
        overlay.rubberBand(*band);
    const QString readout = drag_           ? drag_->readout()
                            : hovered_.part ? hovered_.part->description(model_.effect())
                            : hovered_.grip ? TimelineDrag::describe(model_, *hovered_.grip)
                                            : QString();
    if (pointer_ && !readout.isEmpty())
        overlay.readout(*pointer_, readout);
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    model_.update();
    hovered_ = {};
    redraw();
}

void TimelineView::pasteAtPlayhead() {
    model_.pasteKeys(layout_.rounded(playheadTime(), snaps_ && countsFrames_));
}

void TimelineView::addBurstAtPlayhead() {
    if (document_.selection().kind == ItemKind::Emitter)
        addBurst(document_.selection().index, layout_.rounded(playheadTime(), snaps_));
}

void TimelineView::addBurst(std::size_t emitter, double time) {
    document_.edit(
        tr("Add Burst"),
        [&](Effect& effect) {
            std::vector<Burst>& bursts = effect.emitters[emitter].emission.bursts;
            bursts.push_back({.count = bursts.empty() ? Burst().count : bursts.back().count});
            const TimelinePart added{
                TimelinePart::Kind::Burst, {ItemKind::Emitter, emitter}, bursts.size() - 1};
            added.moveTo(effect, time, layout_.snapStep());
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

std::function<void()> TimelineView::commandFor(const QKeyEvent& key) {
    if (press_) {
        if (key.key() != Qt::Key_Escape)
            return {};
        return [this] {
            if (drag_)
                drag_->revert();
            endPress();
            chosen_.reset();
            layOut();
        };
    }
    const bool deletes = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (deletes && chosen_ && chosen_->isRemovable())
        return [this] { remove(*chosen_); };
    if (key.matches(QKeySequence::SelectAll))
        return [this] { model_.selectAllKeys(); };
    if (key.matches(QKeySequence::Paste) && model_.canPaste())
        return [this] { pasteAtPlayhead(); };
    const bool cuts = key.matches(QKeySequence::Cut);
    const bool copies = cuts || key.matches(QKeySequence::Copy);
    if (model_.keys().empty() || (!copies && !deletes))
        return {};
    return [this, copies, removes = cuts || deletes] {
        if (copies)
            model_.copyKeys();
        if (removes)
            model_.removeSelectedKeys();
    };
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> command = commandFor(*event))
        command();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    if (press_ || !layout_.tracks().contains(event->pos()))
        return;
    const Target target = targetAt(event->pos());
    if (target.isKey())
        include(target);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document_, &Document::changed, menu, &QMenu::close);
    const double time = snappedTimeAt(event->x(), {});
    if (target.isEmitterRow())
        menu->addAction(tr("Add Burst Here"), this,
                        [this, emitter = target.row->item.index, time] { addBurst(emitter, time); });
    if (target.part && target.part->isRemovable())
        menu->addAction(tr("Delete %1").arg(target.part->name()), this,
                        [this, part = *target.part] { remove(part); });
    if (const KeyLane* lane = model_.sheet().laneAt(event->pos()); lane && !target.isKey())
        menu->addAction(tr("Add Key Here"), this,
                        [this, track = lane->track, time] { model_.addKey(track, time); });
    menu->addSeparator();
    if (!model_.keys().empty()) {
        menu->addMenu(easeMenu_);
        menu->addAction(tr("Copy Keys"), &model_, &TimelineModel::copyKeys);
        menu->addAction(tr("Delete Keys"), &model_, &TimelineModel::removeSelectedKeys);
    }
    menu->addAction(tr("Paste Keys at the Playhead"), this, &TimelineView::pasteAtPlayhead)
        ->setEnabled(model_.canPaste());
    menu->popup(event->globalPos());
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QAbstractScrollArea::event(event);
    event->setAccepted(commandFor(*static_cast<QKeyEvent*>(event)) != nullptr);
    return event->isAccepted();
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !press_)
        hover({});
    if (event->type() == QEvent::ToolTip && !hovered_.isHeld()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<TimelineRow> row = targetAt(help->pos()).row;
        const std::optional<std::size_t> index = layout_.rowAt(help->y());
        QString tip;
        if (!index)
            tip = tr("Drag to scrub.\nDrag along the top, or with Shift, to repeat only a "
                     "part.\nClick the top to play it all again.");
        else if (row && row->track && help->x() < TimelineLayout::namesWidth)
            tip = plainToolTip(row->track->labelIn(model_.effect()));
        else if (row && row->hasSwitches() && layout_.soloBox(*index).contains(help->pos()))
            tip = tr("Solo: show only this in the preview");
        else if (row && row->hasSwitches() && layout_.hideBox(*index).contains(help->pos()))
            tip = tr("Hide in the preview. Exports still include it.");
        QToolTip::showText(help->globalPos(), tip, this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace driftless

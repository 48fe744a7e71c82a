#include "ui/playback/cycle_clock.h"
#include "ui/playback/playback.h"
#include "ui/timeline/timeline_view.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace driftless {

TimelineView::Target TimelineView::targetAt(QPointF point) const {
    const std::optional<std::size_t> index = layout_.rowAt(point.y());
    const bool isOnCurves = model_.showsCurves() && index && point.x() >= TimelineLayout::namesWidth;
    Target target{.grip = model_.sheet().gripAt(point)};
    if (!isOnCurves && !target.grip)
        target.part = TimelinePart::at(model_.effect(), layout_, model_.rows(), point);
    if (!isOnCurves && index && *index < model_.rows().all().size())
        target.row = model_.rows().all()[*index];
    return target;
}

bool TimelineView::snapsWith(Qt::KeyboardModifiers modifiers) const {
    return snaps_ != modifiers.testFlag(Qt::ControlModifier);
}

double TimelineView::snappedTimeAt(double x, Qt::KeyboardModifiers modifiers) const {
    return layout_.rounded(layout_.timeAt(x), snapsWith(modifiers));
}

void TimelineView::hover(std::optional<QPointF> point) {
    pointer_ = point;
    const Target before = std::exchange(hovered_, point ? targetAt(*point) : Target());
    if (before.part != hovered_.part || before.grip != hovered_.grip)
        redraw();
    else if (hovered_.isHeld())
        viewport()->update();
    Qt::CursorShape cursor = hovered_.isHeld() ? Qt::PointingHandCursor : Qt::ArrowCursor;
    if (hovered_.grip && hovered_.grip->isTangent())
        cursor = Qt::SizeVerCursor;
    else if (hovered_.part ? hovered_.part->isEdge() : hovered_.grip && !hovered_.isKey())
        cursor = Qt::SizeHorCursor;
    viewport()->setCursor(cursor);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton)
        return;
    endPress();
    if (pressRowButton(point))
        return;
    const Target target = targetAt(point);
    if (!layout_.rowAt(point.y()) && !target.part)
        return pressRuler(*event);
    // Ctrl and Shift mean one thing in a click and another in a drag, so with them the selection must wait.
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    press_ = {point, target, model_.keys(), adds};
    if (!adds)
        include(target);
    hover(point);
}

bool TimelineView::pressRowButton(QPointF point) {
    const std::optional<TimelineRow> row = targetAt(point).row;
    if (!row)
        return false;
    const std::size_t index = *layout_.rowAt(point.y());
    if (row->canFold && layout_.foldBox(index, row->depth).contains(point))
        model_.toggleFold(row->item);
    else if (row->hasSwitches() && layout_.soloBox(index).contains(point))
        document_.setSoloed(row->item, !document_.isSoloed(row->item));
    else if (row->hasSwitches() && layout_.hideBox(index).contains(point))
        document_.setHidden(row->item, !document_.isHidden(row->item));
    else
        return false;
    return true;
}

void TimelineView::pressRuler(const QMouseEvent& event) {
    const double x = event.position().x();
    if (x < TimelineLayout::namesWidth)
        return;
    if (event.position().y() >= TimelineLayout::loopBarHeight &&
        !event.modifiers().testFlag(Qt::ShiftModifier)) {
        scrub_ = {playback_.playhead(), CycleClock(document_.effect()).extent(playback_.span()),
                  playback_.isPlaying()};
        playback_.pause();
        scrubTo(event);
        return;
    }
    const auto isNear = [&](double time) { return std::abs(layout_.xOf(time) - x) < 6; };
    if (const std::optional<Range> times = loopRange_.times();
        times && (isNear(times->min) || isNear(times->max))) {
        loopAnchor_ = isNear(times->max) ? times->min : times->max;
    } else {
        loopAnchor_ = snappedTimeAt(x, event.modifiers());
        loopRange_.clear();
    }
}

/// Selects what is about to be dragged, unless it is among the selected already.
void TimelineView::include(const Target& target) {
    if (target.isKey() && !model_.keys().contains(target.grip->key))
        model_.selectKeys({target.grip->key});
    if (target.part && target.row) {
        model_.clearTracksAndKeys();
        if (!document_.isSelected(target.row->item))
            document_.select(target.row->item);
    }
    chosen_ = target.part;
}

void TimelineView::click(const Target& target, Qt::KeyboardModifiers modifiers) {
    const bool toggles = modifiers.testFlag(Qt::ControlModifier);
    const bool extends = modifiers.testFlag(Qt::ShiftModifier);
    if (target.isKey())
        return clickKey(target.grip->key, modifiers);
    if (target.grip || (target.part && !target.row))
        return;
    if (target.row && target.row->track && press_->point.x() < TimelineLayout::namesWidth)
        return clickTrack(*target.row->track, modifiers);
    if (!target.row || target.row->track) {
        if (!toggles && !extends)
            model_.selectKeys({});
        return;
    }
    model_.clearTracksAndKeys();
    if (toggles)
        document_.toggleSelected(target.row->item);
    else if (extends)
        document_.selectRange(target.row->item, model_.rows().items());
    else
        document_.select(target.row->item);
    chosen_ = target.part;
}

void TimelineView::clickKey(const KeyAddress& key, Qt::KeyboardModifiers modifiers) {
    KeySet keys = model_.keys();
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (keys.erase(key) == 0)
            keys.insert(key);
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !keys.empty()) {
        // All the keys of these tracks over the time that the selection now covers.
        keys.insert(key);
        const Range span = playedSpanOf(model_.effect(), keys);
        for (const TrackAddress& track : tracksOfKeys(keys))
            for (KeyAddress other{track}; other.index < track.in(model_.effect()).keys.size(); ++other.index)
                if (const double time = other.playedTimeIn(model_.effect());
                    time >= span.min && time <= span.max)
                    keys.insert(other);
    } else {
        keys = {key};
    }
    model_.selectKeys(std::move(keys));
}

void TimelineView::clickTrack(const TrackAddress& track, Qt::KeyboardModifiers modifiers) {
    std::set<TrackAddress> tracks = model_.tracks();
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (tracks.erase(track) == 0)
            tracks.insert(track);
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        // From the first of these rows to the last.
        tracks.insert(track);
        std::size_t left = tracks.size();
        bool isWithin = false;
        for (const TimelineRow& row : model_.rows().all()) {
            if (row.track && tracks.contains(*row.track))
                isWithin = --left > 0;
            else if (row.track && isWithin)
                tracks.insert(*row.track);
        }
    } else {
        tracks = {track};
    }
    model_.selectTracks(tracks);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (press_)
        dragTo(*event);
    else if (scrub_)
        scrubTo(*event);
    else if (loopAnchor_)
        loopRange_.set(*loopAnchor_, snappedTimeAt(x, event->modifiers()));
    else
        hover(event->position());
}

void TimelineView::dragTo(const QMouseEvent& event) {
    constexpr double clickSlack = 3; // pixels
    pointer_ = event.position();
    QPointF run = event.position() - press_->point;
    const Target target = press_->target;
    if (!target.isHeld()) {
        press_->moved |= run.manhattanLength() > clickSlack;
        if (press_->moved)
            model_.selectKeys(keysInBand());
        return;
    }
    if (!model_.showsCurves() || target.part)
        run.setY(0);
    if (!press_->moved && run.manhattanLength() <= clickSlack)
        return;
    if (!std::exchange(press_->moved, true)) {
        include(target);
        model_.holdScales(true);
        drag_ = target.part ? std::make_unique<TimelineDrag>(model_, *target.part)
                            : std::make_unique<TimelineDrag>(model_, *target.grip);
    }
    if (target.isKey() && event.modifiers().testFlag(Qt::ShiftModifier))
        (std::abs(run.x()) > std::abs(run.y()) ? run.ry() : run.rx()) = 0;
    drag_->moveBy(run, snapsWith(event.modifiers()));
    viewport()->update();
}

std::optional<QRectF> TimelineView::rubberBand() const {
    if (!press_ || !press_->moved || press_->target.isHeld() || !pointer_)
        return std::nullopt;
    return QRectF(press_->point, *pointer_).normalized();
}

KeySet TimelineView::keysInBand() const {
    KeySet keys = press_->adds ? press_->keysBefore : KeySet();
    if (press_->point.x() >= TimelineLayout::namesWidth)
        keys.merge(model_.sheet().keysIn(*rubberBand()));
    return keys;
}

void TimelineView::selectRowsInBand() {
    const QRectF band = *rubberBand();
    Selections items = press_->adds ? document_.selected() : Selections();
    bool crossesAny = false;
    for (std::size_t index = 0; index < model_.rows().all().size(); ++index) {
        const TimelineRow& row = model_.rows().all()[index];
        const QRectF box = layout_.row(index);
        if (row.track || box.bottom() <= std::max<double>(band.top(), TimelineLayout::rulerHeight) ||
            box.top() > band.bottom())
            continue;
        crossesAny = true;
        std::erase(items, row.item);
        items.push_back(row.item);
    }
    if (!crossesAny)
        return;
    model_.clearTracksAndKeys();
    document_.selectAll(items);
}

void TimelineView::scrubTo(const QMouseEvent& event) {
    const double x = event.position().x();
    const double time = layout_.frameRate ? snappedTimeAt(x, event.modifiers()) : layout_.timeAt(x);
    const CycleClock clock(document_.effect());
    playback_.seek(clock.clockAt(std::min(time, scrub_->end), scrub_->startClock));
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (scrub_)
        playback_.setPlaying(scrub_->resumes);
    scrub_.reset();
    loopAnchor_.reset();
    if (press_ && !press_->moved) {
        click(Target(press_->target), event->modifiers());
    } else if (rubberBand()) {
        // A band that catches no key is for the rows.
        if (press_->point.x() < TimelineLayout::namesWidth ||
            (!model_.showsCurves() && model_.keys().empty()))
            selectRowsInBand();
    }
    endPress();
    layOut();
    hover(event->position());
}

void TimelineView::endPress() {
    press_.reset();
    drag_.reset();
    model_.holdScales(false);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || !layout_.tracks().contains(point.toPoint()))
        return mousePressEvent(event);
    const Target target = targetAt(point);
    const double time = snappedTimeAt(point.x(), event->modifiers());
    if (target.isKey()) {
        playback_.pause();
        playback_.seek(CycleClock(document_.effect())
                           .clockAt(target.grip->key.playedTimeIn(model_.effect()), playback_.playhead()));
    } else if (target.part && target.part->isRemovable()) {
        remove(*target.part);
    } else if (target.isEmitterRow()) {
        addBurst(target.row->item.index, time);
    } else if (const KeyLane* lane = model_.sheet().laneAt(point)) {
        model_.addKey(TrackAddress(lane->track), time);
    }
}

} // namespace driftless

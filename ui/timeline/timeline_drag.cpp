#include "ui/timeline/timeline_drag.h"

#include "ui/preview/round_numbers.h"
#include "ui/timeline/item_times.h"
#include "ui/widgets/value_text.h"

#include <algorithm>
#include <cmath>

namespace driftless {

TimelineDrag::TimelineDrag(TimelineModel& model, const TimelinePart& part)
    : model_(model), before_(model.document().sharedEffect()),
      gesture_(model.document(), tr("Drag %1").arg(part.name())), part_(part),
      items_(model.document().selected()) {}

TimelineDrag::TimelineDrag(TimelineModel& model, const KeyGrip& grip)
    : model_(model), before_(model.document().sharedEffect()),
      gesture_(model.document(), grip.isTangent()                  ? tr("Change Ease")
                                 : grip.kind == KeyGrip::Kind::Key ? tr("Move Keys")
                                                                   : tr("Scale Keys")),
      grip_(grip), held_(grip), keys_(model.keys()), lanes_(model.sheet().lanes) {}

void TimelineDrag::moveBy(QPointF run, bool snaps) {
    const double seconds = run.x() / model_.layout().pixelsPerSecond;
    KeySet keys = keys_;
    readout_ = gesture_.apply([&](Effect& effect) {
        effect = *before_;
        if (part_)
            movePart(effect, seconds, snaps);
        else if (grip_.isTangent())
            bend(effect, -run.y());
        else
            keys = grip_.kind == KeyGrip::Kind::Key ? moveKeys(effect, run, snaps)
                                                    : scaleKeys(effect, seconds, snaps);
    });
    if (!readout_.isEmpty())
        return;
    if (!part_)
        model_.selectKeys(std::move(keys));
    readout_ = part_ ? part_->description(model_.effect()) : describe(model_, held_);
}

void TimelineDrag::revert() {
    gesture_.revert();
    if (!part_)
        model_.selectKeys(keys_);
}

void TimelineDrag::movePart(Effect& effect, double seconds, bool snaps) const {
    const TimelineLayout& layout = model_.layout();
    const double from = part_->timeIn(effect);
    const double time = layout.rounded(from + seconds, snaps);
    if (items_.size() > 1 &&
        (part_->kind == TimelinePart::Kind::Bar || part_->kind == TimelinePart::Kind::Burst))
        delayItems(effect, items_, time - from, layout.snapStep());
    else
        part_->moveTo(effect, time, layout.snapStep());
}

KeySet TimelineDrag::moveKeys(Effect& effect, QPointF run, bool snaps) {
    // A drag along one axis must not disturb the other by the trembling of a hand.
    constexpr double slack = 3; // pixels
    const TimelineLayout& layout = model_.layout();
    const KeySheet sheet{*before_, layout, lanes_, keys_};
    for (const KeyAddress& key : keys_) {
        const KeyLane& lane = sheet.laneOf(key.track);
        if (lane.pixelsPerUnit == 0 || std::abs(run.y()) <= slack)
            break;
        if (grip_.part >= lane.curves)
            continue;
        const double value = lane.valueOf(*before_, key.index, grip_.part) - run.y() / lane.pixelsPerUnit;
        setKeyPart(effect, key, grip_.part, roundedTo(value, roundStepAbove(0.5 / lane.pixelsPerUnit)));
    }

    const double from = grip_.key.playedTimeIn(effect);
    const double wanted = std::abs(run.x()) <= slack
                              ? 0
                              : layout.rounded(from + run.x() / layout.pixelsPerSecond, snaps) - from;
    const double by = std::max(wanted, -roomBeforeKeys(effect, keys_));
    KeySet moved = retimeKeys(effect, keys_, [by](double time) { return time + by; });
    // The keys that move keep their order among themselves.
    held_.key = *std::next(moved.begin(), std::distance(keys_.begin(), keys_.find(grip_.key)));
    return moved;
}

KeySet TimelineDrag::scaleKeys(Effect& effect, double seconds, bool snaps) const {
    const TimelineLayout& layout = model_.layout();
    const Range span = playedSpanOf(effect, keys_);
    const bool movesEnd = grip_.kind == KeyGrip::Kind::SpanEnd;
    const double pivot = movesEnd ? span.min : span.max;
    const double from = movesEnd ? span.max : span.min;
    const double least = std::min(1.0, layout.snapStep() / (span.max - span.min));
    double factor = std::max(least, (layout.rounded(from + seconds, snaps) - pivot) / (from - pivot));
    for (const KeyAddress& key : keys_)
        if (const double lead = pivot - key.playedTimeIn(effect); lead > 0)
            factor = std::min(factor, (pivot - ItemClock::of(effect, key.track.item).offset) / lead);
    return retimeKeys(effect, keys_, [&](double time) { return pivot + (time - pivot) * factor; });
}

void TimelineDrag::bend(Effect& effect, double rise) const {
    const KeyLane& lane = KeySheet{*before_, model_.layout(), lanes_, keys_}.laneOf(grip_.key.track);
    const std::size_t key = grip_.key.index;
    const double third = (lane.valueOf(effect, key + 1, grip_.part) - lane.valueOf(effect, key, grip_.part)) *
                         lane.pixelsPerUnit / 3;
    Vec2 slopes = slopesAfter(lane.track.in(effect), key);
    const bool leaves = grip_.kind == KeyGrip::Kind::Leaving;
    double& slope = leaves ? slopes.x : slopes.y;
    // Beyond 3 the curve would overshoot its keys.
    slope = std::clamp(roundedTo(slope + (leaves ? rise : -rise) / third, 0.01), 0.0, 3.0);
    grip_.key.in(effect).slopes = slopes;
}

QString TimelineDrag::describe(const TimelineModel& model, const KeyGrip& grip) {
    const Effect& effect = model.effect();
    const TimelineLayout& layout = model.layout();
    if (grip.isTangent()) {
        const Vec2 slopes = slopesAfter(grip.key.track.in(effect), grip.key.index);
        return tr("Slope %L1").arg(grip.kind == KeyGrip::Kind::Leaving ? slopes.x : slopes.y);
    }
    if (grip.kind != KeyGrip::Kind::Key) {
        const Range span = playedSpanOf(effect, model.keys());
        return tr("Keys from %1 to %2").arg(layout.timeText(span.min), layout.timeText(span.max));
    }
    const Field& field = grip.key.track.fieldIn(effect);
    const Track& track = grip.key.track.in(effect);
    const Numbers& numbers = grip.key.in(effect).value;
    const bool isPlain = track.mode != TrackMode::Set || field.kind == FieldKind::Color;
    const Value value = isPlain ? Value(numbers) : valueOf(partsOf(numbers, field.kind, track.mode), field);
    return tr("%1 at %2").arg(valueText(field, value, {}), layout.timeText(grip.key.playedTimeIn(effect)));
}

} // namespace driftless

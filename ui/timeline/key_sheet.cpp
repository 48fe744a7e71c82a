#include "ui/timeline/key_sheet.h"

#include "ui/timeline/key_edits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace driftless {

KeyLane KeyLane::onRow(const Effect& effect, const TimelineRow& row, double y) {
    return {*row.track, ItemClock::of(effect, row.item), row.track->fieldIn(effect).kind, row.color, 1, y};
}

KeyLane KeyLane::asCurves(const Effect& effect, const TimelineRow& row, double top, double bottom) {
    KeyLane lane = onRow(effect, row, 0);
    const Track& track = lane.track.in(effect);
    lane.curves = curveCountOf(track, lane.kind);
    const bool isShare = lane.kind == FieldKind::Bool || lane.kind == FieldKind::Color;
    double low = isShare ? 0 : endless;
    double high = isShare ? 1 : -endless;
    for (std::size_t key = 0; key < track.keys.size(); ++key) {
        for (std::size_t part = 0; part < lane.curves; ++part) {
            low = std::min(low, lane.valueOf(effect, key, part));
            high = std::max(high, lane.valueOf(effect, key, part));
        }
    }
    // A level curve lies in the middle, with as much room as its own size.
    if (const double size = std::abs(high); high - low <= std::max(1e-6 * size, 1e-12)) {
        low -= size > 1e-12 ? size : 1;
        high += size > 1e-12 ? size : 1;
    }
    lane.pixelsPerUnit = std::max(1.0, bottom - top) / (high - low);
    lane.zeroY = bottom + low * lane.pixelsPerUnit;
    return lane;
}

double KeyLane::valueOf(const Effect& effect, std::size_t key, std::size_t part) const {
    const Track& own = track.in(effect);
    return partsOf(own.keys[key].value, kind, own.mode)[part];
}

const KeyLane& KeySheet::laneOf(const TrackAddress& track) const {
    return *std::ranges::find(lanes, track, &KeyLane::track);
}

QPointF KeySheet::pointOf(const KeyLane& lane, std::size_t key, std::size_t part) const {
    // Far outside the view it is held, where it is still safe to draw with.
    constexpr double farthest = 1e7;
    const double x = layout.xOf(lane.clock.played(lane.track.in(effect).keys[key].at));
    return {std::clamp(x, -farthest, farthest), lane.yOf(lane.valueOf(effect, key, part))};
}

QPointF KeySheet::pointOf(const KeyGrip& grip) const {
    const KeyLane& lane = laneOf(grip.key.track);
    const QPointF from = pointOf(lane, grip.key.index, grip.part);
    if (!grip.isTangent())
        return from;
    // These are the control points of the cubic between the two keys.
    const QPointF to = pointOf(lane, grip.key.index + 1, grip.part);
    const QPointF third = (to - from) / 3;
    const Vec2 slopes = slopesAfter(lane.track.in(effect), grip.key.index);
    return grip.kind == KeyGrip::Kind::Leaving ? from + QPointF(third.x(), third.y() * slopes.x)
                                               : to - QPointF(third.x(), third.y() * slopes.y);
}

std::vector<KeyGrip> KeySheet::tangents() const {
    std::vector<KeyGrip> grips;
    const auto add = [&](KeyGrip::Kind kind, const KeyAddress& from) {
        const KeyLane& lane = laneOf(from.track);
        const std::vector<TrackKey>& keys = from.track.in(effect).keys;
        const TrackKey& key = keys[from.index];
        if (from.index + 1 == keys.size() || keys[from.index + 1].at == key.at || key.value.isSwitch ||
            (key.ease == Ease::Hold && !key.slopes))
            return;
        // All the numbers of a value share their slopes, so the handle is on the one that changes most.
        std::optional<std::size_t> steepest;
        double most = 1; // pixels
        for (std::size_t part = 0; part < lane.curves; ++part) {
            const double rise =
                std::abs(pointOf(lane, from.index + 1, part).y() - pointOf(lane, from.index, part).y());
            if (rise > most) {
                most = rise;
                steepest = part;
            }
        }
        if (steepest)
            grips.push_back({kind, from, *steepest});
    };
    for (const KeyAddress& key : selected) {
        add(KeyGrip::Kind::Leaving, key);
        if (key.index > 0)
            add(KeyGrip::Kind::Arriving, {key.track, key.index - 1});
    }
    return grips;
}

std::optional<QRectF> KeySheet::spanBox() const {
    if (selected.empty())
        return std::nullopt;
    const Range span = playedSpanOf(effect, selected);
    if (span.max - span.min < 1e-8)
        return std::nullopt;
    double top = endless;
    double bottom = -endless;
    for (const KeyAddress& key : selected) {
        const KeyLane& lane = laneOf(key.track);
        for (std::size_t part = 0; part < lane.curves; ++part) {
            top = std::min(top, pointOf(lane, key.index, part).y());
            bottom = std::max(bottom, pointOf(lane, key.index, part).y());
        }
    }
    constexpr double margin = 10;
    return QRectF(QPointF(layout.visibleXOf(span.min) - margin, top - margin),
                  QPointF(layout.visibleXOf(span.max) + margin, bottom + margin));
}

std::optional<KeyGrip> KeySheet::gripAt(QPointF point) const {
    if (!layout.tracks().contains(point.toPoint()))
        return std::nullopt;
    std::optional<KeyGrip> nearest;
    double reach = 7;
    const auto consider = [&](const KeyGrip& grip, QPointF place) {
        // Of two keys in one place, the selected one is meant.
        const double distance = QLineF(point, place).length() - (selected.contains(grip.key) ? 0.01 : 0);
        if (distance < reach) {
            reach = distance;
            nearest = grip;
        }
    };
    for (const KeyLane& lane : lanes) {
        if (lane.pixelsPerUnit == 0 && std::abs(lane.zeroY - point.y()) > reach)
            continue;
        for (std::size_t key = 0; key < lane.track.in(effect).keys.size(); ++key)
            for (std::size_t part = 0; part < lane.curves; ++part)
                consider({KeyGrip::Kind::Key, {lane.track, key}, part}, pointOf(lane, key, part));
    }
    for (const KeyGrip& grip : tangents())
        consider(grip, pointOf(grip));
    const std::optional<QRectF> box = nearest ? std::nullopt : spanBox();
    if (!box || point.y() < box->top() || point.y() > box->bottom())
        return nearest;
    if (std::abs(point.x() - box->left()) < 4)
        return KeyGrip{KeyGrip::Kind::SpanStart};
    return std::abs(point.x() - box->right()) < 4 ? std::optional(KeyGrip{KeyGrip::Kind::SpanEnd})
                                                  : std::nullopt;
}

KeySet KeySheet::keysIn(const QRectF& box) const {
    KeySet keys;
    const QRectF reach = box.adjusted(-2, -2, 2, 2);
    for (const KeyLane& lane : lanes)
        for (std::size_t key = 0; key < lane.track.in(effect).keys.size(); ++key)
            for (std::size_t part = 0; part < lane.curves; ++part)
                if (reach.contains(pointOf(lane, key, part)))
                    keys.insert({lane.track, key});
    return keys;
}

const KeyLane* KeySheet::laneAt(QPointF point) const {
    const KeyLane* nearest = nullptr;
    double reach = TimelineLayout::rowHeight / 2.0;
    for (const KeyLane& lane : lanes) {
        const Parts value =
            keyedValue(lane.track.in(effect), lane.kind, lane.clock.own(layout.timeAt(point.x())));
        for (std::size_t part = 0; part < lane.curves; ++part) {
            if (const double distance = std::abs(lane.yOf(value[part]) - point.y()); distance <= reach) {
                reach = distance;
                nearest = &lane;
            }
        }
    }
    return layout.tracks().contains(point.toPoint()) ? nearest : nullptr;
}

} // namespace driftless

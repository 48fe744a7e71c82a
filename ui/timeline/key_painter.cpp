#include "ui/timeline/key_painter.h"

#include "ui/preview/round_numbers.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/number_text.h"

#include <QPainter>

#include <cmath>

namespace driftless {

KeyPainter::KeyPainter(QPainter& painter, const TimelineModel& model, const std::optional<KeyGrip>& lit)
    : painter_(painter), showsCurves_(model.showsCurves()), sheet_(model.sheet()),
      area_(model.layout().tracks()), colors_(Theme::instance().colors()), lit_(lit) {}

void KeyPainter::paint() {
    painter_.setClipRect(area_);
    if (showsCurves_ && sheet_.lanes.empty()) {
        painter_.setPen(colors_.mutedText);
        painter_.drawText(area_, Qt::AlignCenter,
                          tr("Select a track, or an item with keys, to see its curves."));
    } else if (showsCurves_) {
        valueScale(sheet_.selected.empty() ? sheet_.lanes.front()
                                           : sheet_.laneOf(sheet_.selected.begin()->track));
    }
    for (const KeyLane& lane : sheet_.lanes) {
        if (!showsCurves_ && (lane.zeroY < 0 || lane.zeroY > area_.bottom() + TimelineLayout::rowHeight))
            continue;
        for (std::size_t part = 0; showsCurves_ && part < lane.curves; ++part)
            curve(lane, part);
        if (!showsCurves_)
            links(lane);
        for (std::size_t part = 0; part < lane.curves; ++part)
            keys(lane, part);
    }
    for (const KeyGrip& grip : sheet_.tangents())
        tangent(grip);
    if (const std::optional<QRectF> box = sheet_.spanBox())
        spanBox(*box);
}

QColor KeyPainter::colorOf(const KeyLane& lane, std::size_t part) const {
    if (lane.kind == FieldKind::Color && lane.curves > 1)
        return std::array{colors_.error, colors_.success, colors_.series[0], colors_.mutedText}[part];
    return colors_.series[static_cast<qsizetype>(lane.color) % colors_.series.size()];
}

void KeyPainter::valueScale(const KeyLane& lane) {
    constexpr double leastPixels = 26;
    const double step = roundStepAbove(leastPixels / lane.pixelsPerUnit);
    const Track& track = lane.track.in(sheet_.effect);
    const QString unit = track.mode == TrackMode::Multiply
                             ? QString("×")
                             : toQString(lane.track.fieldIn(sheet_.effect).unit.symbol);
    const double lowest = std::ceil(lane.valueAt(area_.bottom()) / step);
    painter_.setPen(sheet_.lanes.size() > 1 ? colorOf(lane, lane.curves - 1) : colors_.mutedText);
    for (int line = 0; line * leastPixels <= area_.height(); ++line) {
        const double value = (lowest + line) * step;
        const double y = std::round(lane.yOf(value));
        painter_.fillRect(QRectF(area_.left(), y, area_.width(), 1), colors_.border);
        if (y > area_.top() + 14)
            painter_.drawText(QRectF(area_.left(), y - 18, area_.width() - 6, 18),
                              Qt::AlignRight | Qt::AlignBottom,
                              (formatNumber(value + 0.0, 7) + ' ' + unit).trimmed());
    }
}

void KeyPainter::curve(const KeyLane& lane, std::size_t part) {
    const Track& track = lane.track.in(sheet_.effect);
    QPolygonF line;
    for (int column = 0; column <= area_.width(); ++column) {
        const double x = area_.left() + column;
        const double value = keyedValue(track, lane.kind, lane.clock.own(sheet_.layout.timeAt(x)))[part];
        line.append({x, lane.yOf(value)});
    }
    // The y of a point, and the upper end of a range, are dashed.
    painter_.setPen(
        QPen(colorOf(lane, part), 1.5, lane.curves == 2 && part == 1 ? Qt::DashLine : Qt::SolidLine));
    painter_.drawPolyline(line);
}

/// A line joins two keys between which the value changes.
void KeyPainter::links(const KeyLane& lane) {
    const std::vector<TrackKey>& all = lane.track.in(sheet_.effect).keys;
    QColor color = colorOf(lane, 0);
    color.setAlpha(110);
    const auto xOf = [&](const TrackKey& key) { return sheet_.layout.visibleXOf(lane.clock.played(key.at)); };
    for (std::size_t key = 1; key < all.size(); ++key) {
        const TrackKey& from = all[key - 1];
        const bool holds = from.value.isSwitch || (from.ease == Ease::Hold && !from.slopes);
        if (!holds && from.value != all[key].value)
            painter_.fillRect(QRectF(xOf(from), lane.zeroY - 1, xOf(all[key]) - xOf(from), 2), color);
    }
}

void KeyPainter::keys(const KeyLane& lane, std::size_t part) {
    const Track& track = lane.track.in(sheet_.effect);
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const QPointF center = sheet_.pointOf(lane, index, part);
        if (!area_.adjusted(-8, -8, 8, 8).contains(center))
            continue;
        const TrackKey& key = track.keys[index];
        const bool isSelected = sheet_.selected.contains({lane.track, index});
        const double radius = lit_ == KeyGrip{KeyGrip::Kind::Key, {lane.track, index}, part} ? 5.5 : 4.5;
        QColor fill = colorOf(lane, part);
        if (lane.kind == FieldKind::Color && track.mode == TrackMode::Set && !showsCurves_) {
            const Parts rgb = partsOf(key.value, lane.kind, track.mode);
            const auto level = [&](std::size_t channel) {
                return qRound(255 * std::clamp(rgb[channel], 0.0, 1.0));
            };
            fill = QColor(level(0), level(1), level(2));
        }
        painter_.setBrush(fill);
        painter_.setPen(isSelected ? QPen(colors_.text, 2) : QPen(colors_.border, 1));
        // The shape tells the way to the next key: a square holds, a diamond is even, a circle eases.
        if (key.value.isSwitch || (key.ease == Ease::Hold && !key.slopes)) {
            painter_.drawRect(QRectF(center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
        } else if (key.ease != Ease::Linear || key.slopes) {
            painter_.drawEllipse(center, radius + 0.3, radius + 0.3);
        } else {
            const QPointF across(radius + 1.2, 0);
            const QPointF down = across.transposed();
            painter_.drawPolygon(QPolygonF({center + across, center + down, center - across, center - down}));
        }
    }
}

void KeyPainter::tangent(const KeyGrip& grip) {
    const std::size_t key = grip.key.index + (grip.kind == KeyGrip::Kind::Arriving ? 1 : 0);
    const QPointF handle = sheet_.pointOf(grip);
    painter_.setPen(QPen(colors_.mutedText, 1));
    painter_.drawLine(sheet_.pointOf(sheet_.laneOf(grip.key.track), key, grip.part), handle);
    painter_.setPen(QPen(colors_.text, 1.2));
    painter_.setBrush(lit_ == grip ? colors_.text : colors_.field);
    painter_.drawEllipse(handle, 3.2, 3.2);
}

void KeyPainter::spanBox(const QRectF& box) {
    QColor veil = colors_.accent;
    veil.setAlpha(22);
    painter_.fillRect(box, veil);
    painter_.setPen(Qt::NoPen);
    for (const auto& [kind, x] :
         {std::pair(KeyGrip::Kind::SpanStart, box.left()), std::pair(KeyGrip::Kind::SpanEnd, box.right())}) {
        painter_.setBrush(lit_ == KeyGrip{kind} ? colors_.text : colors_.accent);
        painter_.drawRoundedRect(QRectF(x - 1.5, box.top(), 3, box.height()), 1.5, 1.5);
    }
}

} // namespace driftless

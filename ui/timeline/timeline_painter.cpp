#include "ui/timeline/timeline_painter.h"

#include "core/effect/groups.h"
#include "core/effect/node.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/timeline/item_times.h"
#include "ui/timeline/key_painter.h"

#include <QPainter>

#include <cmath>

namespace driftless {
namespace {

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(color.alpha() * alpha / 255);
    return color;
}

} // namespace

TimelinePainter::TimelinePainter(QPainter& painter, const TimelineModel& model)
    : painter_(painter), model_(model), rows_(model.rows().all()), document_(model.document()),
      effect_(model.effect()), layout_(model.layout()), colors_(Theme::instance().colors()) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void TimelinePainter::sheet(const std::optional<TimelinePart>& lit, const std::optional<KeyGrip>& litGrip,
                            std::optional<Range> loop) {
    lit_ = lit;
    const QRect tracks = layout_.tracks();
    const int cycleEnd = qRound(layout_.visibleXOf(effect_.duration));
    painter_.fillRect(QRect({}, layout_.size), colors_.panel);
    painter_.fillRect(tracks &
                          QRect(QPoint(qRound(layout_.visibleXOf(0)), 0), QPoint(cycleEnd, tracks.bottom())),
                      colors_.field);
    painter_.setClipRect(tracks.adjusted(0, -tracks.top(), 0, 0));
    ruler();
    cycleBar(effect_.loop && !loop);

    const std::size_t end = std::min(rows_.size(), layout_.rowAt(layout_.size.height()).value_or(0) + 1);
    for (std::size_t row = *layout_.rowAt(tracks.top()); row < end; ++row) {
        painter_.setClipRect(tracks.adjusted(-tracks.left(), 0, 0, 0));
        name(row);
        painter_.setClipRect(tracks);
        if (!model_.showsCurves() && !rows_[row].track)
            item(row);
    }
    KeyPainter(painter_, model_, litGrip).paint();
    painter_.setClipRect(tracks.adjusted(0, -tracks.top(), 0, 0));
    if (loop)
        loopRange(*loop);
    painter_.setClipping(false);
    painter_.fillRect(0, tracks.top() - 1, layout_.size.width(), 1, colors_.border);
    painter_.fillRect(tracks.left() - 1, 0, 1, layout_.size.height(), colors_.border);
    if (rows_.empty() && !model_.showsCurves()) {
        painter_.setPen(colors_.mutedText);
        painter_.drawText(tracks, Qt::AlignCenter, tr("Each emitter gets a row here."));
    }
}

void TimelinePainter::ruler() {
    constexpr int bottom = TimelineLayout::rulerHeight - 1;
    const double step = layout_.tickStep();
    const std::int64_t ticksPerLabel = std::llround(layout_.labelStep() / step);
    const auto first =
        static_cast<std::int64_t>(std::max(0.0, layout_.timeAt(TimelineLayout::namesWidth - 60) / step));
    painter_.setPen(colors_.mutedText);
    for (std::int64_t tick = first;; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const int x = qRound(layout_.xOf(time));
        if (x > layout_.size.width())
            return;
        const bool isLabeled = tick % ticksPerLabel == 0;
        const int height = isLabeled ? 14 : tick % 5 == 0 ? 5 : 3;
        painter_.fillRect(x, bottom - height, 1, height, withAlpha(colors_.disabledText, 170));
        if (isLabeled) {
            painter_.fillRect(x, bottom, 1, layout_.size.height(), withAlpha(colors_.border, 130));
            painter_.drawText(x + 4, bottom - 7,
                              layout_.frameRate ? QString::number(std::llround(time * *layout_.frameRate))
                                                : tr("%L1 s").arg(time, 0, 'g', 9));
        }
    }
}

void TimelinePainter::cycleBar(bool repeatsAll) {
    const double end = layout_.visibleXOf(effect_.duration);
    const QColor color = repeatsAll ? colors_.accent : colors_.disabledText;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(withAlpha(color, 130));
    painter_.drawRoundedRect(QRectF(QPointF(layout_.visibleXOf(0), 3), QPointF(end, 7)), 2, 2);
    painter_.fillRect(qRound(end), 3, 1, layout_.size.height(), withAlpha(color, 130));
    painter_.setBrush(lit_ == TimelinePart{} ? colors_.text : color);
    painter_.drawRoundedRect(QRectF(qRound(end) - 3, 1, 7, 11), 2, 2);
}

void TimelinePainter::loopRange(Range times) {
    const int start = qRound(layout_.visibleXOf(times.min));
    const int end = qRound(layout_.visibleXOf(times.max));
    const QRect tracks = layout_.tracks();
    const QColor veil = withAlpha(colors_.panel, 150);
    painter_.fillRect(0, tracks.top(), start, tracks.height(), veil);
    painter_.fillRect(end, tracks.top(), layout_.size.width(), tracks.height(), veil);
    painter_.fillRect(start, 3, end - start, tracks.top() - 4, withAlpha(colors_.accent, 40));
    painter_.fillRect(start, 3, end - start, 4, colors_.accent);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colors_.accent);
    for (const int x : {start, end}) {
        painter_.fillRect(x, 3, 1, layout_.size.height(), withAlpha(colors_.accent, 130));
        painter_.drawRoundedRect(QRectF(x - 2, 1, 5, 8), 2, 2);
    }
}

bool TimelinePainter::isEnabled(Selection item) const {
    return withTimedItem(effect_, item, [this](const auto& own) {
        return own.enabled && standingOf(effect_, own.group).enabled;
    });
}

bool TimelinePainter::isShown(Selection item) const {
    return (item.kind != ItemKind::Emitter && item.kind != ItemKind::Group) || document_.isShown(item);
}

QColor TimelinePainter::rowColor(std::size_t index) const {
    const TimelineRow& row = rows_[index];
    if (!isEnabled(row.item))
        return colors_.disabledText;
    const QColor color = colors_.series[static_cast<qsizetype>(row.color) % colors_.series.size()];
    return withAlpha(color, isShown(row.item) ? 255 : 100);
}

QString TimelinePainter::labelOf(const TimelineRow& row) const {
    if (row.track)
        return row.track->labelIn(effect_);
    const QString own = withTimedItem(effect_, row.item, [](const auto& it) { return toQString(it.name); });
    const auto type = own.isEmpty() ? fieldAt(effect_, row.item.path() + ".type") : std::nullopt;
    return type ? translated(
                      type->field->choices[std::get<ChoiceIndex>(type->owner.get(*type->field)).index].label)
                : own.left(200).simplified();
}

void TimelinePainter::name(std::size_t index) {
    const TimelineRow& row = rows_[index];
    const QRectF names(0, layout_.row(index).top(), TimelineLayout::namesWidth, TimelineLayout::rowHeight);
    const QRectF box = model_.showsCurves() ? names : layout_.row(index);
    if (row.track ? model_.tracks().contains(*row.track) : document_.isSelected(row.item)) {
        painter_.fillRect(box, withAlpha(colors_.selection, row.track ? 50 : 90));
        painter_.fillRect(names, withAlpha(colors_.selection, row.track ? 130 : 255));
    }
    painter_.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), withAlpha(colors_.border, 110));

    const QPointF fold = layout_.foldBox(index, row.depth).center();
    if (row.canFold) {
        const QPointF tip = row.isFolded ? QPointF(2, 0) : QPointF(0, 2);
        const QPointF arm = 2 * tip.transposed();
        painter_.setPen(QPen(colors_.mutedText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(QPolygonF({fold - tip - arm, fold + tip, fold - tip + arm}));
    }
    const QPointF mark = fold + QPointF(13, 0);
    const std::vector<KeyLane>& lanes = model_.sheet().lanes;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(rowColor(index));
    if (row.item.kind == ItemKind::Group && !row.track) {
        painter_.drawRoundedRect(QRectF(mark - QPointF(4, 4), QSizeF(8, 8)), 2, 2);
    } else if (!row.track) {
        painter_.drawEllipse(mark, 3, 3);
    } else if (const auto lane = std::ranges::find(lanes, *row.track, &KeyLane::track);
               model_.showsCurves() && lane != lanes.end()) {
        painter_.fillRect(QRectF(mark - QPointF(10, 1), QSizeF(10, 2)),
                          colors_.series[static_cast<qsizetype>(lane->color) % colors_.series.size()]);
    }

    const double left = mark.x() + (row.track ? 4 : 9);
    const double width = (row.track ? names.right() - 4 : layout_.soloBox(index).left()) - left;
    const bool isLive = isEnabled(row.item) && isShown(row.item);
    painter_.setPen(!isLive ? colors_.disabledText : row.track ? colors_.mutedText : colors_.text);
    painter_.drawText(QRectF(left, box.top(), width, box.height()), Qt::AlignVCenter | Qt::TextSingleLine,
                      painter_.fontMetrics().elidedText(
                          labelOf(row), row.track ? Qt::ElideLeft : Qt::ElideRight, qRound(width)));
    if (row.hasSwitches())
        switches(index);
}

void TimelinePainter::switches(std::size_t index) {
    const bool isSoloed = document_.isSoloed(rows_[index].item);
    const bool isHidden = document_.isHidden(rows_[index].item);
    const auto inner = [](const QRectF& box) { return box.toRect().adjusted(3, 5, -3, -5); };
    themedIcon("solo", isSoloed ? &ThemeColors::warning : &ThemeColors::disabledText)
        .paint(&painter_, inner(layout_.soloBox(index)));
    themedIcon(isHidden ? "hidden" : "shown", isHidden ? &ThemeColors::text : &ThemeColors::disabledText)
        .paint(&painter_, inner(layout_.hideBox(index)));
}

QString TimelinePainter::sourceOf(const Emitter& emitter) const {
    for (const Emitter& parent : effect_.emitters) {
        for (const Child& child : parent.children) {
            if (child.emitter == emitter.name)
                return tr("Set off by %1").arg(toQString(parent.name).left(60));
        }
    }
    return tr("Double-click to add a burst");
}

void TimelinePainter::item(std::size_t index) {
    const Selection own = rows_[index].item;
    const Emitter* emitter = own.kind == ItemKind::Emitter ? &effect_.emitters[own.index] : nullptr;
    const bool hasWindow = emitter && usesWindow(*emitter);
    const std::optional<Range> times = barOf(effect_, own);
    if (times && (hasWindow || times->varies()))
        bar(index, *times, hasWindow || own.kind == ItemKind::Group);
    if (rows_[index].isFolded)
        foldedKeys(index);
    if (!emitter)
        return;
    if (hasWindow) {
        lifeLine(index, {TimelinePart::Kind::WindowLife, own}, times->max);
    } else if (emitter->emission.bursts.empty()) {
        painter_.setPen(colors_.mutedText);
        painter_.drawText(
            layout_.row(index).adjusted(TimelineLayout::namesWidth + TimelineLayout::inset + 8, 0, 0, 0),
            Qt::AlignVCenter | Qt::TextSingleLine, sourceOf(*emitter));
    }
    for (std::size_t burstIndex = 0; burstIndex < emitter->emission.bursts.size(); ++burstIndex)
        burst(index, burstIndex);
    pathKeys(index);
}

void TimelinePainter::bar(std::size_t index, Range times, bool isSolid) {
    const Selection own = rows_[index].item;
    const QColor color = rowColor(index);
    const double top = layout_.row(index).top();
    const QRectF box(QPointF(std::round(layout_.visibleXOf(times.min)) + 0.5, top + 4.5),
                     QPointF(std::round(layout_.visibleXOf(times.max)) + 0.5, top + 18.5));
    const bool lit = lit_ && lit_->item == own && !lit_->isRemovable() && !lit_->isLife();
    painter_.setPen(withAlpha(color, lit ? 255 : isSolid ? 190 : 70));
    painter_.setBrush(withAlpha(color, lit ? 85 : isSolid ? 60 : 22));
    painter_.drawRoundedRect(box, 3, 3);
    if (own.kind == ItemKind::Emitter && isSolid)
        rateProfile(effect_.emitters[own.index].emission.rateOverTime, box, times, color);
    if (own.kind != ItemKind::Group)
        return;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(lit_ == TimelinePart{TimelinePart::Kind::GroupEnd, own} ? colors_.text : color);
    painter_.drawRoundedRect(QRectF(box.right() - 3.5, box.top() - 0.5, 4, box.height() + 1), 2, 2);
    if (const double speed = effect_.groups[own.index].speed; speed != 1 && box.width() > 56) {
        painter_.setPen(colors_.text);
        painter_.drawText(box.adjusted(0, -2, -8, 2), Qt::AlignRight | Qt::AlignVCenter,
                          QString("%L1×").arg(speed, 0, 'g', 3));
    }
}

void TimelinePainter::rateProfile(const Curve& rate, const QRectF& box, Range times, const QColor& color) {
    if (rate == Curve{} || times.max <= times.min)
        return;
    double peak = 1e-100;
    for (int sample = 0; sample <= 200; ++sample)
        peak = std::max(peak, rate.at(sample / 200.0));
    QPolygonF profile{box.bottomLeft()};
    for (int x = 0; x <= box.width(); x += 2) {
        const double share = (layout_.timeAt(box.left() + x) - times.min) / (times.max - times.min);
        profile.append({box.left() + x,
                        box.bottom() - std::clamp(rate.at(share) / peak, 0.0, 1.0) * (box.height() - 2)});
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(withAlpha(color, 90));
    painter_.drawPolygon(profile << box.bottomRight());
}

void TimelinePainter::lifeLine(std::size_t index, const TimelinePart& line, double start) {
    const double y = layout_.row(index).top() + 11.5;
    const double end = std::round(layout_.visibleXOf(line.timeIn(effect_)));
    const bool lit = lit_ == line;
    painter_.fillRect(QRectF(QPointF(layout_.visibleXOf(start), y - 1.5), QPointF(end, y + 1.5)),
                      withAlpha(rowColor(index), lit ? 150 : 55));
    painter_.fillRect(QRectF(end - 1, y - 4.5, 2, 9), withAlpha(rowColor(index), lit ? 255 : 130));
}

void TimelinePainter::diamond(QPointF center, double radius) {
    painter_.drawPolygon(QPolygonF({center + QPointF(radius, 0), center + QPointF(0, radius),
                                    center - QPointF(radius, 0), center - QPointF(0, radius)}));
}

void TimelinePainter::burst(std::size_t index, std::size_t burstIndex) {
    const Selection own = rows_[index].item;
    const std::vector<Burst>& bursts = effect_.emitters[own.index].emission.bursts;
    const Burst burst = ItemClock::of(effect_, own).played(bursts[burstIndex]);
    const QColor color = rowColor(index);
    const double y = layout_.row(index).top() + 11.5;
    const auto lastFiring = static_cast<double>(burst.repeats - 1);
    const auto xOf = [&](double firing) {
        return std::round(layout_.visibleXOf(burst.time + firing * burst.interval)) + 0.5;
    };
    const bool lit = lit_ && lit_->isBurst() && lit_->item == own && lit_->index == burstIndex;

    if (const TimelinePart line{TimelinePart::Kind::BurstLife, own, burstIndex};
        bursts.size() <= 16 || lit_ == line)
        lifeLine(index, line, burst.time);
    painter_.setPen(QPen(colors_.field, 1));
    painter_.setBrush(lit ? colors_.text : color);
    if (burst.interval * layout_.pixelsPerSecond < 5) {
        // Too close to tell apart.
        painter_.fillRect(QRectF(QPointF(xOf(0), y - 1.5), QPointF(xOf(lastFiring), y + 1.5)),
                          painter_.brush());
    } else {
        const double hidden = (layout_.timeAt(TimelineLayout::namesWidth) - burst.time) / burst.interval;
        auto firing = static_cast<std::int64_t>(std::max(1.0, hidden));
        for (; firing < static_cast<std::int64_t>(lastFiring) && xOf(firing) < layout_.size.width(); ++firing)
            diamond({xOf(firing), y}, 3.8);
    }
    if (lastFiring > 0)
        diamond({xOf(lastFiring), y}, 5);
    diamond({xOf(0), y}, 7);
}

void TimelinePainter::foldedKeys(std::size_t index) {
    const Selection own = rows_[index].item;
    const ItemClock clock = ItemClock::of(effect_, own);
    const double top = layout_.row(index).top() + 1;
    for (const TrackAddress& track : TrackAddress::allOf(effect_, own))
        for (const TrackKey& key : track.in(effect_).keys)
            painter_.fillRect(QRectF(std::round(layout_.visibleXOf(clock.played(key.at))) - 1, top, 3, 3),
                              colors_.mutedText);
}

void TimelinePainter::pathKeys(std::size_t index) {
    const Selection own = rows_[index].item;
    const ItemClock clock = ItemClock::of(effect_, own);
    const std::vector<PathKey>& path = effect_.emitters[own.index].path;
    const double y = layout_.row(index).bottom() - 4.5;
    painter_.setPen(QPen(colors_.field, 1));
    double lastX = 0;
    for (std::size_t key = 0; key < path.size(); ++key) {
        const double x = std::round(layout_.visibleXOf(clock.played(path[key].time))) + 0.5;
        if (std::exchange(lastX, x) == x)
            continue;
        painter_.setBrush(lit_ == TimelinePart{TimelinePart::Kind::PathKey, own, key} ? colors_.accent
                                                                                      : colors_.text);
        painter_.drawEllipse(QPointF(x, y), 3, 3);
    }
}

void TimelinePainter::playhead(double time) {
    const int x = qRound(layout_.visibleXOf(time));
    if (x < TimelineLayout::namesWidth)
        return;
    constexpr double tip = TimelineLayout::rulerHeight;
    painter_.fillRect(x, TimelineLayout::rulerHeight - 2, 1, layout_.size.height(), colors_.text);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colors_.text);
    painter_.drawPolygon(QPolygonF(
        {{x - 4.5, tip - 10}, {x + 5.5, tip - 10}, {x + 5.5, tip - 5}, {x + 0.5, tip}, {x - 4.5, tip - 5}}));
    if (!layout_.frameRate)
        return;
    const QString frame = QString::number(static_cast<qint64>(time * *layout_.frameRate + 1e-4));
    const double width = std::min(painter_.fontMetrics().horizontalAdvance(frame) + 8, 2 * playheadReach - 2);
    const QRectF plate(x + 0.5 - width / 2, tip - 20, width, 15);
    painter_.drawRoundedRect(plate, 3, 3);
    painter_.setPen(colors_.panel);
    painter_.drawText(plate, Qt::AlignCenter, frame);
}

void TimelinePainter::rubberBand(const QRectF& box) {
    painter_.setPen(colors_.accent);
    painter_.setBrush(withAlpha(colors_.accent, 40));
    painter_.drawRect(QRectF(box.toRect()).translated(0.5, 0.5));
}

void TimelinePainter::readout(QPointF beside, const QString& text) {
    QRect plate(beside.toPoint() + QPoint(12, 14), painter_.fontMetrics().size(0, text) + QSize(14, 8));
    plate.moveRight(std::min(plate.right(), layout_.size.width() - 4));
    plate.moveLeft(std::max(plate.left(), 0));
    if (plate.bottom() > layout_.size.height() - 2)
        plate.moveBottom(qRound(beside.y()) - 14);
    painter_.setPen(colors_.hover);
    painter_.setBrush(colors_.raised);
    painter_.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter_.setPen(colors_.text);
    painter_.drawText(plate, Qt::AlignCenter, text);
}

} // namespace driftless

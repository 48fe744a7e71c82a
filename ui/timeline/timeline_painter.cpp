#include "ui/timeline/timeline_painter.h"

#include "core/analysis/timing.h"
#include "ui/document/document.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QPainter>

namespace driftless {
namespace {

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(color.alpha() * alpha / 255);
    return color;
}

} // namespace

TimelinePainter::TimelinePainter(QPainter& painter, const Document& document, const TimelineLayout& layout)
    : painter_(painter), document_(document), effect_(document.effect()), layout_(layout),
      colors_(Theme::instance().colors()) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void TimelinePainter::sheet(std::optional<TimelinePart> lit, std::optional<Range> loop) {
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

    const std::size_t end =
        std::min(effect_.emitters.size(), layout_.rowAt(layout_.size.height()).value_or(0) + 1);
    for (std::size_t row = *layout_.rowAt(tracks.top()); row < end; ++row) {
        painter_.setClipRect(tracks.adjusted(-tracks.left(), 0, 0, 0));
        name(row);
        painter_.setClipRect(tracks);
        track(row);
    }
    painter_.setClipRect(tracks.adjusted(0, -tracks.top(), 0, 0));
    if (loop)
        loopRange(*loop);
    painter_.setClipping(false);
    painter_.fillRect(0, tracks.top() - 1, layout_.size.width(), 1, colors_.border);
    painter_.fillRect(tracks.left() - 1, 0, 1, layout_.size.height(), colors_.border);
    if (effect_.emitters.empty()) {
        painter_.setPen(colors_.mutedText);
        painter_.drawText(tracks, Qt::AlignCenter, tr("Each emitter gets a row here."));
    }
}

void TimelinePainter::ruler() {
    constexpr int bottom = TimelineLayout::rulerHeight - 1;
    const double step = layout_.tickStep();
    const auto first =
        static_cast<std::int64_t>(std::max(0.0, layout_.timeAt(TimelineLayout::namesWidth - 60) / step));
    painter_.setPen(colors_.mutedText);
    for (std::int64_t tick = first;; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const int x = qRound(layout_.xOf(time));
        if (x > layout_.size.width())
            return;
        const int height = tick % 10 == 0 ? 14 : tick % 5 == 0 ? 5 : 3;
        painter_.fillRect(x, bottom - height, 1, height, withAlpha(colors_.disabledText, 170));
        if (tick % 10 == 0) {
            painter_.fillRect(x, bottom, 1, layout_.size.height(), withAlpha(colors_.border, 130));
            painter_.drawText(x + 4, bottom - 7, tr("%L1 s").arg(time, 0, 'g', 9));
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

QColor TimelinePainter::rowColor(std::size_t row) const {
    if (!effect_.emitters[row].enabled)
        return colors_.disabledText;
    const QColor color = colors_.series[static_cast<qsizetype>(row) % colors_.series.size()];
    return withAlpha(color, document_.isShown(row) ? 255 : 100);
}

void TimelinePainter::name(std::size_t row) {
    const QRectF box = layout_.row(row);
    const Emitter& emitter = effect_.emitters[row];
    if (document_.selection() == Selection{ItemKind::Emitter, row}) {
        painter_.fillRect(box, withAlpha(colors_.selection, 90));
        painter_.fillRect(QRectF(0, box.top(), TimelineLayout::namesWidth, box.height()), colors_.selection);
    }
    painter_.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1), withAlpha(colors_.border, 110));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(rowColor(row));
    painter_.drawEllipse(QPointF(13, box.center().y()), 3, 3);
    constexpr int width = TimelineLayout::namesWidth - 30;
    painter_.setPen(emitter.enabled && document_.isShown(row) ? colors_.text : colors_.disabledText);
    painter_.drawText(
        QRectF(24, box.top(), width, box.height()), Qt::AlignVCenter | Qt::TextSingleLine,
        painter_.fontMetrics().elidedText(toQString(emitter.name).left(200), Qt::ElideRight, width));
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

void TimelinePainter::track(std::size_t row) {
    const Emitter& emitter = effect_.emitters[row];
    if (usesWindow(emitter)) {
        window(row, rowColor(row));
    } else if (emitter.emission.bursts.empty()) {
        painter_.setPen(colors_.mutedText);
        painter_.drawText(
            layout_.row(row).adjusted(TimelineLayout::namesWidth + TimelineLayout::inset + 8, 0, 0, 0),
            Qt::AlignVCenter | Qt::TextSingleLine, sourceOf(emitter));
    }
    for (std::size_t index = 0; index < emitter.emission.bursts.size(); ++index)
        burst(row, index, rowColor(row));
    pathKeys(row);
}

void TimelinePainter::window(std::size_t row, const QColor& color) {
    const Emitter& emitter = effect_.emitters[row];
    const Range open = windowOf(emitter, effect_.duration);
    const double top = layout_.row(row).top();
    const QRectF bar(QPointF(std::round(layout_.visibleXOf(open.min)) + 0.5, top + 4.5),
                     QPointF(std::round(layout_.visibleXOf(open.max)) + 0.5, top + 18.5));
    const bool lit = lit_ && lit_->emitter == row && !lit_->isRemovable() && lit_ != TimelinePart{};

    // How long its last particles live on.
    const double tailEnd = layout_.visibleXOf(open.max + emitter.lifetime.max);
    painter_.fillRect(QRectF(QPointF(bar.right(), top + 10), QPointF(tailEnd, top + 13)),
                      withAlpha(color, 55));
    painter_.setPen(withAlpha(color, lit ? 255 : 190));
    painter_.setBrush(withAlpha(color, lit ? 85 : 60));
    painter_.drawRoundedRect(bar, 3, 3);

    if (emitter.emission.rateOverTime == Curve{} || open.max <= open.min)
        return;
    QPolygonF profile{bar.bottomLeft()};
    double peak = 1e-100;
    for (int x = 0; x <= bar.width(); x += 2) {
        const double rate = emitter.emission.rateOverTime.at((layout_.timeAt(bar.left() + x) - open.min) /
                                                             (open.max - open.min));
        profile.append({bar.left() + x, std::max(0.0, rate)});
    }
    for (int sample = 0; sample <= 200; ++sample)
        peak = std::max(peak, emitter.emission.rateOverTime.at(sample / 200.0));
    for (auto point = profile.begin() + 1; point != profile.end(); ++point)
        point->setY(bar.bottom() - std::min(1.0, point->y() / peak) * (bar.height() - 2));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(withAlpha(color, 90));
    painter_.drawPolygon(profile << bar.bottomRight());
}

void TimelinePainter::diamond(QPointF center, double radius) {
    painter_.drawPolygon(QPolygonF({center + QPointF(radius, 0), center + QPointF(0, radius),
                                    center - QPointF(radius, 0), center - QPointF(0, radius)}));
}

void TimelinePainter::burst(std::size_t row, std::size_t index, const QColor& color) {
    const Emitter& emitter = effect_.emitters[row];
    const Burst& burst = emitter.emission.bursts[index];
    const double y = layout_.row(row).top() + 11.5;
    const auto lastFiring = static_cast<double>(firingsInCycle(burst, effect_.duration) - 1);
    const auto xOf = [&](double firing) {
        return std::round(layout_.visibleXOf(burst.time + firing * burst.interval)) + 0.5;
    };
    const bool lit = lit_ && lit_->isBurst() && lit_->emitter == row && lit_->index == index;

    const double tailEnd =
        layout_.visibleXOf(burst.time + lastFiring * burst.interval + emitter.lifetime.max);
    if (emitter.emission.bursts.size() <= 16)
        painter_.fillRect(QRectF(QPointF(xOf(0), y - 1.5), QPointF(tailEnd, y + 1.5)), withAlpha(color, 55));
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

void TimelinePainter::pathKeys(std::size_t row) {
    const std::vector<PathKey>& path = effect_.emitters[row].path;
    const double y = layout_.row(row).bottom() - 4.5;
    painter_.setPen(QPen(colors_.field, 1));
    double lastX = 0;
    for (std::size_t key = 0; key < path.size(); ++key) {
        const double x = std::round(layout_.visibleXOf(path[key].time)) + 0.5;
        if (std::exchange(lastX, x) == x)
            continue;
        painter_.setBrush(lit_ == TimelinePart{TimelinePart::Kind::PathKey, row, key} ? colors_.accent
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
}

void TimelinePainter::readout(QPointF beside, const QString& text) {
    QRect plate(beside.toPoint() + QPoint(12, 14), painter_.fontMetrics().size(0, text) + QSize(14, 8));
    plate.moveRight(std::min(plate.right(), layout_.size.width() - 4));
    if (plate.bottom() > layout_.size.height() - 2)
        plate.moveBottom(qRound(beside.y()) - 14);
    painter_.setPen(colors_.hover);
    painter_.setBrush(colors_.raised);
    painter_.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter_.setPen(colors_.text);
    painter_.drawText(plate, Qt::AlignCenter, text);
}

} // namespace driftless

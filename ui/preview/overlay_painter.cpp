#include "ui/preview/overlay_painter.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace driftless {
namespace {

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(color.alphaF() * opacity));
    return color;
}

std::optional<QLineF> clippedTo(const QRectF& box, QPointF from, QPointF to) {
    const QPointF run = to - from;
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change == 0)
            return start >= low && start <= high;
        enter = std::max(enter, std::min((low - start) / change, (high - start) / change));
        leave = std::min(leave, std::max((low - start) / change, (high - start) / change));
        return enter <= leave;
    };
    if (!narrow(from.x(), run.x(), box.left(), box.right()) ||
        !narrow(from.y(), run.y(), box.top(), box.bottom()))
        return std::nullopt;
    const QLineF line(from + run * enter, from + run * leave);
    // Rounding can throw the ends of a very long line far off.
    return box.adjusted(-99, -99, 99, 99).contains(line.center()) ? std::optional(line) : std::nullopt;
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Camera& camera, bool onLight)
    : painter_(painter), camera_(camera), onLight_(onLight), ink_(onLight ? 0x1c2028 : 0xe6eaf2),
      paper_(onLight ? 0xffffff : 0x14161b) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

QColor OverlayPainter::colorOf(ItemKind kind) const {
    const QColor color = kind == ItemKind::Collider                            ? 0x9fd8b4
                         : kind == ItemKind::Field                             ? 0xc9a6ff
                         : kind == ItemKind::Body                              ? 0xffd28a
                         : kind == ItemKind::Group || kind == ItemKind::Effect ? 0xdfe4ee
                                                                               : 0x7db4ff;
    return onLight_ ? color.darker(190) : color;
}

QPainterPath OverlayPainter::visiblePart(const std::vector<Vec2>& points) const {
    const QRectF box = QRectF({}, camera_.size).adjusted(-4, -4, 4, 4);
    QPainterPath path;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const auto line =
            clippedTo(box, camera_.toScreen(points[index - 1]), camera_.toScreen(points[index]));
        if (!line)
            continue;
        if (path.elementCount() == 0 || (path.currentPosition() - line->p1()).manhattanLength() > 0.01)
            path.moveTo(line->p1());
        path.lineTo(line->p2());
    }
    return path;
}

void OverlayPainter::gizmo(const Gizmo& gizmo, const Handle* lit, double strength) {
    const QColor color = colorOf(gizmo.item.kind);
    const bool chosen = gizmo.selected || gizmo.marked;
    const bool isLit = lit == &gizmo.handles.front();
    painter_.setOpacity(strength * (chosen || isLit ? 1 : 0.65) * (gizmo.enabled ? 1 : 0.5));
    for (const Outline& each : gizmo.outlines)
        outline(each, color, chosen);
    // An item with an outline is picked up by that, so its origin need not clutter the picture.
    if (chosen || gizmo.outlines.empty()) {
        for (const Handle& each : gizmo.handles)
            handle(each, color, chosen, lit == &each);
    }
    painter_.setOpacity(1);
}

void OverlayPainter::outline(const Outline& outline, const QColor& color, bool selected) {
    if (outline.stroke == Stroke::Area) {
        constexpr double farOut = 1e7; // pixels
        QPolygonF polygon;
        for (const Vec2 point : outline.points) {
            const QPointF at = camera_.toScreen(point);
            polygon.append({std::clamp(at.x(), -farOut, farOut), std::clamp(at.y(), -farOut, farOut)});
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(color, 0.1));
        painter_.drawPolygon(polygon);
        return;
    }
    const QPainterPath path = visiblePart(outline.points);
    // A rim keeps the line in sight over bright particles.
    if (selected && outline.stroke != Stroke::Hint && outline.points.size() < 500)
        painter_.strokePath(path, QPen(faded(paper_, 0.3), 3));
    QPen pen(faded(color, outline.stroke == Stroke::Hint ? 0.5 : 0.95), 1);
    pen.setCosmetic(painter_.device()->devicePixelRatioF() == 1);
    if (outline.stroke == Stroke::Dashed)
        pen.setDashPattern({4, 4});
    painter_.strokePath(path, pen);
    if (outline.stroke == Stroke::Arrow)
        arrowHead(outline, color);
}

void OverlayPainter::arrowHead(const Outline& outline, const QColor& color) {
    const QPointF tip = camera_.toScreen(outline.points.back());
    if (!QRectF({}, camera_.size).contains(tip))
        return;
    const Vec2 run = normalizedOr(outline.points.back() - outline.points[outline.points.size() - 2], {1, 0});
    const QPointF along(run.x, -run.y);
    const QPointF aside(run.y, run.x);
    painter_.setPen(QPen(faded(paper_, 0.5), 1));
    painter_.setBrush(color);
    painter_.drawPolygon(
        QPolygonF({tip + along * 5, tip - along * 5 + aside * 4.5, tip - along * 5 - aside * 4.5}));
}

void OverlayPainter::handle(const Handle& handle, const QColor& color, bool selected, bool lit) {
    const QPointF at = camera_.toScreen(handle.position);
    if (!QRectF({}, camera_.size).adjusted(-9, -9, 9, 9).contains(at))
        return;
    if (lit) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(color, 0.3));
        painter_.drawEllipse(at, 10, 10);
    }
    painter_.setPen(QPen(color, 1.4));
    painter_.setBrush(lit ? ink_ : paper_);
    switch (handle.look) {
    case HandleLook::Origin:
        painter_.setBrush(faded(paper_, selected ? 0.7 : 0.3));
        painter_.drawEllipse(at, selected ? 6 : 3.5, selected ? 6 : 3.5);
        if (selected) {
            painter_.setBrush(color);
            painter_.drawEllipse(at, 1.5, 1.5);
        }
        break;
    case HandleLook::Square:
        painter_.drawRoundedRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)), 1, 1);
        break;
    case HandleLook::Round:
        painter_.drawEllipse(at, 3.8, 3.8);
        break;
    case HandleLook::Diamond:
        painter_.drawPolygon(QPolygonF(
            {at + QPointF(4.4, 0), at + QPointF(0, 4.4), at - QPointF(4.4, 0), at - QPointF(0, 4.4)}));
        break;
    case HandleLook::Insert:
        painter_.setPen(QPen(faded(paper_, 0.6), 1));
        painter_.setBrush(faded(color, 0.8));
        painter_.drawEllipse(at, 2.8, 2.8);
        break;
    case HandleLook::Tip:
        break;
    }
}

void OverlayPainter::rubberBand(const QRectF& box) {
    const QColor color = colorOf(ItemKind::Emitter);
    painter_.setPen(QPen(color, 1));
    painter_.setBrush(faded(color, 0.12));
    painter_.drawRect(QRectF(box.toRect()).translated(0.5, 0.5));
}

void OverlayPainter::followedPath(const std::vector<Vec2>& points) {
    painter_.strokePath(visiblePart(points), QPen(faded(ink_, 0.6), 0));
}

void OverlayPainter::followedMark(Vec2 position) {
    const QPointF at = camera_.toScreen(position);
    if (!QRectF({}, camera_.size).contains(at))
        return;
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(faded(paper_, 0.5), 3.5), QPen(ink_, 1.3)}) {
        painter_.setPen(pen);
        painter_.drawEllipse(at, 8, 8);
    }
}

void OverlayPainter::followedOrbit(const std::vector<Vec2>& path, const QString& words) {
    painter_.strokePath(visiblePart(path), QPen(colorOf(ItemKind::Body), 1.2, Qt::DashLine));
    label({camera_.size.width(), camera_.size.height()}, words);
}

void OverlayPainter::namedPoint(Vec2 position, const QString& name) {
    const QPointF at = camera_.toScreen(position);
    if (!QRectF({}, camera_.size).adjusted(-12, -12, 12, 12).contains(at))
        return;
    const QColor color = onLight_ ? 0xa8326e : 0xff9ccb;
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(faded(paper_, 0.5), 3.5), QPen(color, 1.4)}) {
        painter_.setPen(pen);
        painter_.drawEllipse(at, 7, 7);
        for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
            painter_.drawLine(at + way * 4, at + way * 11);
    }
    label(at - QPointF(2, 44), name);
}

void OverlayPainter::placedAxes(Vec2 origin, Vec2 x, Vec2 y) {
    const double pixel = 1 / camera_.scale;
    for (const auto& [way, name] : {std::pair(x, u'x'), std::pair(y, u'y')}) {
        outline({{origin + way * (10 * pixel), origin + way * (34 * pixel)}, Stroke::Arrow}, ink_, true);
        const QPointF at = camera_.toScreen(origin + way * (48 * pixel));
        painter_.setPen(ink_);
        painter_.drawText(QRectF(at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter, QString(QChar(name)));
    }
}

void OverlayPainter::recordingFrame() {
    painter_.setPen(QPen(Theme::instance().colors().error, 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(QRectF({}, camera_.size).adjusted(1, 1, -1, -1));
}

void OverlayPainter::scaleBar(const Measure& measure) {
    const double width = std::round(measure.majorStep() * camera_.scale);
    const QPointF left(14.5, std::floor(camera_.size.height()) - 14.5);
    const QPointF right = left + QPointF(width, 0);
    const QPointF tick(0, -4);
    painter_.setPen(QPen(faded(ink_, 0.55), 1));
    painter_.drawPolyline(QPolygonF({left + tick, left, right, right + tick}));
    painter_.drawText(QRectF(left - QPointF(0, 22), QSizeF(width, 19)), Qt::AlignHCenter | Qt::AlignBottom,
                      measure.lengthText(measure.majorStep()));
}

void OverlayPainter::label(QPointF beside, const QString& text) {
    QRectF plate(beside + QPointF(14, 12),
                 painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(14, 8));
    plate.moveLeft(std::max(4.0, std::min(plate.left(), camera_.size.width() - plate.width() - 4)));
    plate.moveTop(std::max(4.0, std::min(plate.top(), camera_.size.height() - plate.height() - 4)));
    painter_.setPen(faded(ink_, 0.15));
    painter_.setBrush(faded(paper_, 0.92));
    painter_.drawRoundedRect(QRectF(plate.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter_.setPen(ink_);
    painter_.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace driftless

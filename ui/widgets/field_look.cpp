#include "ui/widgets/field_look.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace driftless {
namespace {

QBrush checkers(QPointF origin) {
    QImage tile(10, 10, QImage::Format_RGB32);
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x)
            tile.setPixel(x, y, (x < 5) == (y < 5) ? 0xff3a3e46 : 0xff585d67);
    QBrush brush(tile);
    brush.setTransform(QTransform::fromTranslate(origin.x(), origin.y()));
    return brush;
}

} // namespace

QColor toQColor(Color color) {
    return QColor::fromRgbF(static_cast<float>(color.r), static_cast<float>(color.g),
                            static_cast<float>(color.b), static_cast<float>(color.a));
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QFont smallerFont(QFont font, int pixels) {
    font.setPixelSize(QFontInfo(font).pixelSize() - pixels);
    return font;
}

void fadeIfDisabled(QPainter& painter, const QWidget& widget) {
    if (!widget.isEnabled())
        painter.setOpacity(disabledOpacity);
}

void paintFieldFrame(QPainter& painter, const QWidget& widget) {
    const ThemeColors& colors = Theme::instance().colors();
    const bool hovered = widget.isEnabled() && widget.underMouse();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widget.hasFocus() ? colors.accent : hovered ? colors.disabledText : colors.border);
    painter.setBrush(widget.isEnabled() ? colors.field : colors.panel);
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), fieldRadius, fieldRadius);
}

void paintOverCheckers(QPainter& painter, const QRectF& box, const QBrush& brush) {
    QPainterPath shape;
    shape.addRoundedRect(box, 2.5, 2.5);
    painter.fillPath(shape, checkers(box.topLeft()));
    painter.fillPath(shape, brush);
    painter.strokePath(shape, QPen(withAlpha(Theme::instance().colors().text, 0.14), 1));
}

void paintGradient(QPainter& painter, const QRectF& box, const Gradient& gradient) {
    // Sampled, since Qt mixes alpha in another way and has no steps.
    const double ratio = painter.device()->devicePixelRatioF();
    QImage strip(std::max(2, qRound(box.width() * ratio)), 1, QImage::Format_ARGB32);
    for (int x = 0; x < strip.width(); ++x)
        strip.setPixelColor(x, 0, toQColor(gradient.at(x / (strip.width() - 1.0))));
    QBrush brush(strip);
    brush.setTransform(QTransform::fromTranslate(box.left(), 0).scale(box.width() / strip.width(), 1));
    paintOverCheckers(painter, box, brush);
}

Range viewOf(const Curve& curve) {
    const Range values = curve.extremes();
    const Range view(std::min(values.min, 0.0), std::max(values.max, 0.0));
    return view.varies() ? view : Range(-1, 1);
}

void paintCurve(QPainter& painter, const QRectF& box, const Curve& curve, Range view) {
    const auto place = [&](double t, double value) {
        return QPointF(box.left() + t * box.width(),
                       box.bottom() - (value - view.min) / (view.max - view.min) * box.height());
    };
    QPolygonF line;
    for (const CurvePiece& piece : piecesOf(curve)) {
        const int steps = 1 + qRound((piece.end - piece.start) * box.width() / 2);
        for (int step = 0; step <= steps; ++step) {
            const double f = static_cast<double>(step) / steps;
            line << place(mix(piece.start, piece.end, f), piece.valueAt(f));
        }
    }
    const QColor accent = Theme::instance().colors().accent;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(accent, 0.13));
    painter.drawPolygon(QPolygonF(line) << place(1, 0) << place(0, 0));
    painter.setPen(QPen(accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void paintChevron(QPainter& painter, QPointF center, bool open) {
    const QPointF along = open ? QPointF(0, 1.75) : QPointF(1.75, 0);
    const QPointF across = open ? QPointF(3.5, 0) : QPointF(0, 3.5);
    painter.setPen(
        QPen(Theme::instance().colors().mutedText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({center - along - across, center + along, center - along + across}));
}

} // namespace driftless

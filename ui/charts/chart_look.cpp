#include "ui/charts/chart_look.h"

#include "ui/style/theme.h"

#include <QWidget>

namespace driftless {

QColor colorOf(SeriesColor color) {
    return Theme::instance().colors().series.value(static_cast<qsizetype>(color));
}

QColor fillOf(SeriesColor color) {
    QColor fill = colorOf(color);
    fill.setAlphaF(0.22F);
    return fill;
}

QColor gridColor() {
    QColor color = Theme::instance().colors().border;
    color.setAlphaF(0.6F);
    return color;
}

QPainterPath markShape(SeriesColor color) {
    QPainterPath shape;
    if (color == SeriesColor::Violet)
        shape.addEllipse({0, 0}, 2.6, 2.6);
    else if (color == SeriesColor::Red)
        shape.addPolygon(QPolygonF({{0, -3.4}, {3, 0}, {0, 3.4}, {-3, 0}}));
    else if (color == SeriesColor::Gray)
        shape.addRect(-2.2, -2.2, 4.4, 4.4);
    else
        shape.addPolygon(QPolygonF({{-3, -2.6}, {3, -2.6}, {0, 3}}));
    shape.closeSubpath();
    return shape;
}

QFont chartFont(const QWidget& widget) {
    QFont font = widget.font();
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

} // namespace driftless

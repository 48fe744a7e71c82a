#pragma once

#include "ui/charts/chart_data.h"

#include <QColor>
#include <QFont>
#include <QPainterPath>

class QWidget;

namespace driftless {

QColor colorOf(SeriesColor color);
/// See-through, for under a line.
QColor fillOf(SeriesColor color);
QColor gridColor();
/// Six pixels across, about the origin. Marks of different colors differ in shape too.
QPainterPath markShape(SeriesColor color);
/// For axes and legends: a little smaller than the widget's own.
QFont chartFont(const QWidget& widget);

} // namespace driftless

#pragma once

#include "ui/charts/chart_look.h"
#include "ui/charts/chart_ticks.h"

#include <memory>

class QWidget;

namespace driftless {

/// Draws a chart's axes and series with one of the chart libraries, whose headers stay in its source file.
/// It takes no input, and shows what it is told to.
class ChartCanvas {
public:
    virtual ~ChartCanvas() = default;

    virtual QWidget& widget() = 0;
    /// Also takes the theme's present colors. `setView` follows.
    virtual void setData(const ChartData& data) = 0;
    virtual void setView(const ChartView& view, const QList<ChartTick>& x, const QList<ChartTick>& y) = 0;
    /// Inside the axes, in the widget's coordinates.
    virtual QRectF plotArea() const = 0;
    /// The points that the library holds for a series.
    virtual QList<QPointF> plotted(const QString& name) const = 0;
};

/// QCustomPlot, for long series that keep growing: lines, steps and marks.
std::unique_ptr<ChartCanvas> makeStreamCanvas(QWidget* parent);
/// Qt Charts, for bars, columns and areas, and lines over them.
std::unique_ptr<ChartCanvas> makeShapeCanvas(QWidget* parent);

} // namespace driftless

#include "ui/charts/chart_canvas.h"
#include "ui/style/theme.h"

#include <qcustomplot.h>

namespace driftless {

namespace {

/// QCustomPlot draws a line of width 1 as a hairline, which is fast, but faint on a dense screen. This lays
/// several side by side.
class SturdyGraph : public QCPGraph {
public:
    using QCPGraph::QCPGraph;

private:
    void drawLinePlot(QCPPainter* painter, const QVector<QPointF>& lines) const override {
        const double ratio = painter->device()->devicePixelRatioF();
        const int hairlines = painter->pen().widthF() > 1 ? 1 : qRound(ratio);
        QCPGraph::drawLinePlot(painter, lines);
        for (int pixels = 1; pixels < hairlines; ++pixels) {
            for (const QPointF& side : {QPointF(1, 0), QPointF(0, 1)}) {
                painter->save();
                painter->translate(side * pixels / ratio);
                QCPGraph::drawLinePlot(painter, lines);
                painter->restore();
            }
        }
    }
};

class StreamCanvas : public ChartCanvas {
public:
    explicit StreamCanvas(QWidget* parent) : plot_(parent) {
        plot_.setPlottingHint(QCP::phFastPolylines);
        plot_.axisRect()->setMinimumMargins({44, 6, 12, 0});
        // Marks have an axis of their own, which counts rows from the top.
        plot_.yAxis2->setRangeReversed(true);
        for (QCPAxis* axis : {plot_.xAxis, plot_.yAxis}) {
            axis->setTicks(true);
            axis->setSubTicks(false);
            axis->setTickLength(0, 0);
            axis->setTickLabelPadding(4);
            axis->setLabelPadding(axis == plot_.xAxis ? 0 : 4);
            axis->setPadding(2);
        }
    }

    QWidget& widget() override { return plot_; }
    QRectF plotArea() const override { return plot_.axisRect()->rect(); }

    void setData(const ChartData& data) override {
        logarithmic_ = data.logarithmic;
        plot_.setBackground(Theme::instance().colors().panel);
        style(*plot_.xAxis, data.x);
        style(*plot_.yAxis, data.y);
        plot_.yAxis->setScaleType(logarithmic_ ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        const double least = logarithmic_ ? std::pow(10.0, zeroLevel(data)) : -endless;
        plot_.clearGraphs();
        int markRow = 0;
        for (const ChartSeries& series : data.series) {
            if (series.style == SeriesStyle::Marks)
                addMarks(series, markRow++);
            else
                addLine(series, least);
        }
    }

    void setView(const ChartView& view, const QList<ChartTick>& x, const QList<ChartTick>& y) override {
        constexpr double markRowHeight = 7;
        setScale(*plot_.xAxis, view.x, x, false);
        setScale(*plot_.yAxis, view.y, y, logarithmic_);
        plot_.yAxis2->setRange(-0.6, std::max(1.0, (plot_.height() - 44) / markRowHeight));
        plot_.setBufferDevicePixelRatio(plot_.devicePixelRatioF());
        plot_.replot(QCustomPlot::rpQueuedRefresh);
    }

    QList<QPointF> plotted(const QString& name) const override {
        QList<QPointF> points;
        for (int index = 0; index < plot_.graphCount(); ++index) {
            if (plot_.graph(index)->name() != name)
                continue;
            for (const QCPGraphData& point : *plot_.graph(index)->data())
                points.append({point.key, point.value});
        }
        return points;
    }

private:
    void style(QCPAxis& axis, const ChartAxis& titled) {
        const ThemeColors& colors = Theme::instance().colors();
        axis.setLabel(titled.label());
        axis.setLabelFont(chartFont(plot_));
        axis.setTickLabelFont(chartFont(plot_));
        axis.setLabelColor(colors.mutedText);
        axis.setTickLabelColor(colors.mutedText);
        axis.setBasePen(QPen(colors.disabledText));
        axis.setTickPen(Qt::NoPen);
        axis.grid()->setPen(QPen(gridColor()));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    static void setScale(QCPAxis& axis, Range range, const QList<ChartTick>& ticks, bool logarithmic) {
        const auto value = [=](double position) { return logarithmic ? std::pow(10.0, position) : position; };
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const ChartTick& tick : ticks)
            ticker->addTick(value(tick.position), tick.label);
        axis.setTicker(ticker);
        axis.setRange(value(range.min), value(range.max));
    }

    template <typename Height>
    QCPGraph& addGraph(const ChartSeries& series, QCPAxis* valueAxis, Height height) {
        QVector<QCPGraphData> points;
        points.reserve(series.points.size());
        for (const QPointF& point : series.points)
            points.append({point.x(), height(point.y())});
        QCPGraph& graph = *new SturdyGraph(plot_.xAxis, valueAxis); // the plot takes it
        graph.setName(series.name);
        graph.data()->set(points, true);
        return graph;
    }

    void addLine(const ChartSeries& series, double least) {
        QCPGraph& graph = addGraph(series, plot_.yAxis, [=](double y) {
            return std::isfinite(y) ? std::max(y, least) : std::nan("");
        });
        // Qt strokes a wide line far more slowly than a hairline, and on a dense series it only blurs.
        const bool dense = series.points.size() > 600 || logarithmic_;
        QPen pen(colorOf(series.color), dense ? 1 : 1.7);
        if (series.style == SeriesStyle::Dashed)
            pen.setDashPattern({4, 3});
        graph.setPen(pen);
        graph.setLineStyle(series.style == SeriesStyle::Steps ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
        if (series.style == SeriesStyle::Area)
            graph.setBrush(fillOf(series.color));
    }

    void addMarks(const ChartSeries& series, int row) {
        QCPGraph& graph = addGraph(series, plot_.yAxis2, [=](double) { return 1.0 * row; });
        graph.setLineStyle(QCPGraph::lsNone);
        graph.setScatterStyle(
            QCPScatterStyle(markShape(series.color), QPen(Qt::NoPen), colorOf(series.color), 6));
        graph.setPen(Qt::NoPen);
    }

    QCustomPlot plot_;
    bool logarithmic_ = false;
};

} // namespace

std::unique_ptr<ChartCanvas> makeStreamCanvas(QWidget* parent) {
    return std::make_unique<StreamCanvas>(parent);
}

} // namespace driftless

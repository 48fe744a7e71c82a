#include "ui/charts/chart_canvas.h"
#include "ui/style/theme.h"

#include <QAreaSeries>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace driftless {

namespace {

/// Qt Charts leaves out a bar of exactly 0, which is the very result that should be seen.
constexpr double noHeight = 1e-9;

/// Opaque: this share of the color, and the rest the panel's.
QColor mutedOf(SeriesColor color, double share) {
    const QColor from = Theme::instance().colors().panel;
    const QColor to = colorOf(color);
    const auto channel = [=](int low, int high) { return low + qRound((high - low) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

/// The line that Qt Charts is to draw: it knows no steps.
QList<QPointF> outlineOf(const ChartSeries& series) {
    // The walls between more columns than this would hide them.
    const bool walls = series.style == SeriesStyle::Columns && series.points.size() <= 150;
    const bool steps = series.style == SeriesStyle::Columns || series.style == SeriesStyle::Steps;
    QList<QPointF> outline;
    for (qsizetype index = 0; index + (steps ? 1 : 0) < series.points.size(); ++index) {
        const QPointF point = series.points[index];
        if (!std::isfinite(point.y()))
            continue;
        outline.append(point);
        if (steps)
            outline.append({series.points[index + 1].x(), point.y()});
        if (walls)
            outline.append({series.points[index + 1].x(), 0});
    }
    return outline;
}

class ShapeCanvas : public ChartCanvas {
public:
    explicit ShapeCanvas(QWidget* parent) : view_(parent), chart_(*view_.chart()) {
        view_.setRenderHint(QPainter::Antialiasing);
        view_.setFrameShape(QFrame::NoFrame);
        view_.setFocusPolicy(Qt::NoFocus);
        chart_.legend()->hide();
        chart_.setBackgroundVisible(false);
        chart_.layout()->setContentsMargins(0, 0, 0, 0);
        chart_.setMargins({0, 0, 0, 0});
        chart_.addAxis(x_.axis, Qt::AlignBottom);
        chart_.addAxis(y_.axis, Qt::AlignLeft);
    }

    QWidget& widget() override { return view_; }
    QRectF plotArea() const override { return chart_.plotArea(); }

    void setData(const ChartData& data) override {
        view_.setBackgroundBrush(Theme::instance().colors().panel);
        style(*x_.axis, data.x);
        style(*y_.axis, data.y);
        x_.axis->setGridLineVisible(data.categories.isEmpty());
        zeroLevel_ = data.logarithmic ? std::optional(zeroLevel(data)) : std::nullopt;
        chart_.removeAllSeries();
        auto bars = std::make_unique<QBarSeries>();
        bars->setBarWidth(0.72);
        // Columns hide the area behind them, so that what they leave of it stands out. Its edge is drawn
        // again.
        const bool covered = std::ranges::count(data.series, SeriesStyle::Columns, &ChartSeries::style) > 0;
        for (const ChartSeries& series : data.series) {
            if (series.style == SeriesStyle::Bars)
                bars->append(barsOf(series));
            else
                add(lineOrAreaOf(series, covered));
        }
        for (const ChartSeries& series : data.series) {
            if (covered && series.style == SeriesStyle::Area)
                add(lineOrAreaOf({{}, series.color, SeriesStyle::Line, series.points}, covered));
        }
        if (bars->count() > 0)
            add(bars.release());
    }

    void setView(const ChartView& view, const QList<ChartTick>& x, const QList<ChartTick>& y) override {
        x_.show(view.x, x, 0);
        y_.show(view.y, y, zeroLevel_.value_or(0));
        // Left to itself, Qt Charts gives a third of a low chart to its margins.
        const QFontMetricsF metrics(chartFont(view_));
        double widest = 0;
        for (const ChartTick& tick : y)
            widest = std::max(widest, metrics.horizontalAdvance(tick.label));
        const QMarginsF margins(std::max(44.0, widest + metrics.height() + 16), 6, 12,
                                2 * metrics.height() + 10);
        chart_.setPlotArea(QRectF(view_.rect()).marginsRemoved(margins));
    }

    QList<QPointF> plotted(const QString& name) const override {
        for (const QAbstractSeries* series : chart_.series()) {
            if (const auto* bars = qobject_cast<const QBarSeries*>(series))
                return plottedBars(*bars, name);
            if (series->name() != name)
                continue;
            const auto* area = qobject_cast<const QAreaSeries*>(series);
            return (area ? area->upperSeries() : static_cast<const QLineSeries*>(series))->points();
        }
        return {};
    }

private:
    /// Takes any ticks, and keeps its labels while they stay the same.
    struct Scale {
        QCategoryAxis* axis = new QCategoryAxis;
        QList<ChartTick> shown;

        void show(Range range, QList<ChartTick> ticks, double origin) {
            for (ChartTick& tick : ticks)
                tick.position -= origin;
            axis->setRange(range.min - origin, range.max - origin);
            if (ticks == shown)
                return;
            shown = ticks;
            for (const QString& label : axis->categoriesLabels())
                axis->remove(label);
            axis->setStartValue(-1e300);
            for (const ChartTick& tick : ticks)
                axis->append(tick.label.toHtmlEscaped(), tick.position);
        }
    };

    void style(QCategoryAxis& axis, const ChartAxis& titled) {
        const ThemeColors& colors = Theme::instance().colors();
        axis.setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis.setTruncateLabels(false);
        axis.setTitleText(titled.label().toHtmlEscaped());
        axis.setTitleFont(chartFont(view_));
        axis.setLabelsFont(chartFont(view_));
        axis.setTitleBrush(colors.mutedText);
        axis.setLabelsColor(colors.mutedText);
        axis.setLinePen(QPen(colors.disabledText));
        axis.setGridLinePen(QPen(gridColor()));
    }

    void add(QAbstractSeries* series) {
        chart_.addSeries(series);
        series->attachAxis(x_.axis);
        series->attachAxis(y_.axis);
    }

    static QAbstractSeries* lineOrAreaOf(const ChartSeries& series, bool covered) {
        const bool thin = series.style == SeriesStyle::Columns || series.style == SeriesStyle::Steps;
        const QPen pen(series.style == SeriesStyle::Steps ? mutedOf(series.color, 0.7)
                                                          : colorOf(series.color),
                       thin ? 1 : 1.4);
        auto* line = new QLineSeries;
        line->replace(outlineOf(series));
        line->setName(series.name);
        line->setPen(pen);
        if (series.style != SeriesStyle::Area && series.style != SeriesStyle::Columns)
            return line;
        auto* area = new QAreaSeries(line);
        line->setParent(area);
        area->setName(series.name);
        area->setPen(pen);
        const bool behind = covered && series.style == SeriesStyle::Area;
        area->setBrush(mutedOf(series.color, behind ? 0.9 : 0.22));
        return area;
    }

    /// On a logarithmic axis a bar's height is in powers of ten above the level of zero.
    QBarSet* barsOf(const ChartSeries& series) const {
        auto* bars = new QBarSet(series.name);
        for (const QPointF& point : series.points) {
            const double height = zeroLevel_ ? std::log10(point.y()) - *zeroLevel_ : point.y();
            bars->append(std::isfinite(height) ? height : noHeight);
        }
        bars->setColor(colorOf(series.color));
        // A bar of no height still shows as a line.
        bars->setPen(QPen(colorOf(series.color), 1.5));
        return bars;
    }

    QList<QPointF> plottedBars(const QBarSeries& all, const QString& name) const {
        QList<QPointF> points;
        for (const QBarSet* bars : all.barSets()) {
            for (int index = 0; bars->label() == name && index < bars->count(); ++index) {
                const double height = bars->at(index);
                points.append({1.0 * index, height == noHeight ? 0
                                            : zeroLevel_       ? std::pow(10.0, height + *zeroLevel_)
                                                               : height});
            }
        }
        return points;
    }

    QChartView view_;
    QChart& chart_;
    Scale x_;
    Scale y_;
    std::optional<double> zeroLevel_;
};

} // namespace

std::unique_ptr<ChartCanvas> makeShapeCanvas(QWidget* parent) {
    return std::make_unique<ShapeCanvas>(parent);
}

} // namespace driftless

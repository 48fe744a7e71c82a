#include "ui/charts/chart_data.h"

#include "core/analysis/csv_writer.h"

#include <cmath>

namespace driftless {

namespace {

/// An axis cannot be laid out over more than this.
constexpr double largestPlotted = 1e200;

template <typename Visitor>
void forEachValue(const ChartData& data, Range x, Visitor visit) {
    for (const ChartSeries& series : data.series) {
        if (series.style == SeriesStyle::Marks)
            continue;
        // The neighbors count too, since their lines reach into the range.
        const auto& points = series.points;
        const qsizetype first = std::ranges::upper_bound(points, x.min, {}, &QPointF::x) - points.begin();
        const qsizetype last = std::ranges::lower_bound(points, x.max, {}, &QPointF::x) - points.begin();
        for (qsizetype index = std::max<qsizetype>(0, first - 1); index <= last && index < points.size();
             ++index) {
            if (std::abs(points[index].y()) < largestPlotted)
                visit(points[index].y());
        }
    }
}

} // namespace

std::optional<QPointF> ChartSeries::pointAt(double x) const {
    if (style == SeriesStyle::Bars)
        x = std::round(x);
    if (points.isEmpty() || x < points.front().x() || x > points.back().x())
        return std::nullopt;
    const auto after = std::ranges::upper_bound(points, x, {}, &QPointF::x);
    const auto before = after - 1;
    const bool holds = style == SeriesStyle::Steps || style == SeriesStyle::Columns;
    return holds || after == points.end() || x - before->x() < after->x() - x ? *before : *after;
}

std::string ChartData::csv() const {
    CsvWriter writer;
    writer.text("Series").text(x.label().toStdString()).text(y.label().toStdString()).endRow();
    for (const ChartSeries& one : series) {
        const std::string name = one.name.toStdString();
        for (const QPointF& point : one.points) {
            writer.text(name);
            if (categories.isEmpty())
                writer.number(point.x());
            else
                writer.text(categories.value(qRound(point.x())).toStdString());
            writer.number(one.style == SeriesStyle::Marks ? std::nan("") : point.y()).endRow();
        }
    }
    return writer.take();
}

Range fittedX(const ChartData& data) {
    if (data.xRange)
        return *data.xRange;
    if (!data.categories.isEmpty())
        return {-0.5, static_cast<double>(data.categories.size()) - 0.5};
    Range all{endless, -endless};
    for (const ChartSeries& series : data.series) {
        if (!series.points.isEmpty())
            all = {std::min(all.min, series.points.front().x()), std::max(all.max, series.points.back().x())};
    }
    if (all.min > all.max)
        return {0, 1};
    return all.varies() ? all : Range(all.min, all.min + 1);
}

double zeroLevel(const ChartData& data) {
    double least = endless;
    forEachValue(data, {-endless, endless}, [&](double y) { least = y > 0 ? std::min(least, y) : least; });
    return least == endless ? -18 : std::max(-200.0, std::floor(std::log10(least)) - 1);
}

Range fittedY(const ChartData& data, Range x) {
    Range all{0, 0};
    forEachValue(data, x, [&](double y) { all = {std::min(all.min, y), std::max(all.max, y)}; });
    if (data.logarithmic) {
        const double bottom = zeroLevel(data);
        all = {bottom, std::max(bottom + 2, all.max > 0 ? std::log10(all.max) : bottom)};
    } else if (all.max - all.min < 1 / largestPlotted) {
        all.max = 1;
    }
    const auto marks = std::ranges::count(data.series, SeriesStyle::Marks, &ChartSeries::style);
    const bool standsOnZero = std::ranges::count(data.series, SeriesStyle::Columns, &ChartSeries::style) > 0;
    const double size = all.max - all.min;
    return {all.min - (standsOnZero ? 0 : 0.04 * size),
            all.max + (0.07 + 0.06 * static_cast<double>(marks)) * size};
}

} // namespace driftless

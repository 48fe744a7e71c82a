#pragma once

#include "core/math/range.h"

#include <QList>
#include <QPointF>
#include <QStringList>

#include <optional>

namespace driftless {

/// Places in the theme's list of series colors.
enum class SeriesColor { Blue, Orange, Green, Pink, Yellow, Red, Violet, Gray };

enum class SeriesStyle {
    Line,
    Dashed,
    Steps,   ///< a value holds from its point up to the next
    Area,    ///< a line, filled down to zero
    Columns, ///< steps, filled down to zero; the last point only closes the column before it
    Bars,    ///< x is the index of a category
    Marks    ///< moments, shown along the top; y is not used
};

struct ChartSeries {
    QString name;
    SeriesColor color = SeriesColor::Blue;
    SeriesStyle style = SeriesStyle::Line;
    QList<QPointF> points; ///< by rising x

    /// What the series reads at `x`, if it reaches there.
    std::optional<QPointF> pointAt(double x) const;
};

struct ChartAxis {
    QString title;
    QString unit;
    bool counts = false; ///< so its ticks are whole numbers

    /// "Speed (m/s)"
    QString label() const { return unit.isEmpty() ? title : title + " (" + unit + ')'; }
    bool operator==(const ChartAxis&) const = default;
};

struct ChartData {
    ChartAxis x;
    ChartAxis y;
    QList<ChartSeries> series;
    QStringList categories;
    /// Zeros lie on the bottom of the axis, which is then labeled 0.
    bool logarithmic = false;
    /// What to show until the user zooms or pans; by default, all.
    std::optional<Range> xRange;

    /// A row for each point: its series, x and y.
    std::string csv() const;
};

/// The part of a chart that shows.
struct ChartView {
    Range x{0, 1};
    Range y{0, 1}; ///< powers of ten on a logarithmic axis

    bool operator==(const ChartView&) const = default;
};

Range fittedX(const ChartData& data);
/// Holds all values between the ends of `x`, and zero.
Range fittedY(const ChartData& data, Range x);
/// The power of ten at which a logarithmic axis draws zeros: one below any other value.
double zeroLevel(const ChartData& data);

} // namespace driftless

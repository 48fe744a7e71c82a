#pragma once

#include "ui/charts/chart_data.h"

namespace driftless {

struct ChartTick {
    double position = 0; ///< as in a ChartView
    QString label;

    bool operator==(const ChartTick&) const = default;
};

/// Both chart libraries are given the same ticks, so that all charts read alike.
QList<ChartTick> xTicks(const ChartData& data, Range range, int pixels);
QList<ChartTick> yTicks(const ChartData& data, Range range, int pixels);

/// In the user's locale, with up to `digits` significant ones, and a short exponent where it needs one.
QString numberLabel(double value, int digits = 4);

} // namespace driftless

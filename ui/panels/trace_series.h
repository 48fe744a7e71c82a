#pragma once

#include "core/analysis/recorder.h"
#include "core/analysis/trace.h"
#include "ui/charts/chart_data.h"

namespace driftless {

ChartAxis timeAxis();

/// One value of each sample against its time.
template <typename Sample, typename Value>
ChartSeries seriesOf(const Trace<Sample>& trace, const QString& name, SeriesColor color, Value value,
                     SeriesStyle style = SeriesStyle::Line) {
    ChartSeries series{name, color, style, {}};
    series.points.reserve(std::ssize(trace.samples()));
    for (const Sample& sample : trace.samples())
        series.points.append({sample.time, static_cast<double>(value(sample))});
    return series;
}

/// A series for each kind that occurs.
QList<ChartSeries> markSeries(const std::deque<Mark>& marks);

/// From 0 to `end`; of a long trace only the last half minute, while the playhead at `time` is in there.
Range recentRange(double end, double time);

} // namespace driftless

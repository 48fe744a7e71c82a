#include "ui/panels/drift/emission_study.h"

#include "core/analysis/emission_drift.h"
#include "ui/charts/chart_ticks.h"
#include "ui/panels/drift/drift_study.h"
#include "ui/panels/trace_series.h"

#include <QObject>

namespace driftless {

EmissionStudy::EmissionStudy(double perSecond, FrameRate rate) {
    ChartSeries carried{QObject::tr("Carried"), SeriesColor::Green, SeriesStyle::Steps, {{0, 0}}};
    ChartSeries rounded{QObject::tr("Rounded"), SeriesColor::Orange, SeriesStyle::Steps, {{0, 0}}};
    for (const EmissionFrame& frame : compareEmission(perSecond, rate, 1)) {
        carried.points.append({frame.time, static_cast<double>(frame.carried)});
        rounded.points.append({frame.time, static_cast<double>(frame.rounded)});
    }
    births = {.x = timeAxis(),
              .y = {QObject::tr("Born"), QObject::tr("particles"), true},
              .series = {carried, rounded},
              .xRange = Range(0, 1.02)};
    sentence =
        QObject::tr("Asked for %1 particles a second at %2, a game that rounds each frame's share makes %3. "
                    "Driftless carries the remainder to the next frame, and makes %4.")
            .arg(numberLabel(perSecond, 6), rateLabel(rate), numberLabel(rounded.points.back().y(), 9),
                 numberLabel(carried.points.back().y(), 9));
}

} // namespace driftless

#include "ui/panels/trace_series.h"

#include <QObject>

namespace driftless {

ChartAxis timeAxis() {
    return {QObject::tr("Time"), "s"};
}

QList<ChartSeries> markSeries(const std::deque<Mark>& marks) {
    const std::pair<MarkKind, ChartSeries> kinds[] = {
        {MarkKind::Hit, {QObject::tr("Hit"), SeriesColor::Yellow}},
        {MarkKind::Merge, {QObject::tr("Merge"), SeriesColor::Violet}},
        {MarkKind::Split, {QObject::tr("Split"), SeriesColor::Red}},
        {MarkKind::Bounce, {QObject::tr("Bounce"), SeriesColor::Yellow}},
        {MarkKind::Clamp, {QObject::tr("Clamp"), SeriesColor::Gray}},
        {MarkKind::Death, {QObject::tr("Death"), SeriesColor::Gray}}};
    QList<ChartSeries> all;
    for (auto [kind, series] : kinds) {
        series.style = SeriesStyle::Marks;
        for (const Mark& mark : marks) {
            if (mark.kind == kind)
                series.points.append({mark.time, 0});
        }
        if (!series.points.isEmpty())
            all.append(series);
    }
    return all;
}

Range recentRange(double end, double time) {
    constexpr double window = 30;
    return end > window && time >= end - window ? Range(end - window, end) : Range(0, end);
}

} // namespace driftless

#pragma once

#include "core/analysis/frame_schedule.h"
#include "ui/charts/chart_data.h"

namespace driftless {

/// One second of births with the remainder carried, against births rounded in each frame.
struct EmissionStudy {
    EmissionStudy(double perSecond, FrameRate rate);

    ChartData births;
    QString sentence;
};

} // namespace driftless

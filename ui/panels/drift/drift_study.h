#pragma once

#include "core/analysis/drift.h"
#include "ui/charts/chart_data.h"

namespace driftless {

/// What the user has chosen in the drift lab.
struct DriftSettings {
    bool reference = false; ///< the reference case, and not the user's emitter
    /// The one game that the sentence, the curves and the ghosts are about. Both are in the lists below.
    StepMethod method = StepMethod::EndVelocity;
    FrameRate rate{30};
    std::vector<StepMethod> methods{stepMethods.begin(), stepMethods.end()};
    std::vector<FrameRate> rates{{1}, {30}, {60}, {120}, {144}};
    std::optional<double> seconds; ///< by default the particle's life
    bool ghosts = false;

    static constexpr double longestTime = 10; ///< s
};

/// One particle under every chosen method and rate, ready to show. It can be made on any thread.
struct DriftStudy {
    DriftStudy(const DriftSettings& chosen, const Launch& particle);

    DriftSettings settings;
    Launch launch;
    double seconds = 1;
    std::vector<DriftRow> rows;
    ChartData velocity;
    ChartData displacement;
    ChartData errors;
    /// By how much the chosen game misses, why, and by how much the exact step does.
    QString sentence;
};

QString rateLabel(FrameRate rate);
/// What a game that uses the method does, in words that follow "a game that".
QString methodHabit(StepMethod method);
/// In English, its name on the command line.
QString methodLabel(StepMethod method);

} // namespace driftless

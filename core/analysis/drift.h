#pragma once

#include "core/analysis/frame_schedule.h"
#include "core/analysis/launch.h"
#include "core/analysis/step_method.h"

#include <span>

namespace driftless {

/// Where one method leaves a particle at one frame rate.
struct DriftRow {
    StepMethod method = StepMethod::Exact;
    FrameRate rate;
    Vec2 position;    ///< m
    double error = 0; ///< m, from the exact position
};

struct DriftFrame {
    double time = 0; ///< s since the birth, at the frame's end
    Vec2 position;   ///< m
    /// m/s: how far the frame moved the particle, over how long it took. So its rectangle's area is a
    /// distance.
    double speed = 0;
};

/// Really steps a particle through `seconds`, frame by frame.
std::vector<DriftFrame> driftFrames(const Launch& launch, StepMethod method, FrameRate rate, double seconds);
DriftRow driftAfter(const Launch& launch, StepMethod method, FrameRate rate, double seconds);
/// A row for each method and, within it, each rate.
std::vector<DriftRow> compareDrift(const Launch& launch, std::span<const StepMethod> methods,
                                   std::span<const FrameRate> rates, double seconds);

} // namespace driftless

#pragma once

#include "core/analysis/frame_schedule.h"

#include <vector>

namespace driftless {

/// The rate of the reference case, per second.
constexpr double referenceEmissionRate = 28;

/// Births so far, at the end of a frame.
struct EmissionFrame {
    double time = 0;          ///< s
    std::int64_t carried = 0; ///< by the runtime, which carries the remainder
    std::int64_t rounded = 0; ///< by a game that rounds rate x dt in each frame
};

/// Plays an emitter of `perSecond` particles a second, frame by frame.
std::vector<EmissionFrame> compareEmission(double perSecond, FrameRate rate, double seconds);

} // namespace driftless

#pragma once

#include "core/cost/frame_player.h"

namespace driftless {

/// Of a figure that each frame has.
struct MeanAndPeak {
    double mean = 0;
    double peak = 0;
};

MeanAndPeak meanAndPeakOf(std::span<const double> frames);

/// Overdraw is told in screens of 1920 x 1080.
constexpr double pixelsInScreen = 1920.0 * 1080.0;

/// What a game pays in a frame for an effect, or for a part of it.
struct Cost {
    MeanAndPeak alive; ///< particles and bodies
    /// To advance and to make triangles. An emitter of bodies has none: it counts for the gravity system.
    std::optional<MeanAndPeak> seconds;
    MeanAndPeak vertices;
    MeanAndPeak overdraw; ///< screens that are filled, at the effect's `pixelsPerMeter`
};

struct EffectCost {
    FrameRun run;            ///< what was measured, which ends with the effect
    bool isCutShort = false; ///< for lack of patience
    Cost total;
    std::vector<Cost> emitters;
    /// The time of all bodies. The other figures are of what belongs to no emitter.
    std::optional<Cost> gravity;
    double meanBodies = 0;
    std::uint64_t stateHash = 0; ///< after the last frame
};

struct CostOptions {
    FrameRun run;
    /// Seconds of real time that one playing may take. A heavier effect is measured over fewer frames.
    double patience = endless;
};

/// An emitter's time is what it adds to those that it depends on, played without the rest. So the times of
/// the parts add up to the total only roughly; all other means do exactly. Nothing if it was canceled.
std::optional<EffectCost> measureCost(const Effect& effect, const CostOptions& options,
                                      Executor& executor = serialExecutor(), const Progress& progress = {});

} // namespace driftless

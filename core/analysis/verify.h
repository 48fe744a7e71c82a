#pragma once

#include "core/analysis/frame_schedule.h"
#include "core/sim/simulation.h"

namespace driftless {

/// The state that an effect was left in by one way of cutting the time into frames.
struct PlayedState {
    FrameRate rate;
    std::int64_t frames = 0;
    std::int64_t alive = 0; ///< particles and bodies
    std::uint64_t hash = 0;
};

/// Really plays the effect for `seconds`, frame by frame. Gives nothing if `progress` cancels.
std::optional<PlayedState> playAtRate(const std::shared_ptr<const CompiledEffect>& effect, FrameRate rate,
                                      double seconds, const Progress& progress = {});

bool allIdentical(std::span<const PlayedState> states);

} // namespace driftless

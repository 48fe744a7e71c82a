#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// Bin i counts the speeds from i x binWidth up to the next bin's.
struct SpeedHistogram {
    double binWidth = 1; ///< m/s
    std::vector<std::int64_t> counts;

    bool operator==(const SpeedHistogram&) const = default;
};

/// Of an emitter's live particles or bodies, or without an emitter, of all bodies. The bins have a round
/// width, and reach at least to `leastTop`, so that a caller can keep them still from frame to frame.
SpeedHistogram speedHistogram(const Simulation& simulation, std::optional<std::size_t> emitter,
                              double leastTop = 0);

} // namespace driftless

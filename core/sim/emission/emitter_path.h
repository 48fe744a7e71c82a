#pragma once

#include "core/motion/contract.h"
#include "core/sim/emission/cycle.h"

#include <vector>

namespace driftless {

struct PathPoint {
    Phase2 offset; ///< with the velocity on the way there
    std::uint32_t jumpsSoFar = 0;
};

/// A track by time that adds to an emitter's position. Unlike other tracks it has a velocity and a length.
class EmitterPath {
public:
    EmitterPath() = default;
    explicit EmitterPath(Track track);

    bool empty() const { return track_.keys.empty(); }
    PathPoint at(CyclePlace place, JumpSide side) const;
    /// The speed along the path within a window, times `factor`. A jump has none.
    std::vector<CurvePiece> speedWithin(Range window, double factor) const;

private:
    Track track_;
    std::vector<std::uint32_t> jumpsUpTo_;
    std::uint32_t jumpsPerCycle_ = 0;
};

} // namespace driftless

#pragma once

#include "core/effect/emitter.h"
#include "core/motion/contract.h"
#include "core/sim/emission/cycle.h"

namespace driftless {

/// At a jump an emitter is in two places: the one that it arrived at, and the one that it goes on from.
enum class JumpSide : std::uint8_t { Before, After };

struct PathPoint {
    Phase2 offset; ///< with the velocity on the way there
    std::uint32_t jumpsSoFar = 0;
};

class EmitterPath {
public:
    EmitterPath() = default;
    explicit EmitterPath(std::vector<PathKey> keys);

    bool empty() const { return keys_.empty(); }
    PathPoint at(CyclePlace place, JumpSide side) const;

    /// The speed along the path within a window, times `factor`. A jump has none.
    std::vector<CurvePiece> speedWithin(Range window, double factor) const;

private:
    std::vector<PathKey> keys_;
    std::vector<std::uint32_t> jumpsUpTo_;
    std::uint32_t jumpsPerCycle_ = 0;
};

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/math/instant.h"

namespace driftless {

/// Where a problem of this emitter lies in the file.
std::string pathInEmitter(std::size_t index, const char* rest);

/// Why an effect cannot be the same in every cycle, as far as can be told without playing it.
Problems obstaclesToRepeating(const Effect& effect);

struct SeamlessTiming {
    Nanos cycle = 0;
    std::int64_t ticksPerCycle = 1;
    /// After these, nothing is left of the empty start.
    std::int64_t warmUpCycles = 1;
};

SeamlessTiming seamlessTiming(const Effect& effect);

} // namespace driftless

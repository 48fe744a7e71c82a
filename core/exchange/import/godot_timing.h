#pragma once

#include "core/exchange/import/conversion.h"

namespace driftless {

/// When a particle node emits, in the effect's seconds.
struct GodotTiming {
    std::size_t emitter = 0;
    double amount = 8; ///< particles in each period
    double period = 1; ///< the node's lifetime
    double window = 1; ///< the first part of a period, in which they are born
    double headStart = 0;
    bool isOneShot = false;
};

/// Each node has a period of its own, and an effect has one cycle. Sets that, and the emitters' emission.
void scheduleGodotEmitters(const std::vector<GodotTiming>& timings, Conversion& conversion);

} // namespace driftless

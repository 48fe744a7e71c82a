#pragma once

#include "core/effect/effect.h"
#include "core/parallel/progress.h"

namespace driftless {

/// The size of the pool that an emitter draws on: its own, or for bodies, the gravity system's.
std::int64_t poolCapacity(const Effect& effect, std::size_t emitter);
void setPoolCapacity(Effect& effect, std::size_t emitter, std::int64_t capacity);

struct CapacityAdvice {
    std::int64_t capacity = 0;
    /// It can never fill. Otherwise it was measured by playing, and has a quarter to spare.
    bool proven = false;
};

/// A capacity with which the emitter skips nothing. There is none if particles pile up without end, if it
/// would pass the limits of a file, or if `progress` cancels.
std::optional<CapacityAdvice> adviseCapacity(const Effect& effect, std::size_t emitter,
                                             const Progress& progress = {});

} // namespace driftless

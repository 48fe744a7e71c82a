#pragma once

#include "core/sim/snapshot.h"
#include "core/sim/stage.h"

namespace driftless {

/// Orbit trails come first, then each emitter's layers in the order of the list, then listed bodies and
/// flashes.
void fillSnapshot(const Stage& stage, Nanos now, Snapshot& snapshot, Executor& executor);

} // namespace driftless

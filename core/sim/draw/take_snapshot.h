#pragma once

#include "core/sim/output/snapshot.h"
#include "core/sim/play/effect_state.h"

namespace driftless {

/// Orbit trails come first, then each emitter's layers in the order of the list, then listed bodies and
/// flashes.
void fillSnapshot(EffectState& state, Nanos now, const Pose& view, Snapshot& snapshot, Executor& executor);

} // namespace driftless

#pragma once

#include "core/sim/play/effect_state.h"

// Plays one island of emitters. Whatever the calls, the same things happen in the same order: within a
// nanosecond the gravity system's events, then deaths and contacts, then births, then the tick.

namespace driftless {

void playIsland(EffectState& state, std::size_t island, Nanos until, Executor& executor);

/// Skips to one lifetime before `target`, if the island allows it and that is nearer than where it stands.
/// It must then be played to `target`. Without a skip, an island that stands past `target` is restarted.
void approachTime(EffectState& state, std::size_t island, Nanos target, Executor& executor);

} // namespace driftless

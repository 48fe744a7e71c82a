#pragma once

#include "core/sim/stage.h"

// Plays one group of emitters. Whatever the calls, the same things happen in the same order: within a
// nanosecond the gravity system's events, then deaths and contacts, then births, then the tick.

namespace driftless {

void playGroup(Stage& stage, std::size_t group, Nanos until, Executor& executor);

/// Skips to one lifetime before `target`, if the group allows it and that is nearer than where it stands.
/// It must then be played to `target`. Without a skip, a group that stands past `target` is restarted.
void approachTime(Stage& stage, std::size_t group, Nanos target, Executor& executor);

} // namespace driftless

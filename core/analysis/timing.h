#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/parallel/progress.h"

// What can be said about an effect's time before it is played.

namespace driftless {

/// When an emitter's window is open in each cycle, in seconds.
Range windowOf(const Emitter& emitter, double duration);

/// The longest that a particle and all its descendants can last, in seconds; `endless` if one never dies.
double longestLife(const Effect& effect);

/// A finite stretch from the clock's 0 that shows all there is to see: the warm-up and one cycle of a looping
/// effect, or all of a one-shot one. From `span - duration` on, a looping effect is in its steady state.
double showcaseSpan(const Effect& definition);

/// A capacity that the emitter can never fill; nothing if there is none, or it is set off by others.
std::optional<std::int64_t> sufficientCapacity(const Effect& effect, std::size_t emitter);

/// What `seamless` does to this effect. An error says why it cannot repeat, and a warning what was rounded.
/// This plays the warm-up, to see whether a pool fills. After any other error, the effect plays as if it
/// were not seamless. A check that is canceled finds nothing.
Problems checkSeamless(const Effect& effect, const Progress& progress = {});

} // namespace driftless

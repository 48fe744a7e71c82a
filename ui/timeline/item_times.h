#pragma once

#include "ui/timeline/item_clock.h"

// Where an item lies in time as a whole, and moving it there.

namespace driftless {

/// Whether the emitter does anything in its window.
bool usesWindow(const Emitter& emitter);

/// Opens the window between these two times of the emitter's own.
void setWindow(Emission& emission, double start, double end, const ItemClock& clock);

/// The item's bar, as it plays: an emitter's window, a group from its start to the end of what it holds, or
/// else from the first burst or key to the last. None if it has no times.
std::optional<Range> barOf(const Effect& effect, Selection item);

/// Moves items later, with their bursts, paths and keys, or as far as all of them can go. What lies in a
/// group that moves is left to it. `step` is the least gap before the cycle's end.
void delayItems(Effect& effect, const Selections& items, double seconds, double step);

} // namespace driftless

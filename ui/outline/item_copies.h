#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// Copies get new seeds, and names that are still free. Image paths are taken as they are. The duration grows
// if a copy would not start within it.

namespace driftless {

/// Adds a copy of `source`'s item to `target`, and returns it. An emitter brings along the emitters that it
/// sets off, unless `target` has the very same. The effect as an item brings all that it holds.
Selection insertCopy(Effect& target, const Effect& source, Selection item);

/// Puts the copy right after the item.
Selection duplicateItem(Effect& effect, Selection item);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// Copies get new seeds, and names that are still free. Image paths are taken as they are. The duration grows
// if a copy would not start within it.

namespace driftless {

/// Adds copies of `source`'s items to `target`, and returns them. A group brings its members. Items bring
/// along the emitters that they set off, and the paths and the parameters that they use, unless `target` has
/// the very same. The same goes for the group that they lie in; without it, they keep their place on the
/// screen. The effect as an item brings all that it holds, in a group of its name.
Selections insertCopies(Effect& target, const Effect& source, const Selections& items);

/// Puts the copies right after the items.
Selections duplicateItems(Effect& effect, const Selections& items);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// What the outline can do to an item, whatever its kind. The item must be in the effect.

namespace driftless {

/// Null for a kind that has none.
const std::string* itemName(const Effect& effect, Selection item);
void renameItem(Effect& effect, Selection item, const std::string& name);

/// Nothing for a kind that cannot be turned off.
std::optional<bool> isItemEnabled(const Effect& effect, Selection item);
void setItemEnabled(Effect& effect, Selection item, bool enabled);

/// Whether it can be hidden and soloed in the preview.
inline bool canBeHidden(Selection item) {
    return item.kind == ItemKind::Emitter || item.kind == ItemKind::Group;
}

/// Whether it is one of a list, and so can be moved and duplicated.
bool isListed(Selection item);
/// To another index in its list.
void moveItem(Effect& effect, Selection item, std::size_t to);
/// Up (-1) or down (1) past the next row of the same group. Not for bodies.
void stepItems(Effect& effect, const Selections& items, int step);
bool canStep(const Effect& effect, Selection item, int step);
/// A group goes with its members. Emitters stop using a path that goes.
void removeItems(Effect& effect, const Selections& items);

} // namespace driftless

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

/// Whether it is one of a list, and so can be moved and duplicated.
bool isListed(Selection item);
/// To another index in its list.
void moveItem(Effect& effect, Selection item, std::size_t to);
void removeItem(Effect& effect, Selection item);

} // namespace driftless

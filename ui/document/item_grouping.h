#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

#include <functional>

// Edits of the tree. Items keep their place on the screen when they change groups. Each function returns
// where its items are afterwards, and passes over those of a kind that it cannot take.

namespace driftless {

/// `wanted`, or else the same with the first number after it that is free.
std::string firstFreeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken);
/// For a group or a path, which others refer to by name.
void renameWithReferences(Effect& effect, Selection item, const std::string& name);

/// An empty one, with this name or one like it.
Selection addGroup(Effect& effect, const std::string& name);

/// Changes nothing else, so the item takes on the group's pose. It must be of a kind that a group can hold.
void nameGroupOf(Effect& effect, Selection item, const std::string& name);
/// Into `parent`, a group or the effect. No list changes its order.
void changeGroup(Effect& effect, Selection item, Selection parent);

/// Puts the items into `parent`, ahead of the row `before`, or last. Each kind keeps to
/// its own list. A group that holds `parent` stays where it is.
Selections arrangeItems(Effect& effect, const Selections& items, Selection parent,
                        std::optional<Selection> before);

/// Makes a group of them, with its origin in their middle, in the innermost group that holds them all.
Selection groupItems(Effect& effect, const Selections& items, const std::string& name);

/// The members take over their group's place, time, switch and colors, and are returned. Its other tracks are
/// lost.
Selections ungroupItems(Effect& effect, const Selections& items);

} // namespace driftless

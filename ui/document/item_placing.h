#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "core/math/pose.h"
#include "ui/document/selection.h"

// Where items are, and edits that put them elsewhere together with their keys.

namespace driftless {

/// From the coordinates that the item's values are in, to the effect's.
Pose spaceOf(const Effect& effect, Selection item);

/// All that the effect holds, bodies included.
Selections everyItemOf(const Effect& effect);

/// In the coordinates of `spaceOf`. Nothing for an item that has no place, such as noise.
std::optional<Vec2> placeOf(const Effect& effect, Selection item);
/// Around the places of the items, in the coordinates of `group`, which may be the effect.
Bounds boundsOfPlaces(const Effect& effect, const Selections& items, Selection group);

/// Moves, turns, scales and mirrors an item by changing its own values. A box stays upright, and a shared
/// path stays as it is. Only a group is mirrored down to its sprites.
void transformItem(Effect& effect, Selection item, const Pose& by);

/// `shift` is in the effect's coordinates. The effect as an item stands for all that it holds.
void shiftItems(Effect& effect, const Selections& items, Vec2 shift);

/// About the group's own origin: left to right, or else top to bottom.
void mirrorGroup(Effect& effect, std::size_t group, bool leftToRight);

} // namespace driftless

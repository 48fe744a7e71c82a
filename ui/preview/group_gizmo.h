#pragma once

#include "ui/preview/gizmo.h"

namespace driftless {

class Keying;

/// Moves, turns and scales the gizmo's group, in the coordinates of the group around it.
void buildGroupGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure);

/// A frame around all that has a place, which moves it all.
void buildRootGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure);

/// Whether dragging this handle of a selected item moves all that is selected.
bool movesSelection(const Gizmo& gizmo, const Handle& handle);
/// For a handle at `from`. Each move starts over from `before`.
Handle::Drag dragOfItems(Keying& keying, std::shared_ptr<const Effect> before, Selections items, Vec2 from);

} // namespace driftless

#pragma once

#include "ui/preview/gizmo.h"

// The Draw Path tool. It works on the selected path, or on the first that the selected emitter uses.

namespace driftless {

/// That path alone, in the world, so that no other handle takes a click. Nothing if there is none yet.
std::vector<Gizmo> pathDrawingGizmos(const Effect& effect, Selection selection, const Measure& measure);

/// What a press does, and then the drag that follows it.
struct PathStroke {
    QString description;
    std::function<void(Effect&)> press;
    Selection selection; ///< afterward
    Handle::Drag drag;
};

/// On the first node of an open path it closes the path, on the line it adds a node there, and elsewhere it
/// adds one to the end, or begins a new path. Nothing on any other handle, which is there to be dragged.
std::optional<PathStroke> pathStrokeAt(const Effect& effect, Selection selection, Vec2 point,
                                       const Handle* under, const Measure& measure);

} // namespace driftless

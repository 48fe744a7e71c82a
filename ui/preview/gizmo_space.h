#pragma once

#include "core/math/pose.h"
#include "ui/preview/gizmo.h"

namespace driftless {

/// Has `build` fill in the gizmo in coordinates of its own, with the measure and the view as they are there.
/// Then takes its points through `pose` into the world, and its drags back. A pose of no size builds nothing.
void buildInSpace(Gizmo& gizmo, const Pose& pose, const Measure& measure, const Bounds& view,
                  const std::function<void(const Measure& measure, const Bounds& view)>& build);

} // namespace driftless

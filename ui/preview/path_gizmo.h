#pragma once

#include "core/math/pose.h"
#include "ui/preview/gizmo.h"

namespace driftless {

/// One of the effect's paths, and where something puts it.
struct PlacedPath {
    std::size_t index = 0;
    Pose pose;

    bool operator==(const PlacedPath&) const = default;
};

/// The paths that an emitter rides, follows and emits along, in that order and in its group's coordinates.
std::vector<PlacedPath> pathsOf(const Effect& effect, const Emitter& emitter);
/// In the world, for each emitter that uses it; at the origin if none does.
std::vector<PlacedPath> placesOfPath(const Effect& effect, std::size_t path);

/// While a path is being drawn, a click on its line makes a node, so no handle may lie in the way there.
enum class PathHandles { None, Drawing, All };

/// Its line, which way it runs, and its handles. The handle of node n has the number `firstNumber` + n.
void addPathParts(Gizmo& gizmo, const Effect& effect, const PlacedPath& placed, PathHandles handles,
                  const Measure& measure, std::size_t firstNumber = 0);

/// To an emitter's gizmo, if it is selected.
void addPathsOfEmitter(Gizmo& gizmo, const Effect& effect, const Measure& measure);
void buildPathGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure);

} // namespace driftless

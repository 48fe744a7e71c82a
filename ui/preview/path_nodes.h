#pragma once

#include "core/effect/composition.h"

// The geometry of editing a Bézier path. Leg n leads from node n to the next.

namespace driftless {

struct PathSpot {
    std::size_t leg = 0;
    double t = 0.5; ///< the curve's parameter, from 0 to 1
};

std::size_t legCount(const CurvedPath& path);
Vec2 pointAt(const CurvedPath& path, PathSpot spot);
/// Nothing if the path is farther than `reach`.
std::optional<PathSpot> spotNear(const CurvedPath& path, Vec2 point, double reach);

/// Adds a node there, after node `spot.leg`. The path keeps its shape.
void splitLeg(CurvedPath& path, PathSpot spot);

/// If the node was smooth, its other handle turns to keep it so.
void setHandle(PathNode& node, Vec2 PathNode::*handle, Vec2 value);

} // namespace driftless

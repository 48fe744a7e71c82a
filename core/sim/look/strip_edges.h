#pragma once

#include "core/sim/output/snapshot.h"

namespace driftless {

/// A turn whose half has a smaller cosine than this is too sharp for a pointed corner.
constexpr double sharpestMiter = 0.6;
/// The cosine of that whole turn.
constexpr double sharpestTurn = 2 * sharpestMiter * sharpestMiter - 1;

/// How far a strip's vertices lie within its edges, as a share of its width, if it is drawn `growth` times as
/// wide as they say.
constexpr double insetOfVertices(double growth) {
    return (1 - 1 / growth) / 2;
}

/// Finds both edges of a band around at least two joints, so that it keeps its width through a turn and does
/// not fold over itself there.
void layEdges(std::span<StripJoint> joints);

} // namespace driftless

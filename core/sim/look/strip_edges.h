#pragma once

#include "core/sim/output/snapshot.h"

namespace driftless {

/// A turn whose half has a smaller cosine than this is too sharp for a pointed corner.
constexpr double sharpestMiter = 0.6;

/// Finds both edges of a band around at least two joints, so that it keeps its width through a turn and does
/// not fold over itself there.
void layEdges(std::span<StripJoint> joints);

} // namespace driftless

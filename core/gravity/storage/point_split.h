#pragma once

#include "core/math/bounds.h"

#include <cstdint>
#include <span>

namespace driftless {

struct IndexedPoint {
    Vec2 position;
    std::uint32_t index = 0;
};

/// One level of a tree: reorders two or more points into two groups, on either side of the middle of their
/// bounds' longer side, and returns the size of the first. Each group gets at least `fewest` points.
/// From a great `depth` on, the groups are halves, so no set of points makes a tree more than 80 deep.
std::size_t splitPoints(std::span<IndexedPoint> points, int depth, std::size_t fewest = 1);

} // namespace driftless

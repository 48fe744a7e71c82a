#pragma once

#include "core/math/bounds.h"
#include "core/motion/segment.h"

#include <cstdint>
#include <span>

namespace driftless {

struct WindZone {
    Bounds box;
    Vec2 wind;
};

/// Bit i is set while a particle is in zone i. It changes only at a border event, never by a test of the
/// position, which is on the border then.
using ZoneMask = std::uint64_t;

ZoneMask zonesAt(std::span<const WindZone> zones, Vec2 position);
Vec2 windIn(std::span<const WindZone> zones, ZoneMask inside);

/// When a segment leaves the zone that it is in, or enters the one that it is not, if that is by `horizon`.
std::optional<double> borderCrossing(const Segment& segment, const WindZone& zone, bool inside,
                                     double horizon);

} // namespace driftless

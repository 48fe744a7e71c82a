#pragma once

#include "core/motion/contact.h"

namespace driftless {

/// The acceleration with which a segment's forces press it onto a surface. On a curve, speed lifts it off.
double pressure(const Segment& segment, const Surface& surface);

/// Turns a free segment into one along the surface, and returns how that slide ends by itself.
SegmentEnd slide(Segment& segment, const Surface& surface, double friction, double horizon,
                 double timeToTick);

} // namespace driftless

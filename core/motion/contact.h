#pragma once

#include "core/effect/motion.h"
#include "core/motion/surfaces.h"
#include "core/motion/wind_zone.h"

// What ends a particle's segment, and what the next one starts with. Every time here is a root of the closed
// form, found when the segment begins, so no frame has a say in it.

namespace driftless {

constexpr std::int32_t noSurface = -1;

struct ContactState {
    std::int32_t support = noSurface; ///< the surface that it rests or slides on
    std::int32_t landing = noSurface; ///< the one that it has just come off too slowly to bounce
    std::int32_t corner = noSurface;  ///< the one that it slid along into `landing`
    bool stuck = false;
    ZoneMask zones = 0;

    void forgetSurfaces() { support = landing = corner = noSurface; }
};

enum class SegmentEndKind : std::uint8_t {
    None,
    Hit,
    Border,   ///< of a wind zone
    Stop,     ///< friction ends a slide
    Edge,     ///< a slide leaves its surface
    LookAgain ///< nothing happens, but the segment holds only until then
};

struct SegmentEnd {
    SegmentEndKind kind = SegmentEndKind::None;
    double time = 0;
    std::int32_t index = 0; ///< of the surface or the zone
};

struct Obstacles {
    const Surfaces& surfaces;
    std::span<const WindZone> zones;
    const Collision& collision;
};

/// Takes a segment with the free forces, makes it rest or slide where a surface holds it, and finds its end.
/// A slide on a curve runs for `timeToTick`.
SegmentEnd planSegment(Segment& segment, ContactState& contact, const Obstacles& obstacles, double horizon,
                       double timeToTick);

/// Changes the velocity and the contact for what ended a segment. Returns the surface's normal if it was a
/// hit, and not just a particle settling at no speed.
std::optional<Vec2> endSegment(Phase2& state, ContactState& contact, const SegmentEnd& end,
                               const Obstacles& obstacles);

} // namespace driftless

#pragma once

#include "core/effect/strip_segments.h"
#include "core/sim/particles/particle_store.h"
#include "core/sim/particles/path_history.h"

namespace driftless {

/// In the particle's coordinates.
struct TrailPoint {
    Vec2 position;
    double along = 0; ///< from 0 at the head to 1 at the tail
};

template <>
inline constexpr bool isPlainBytes<TrailPoint> = true;

/// Points that a trail may add to its even ones, to turn sharply where its particle did.
constexpr std::size_t mostBends = 6;

inline std::size_t mostPointsOf(const Trail& trail) {
    return static_cast<std::size_t>(trail.segments) + 1 + mostBends;
}

/// Room for the points of any trail.
using TrailPoints = std::array<TrailPoint, mostSegmentsOfTrail + 1 + mostBends>;

struct TrailPath {
    std::span<const TrailPoint> points; ///< none, or at least two
    double seconds = 0;                 ///< from the head to the tail
};

/// Where a particle has been before `now`. The points are written to `room`, which has enough for this trail.
TrailPath trailPathOf(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant now,
                      const Trail& trail, std::span<TrailPoint> room);

} // namespace driftless

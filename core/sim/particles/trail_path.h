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

/// Where a particle has been, from the head of its trail on. Vectors write before the first point and past
/// the last.
struct TrailPath {
    static constexpr std::size_t start = 1;
    static constexpr std::size_t room = start + mostSegmentsOfTrail + 1 + mostBends + 16;

    std::array<double, room> x;
    std::array<double, room> y;
    std::array<double, room> along;
    std::size_t count = 0; ///< 0, or at least 2
    double seconds = 0;    ///< from the head to the tail

    TrailPoint operator[](std::size_t index) const {
        return {{x[start + index], y[start + index]}, along[start + index]};
    }
};

/// Finds where a particle has been before `now`.
void findTrailPath(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant now,
                   const Trail& trail, TrailPath& path);

} // namespace driftless

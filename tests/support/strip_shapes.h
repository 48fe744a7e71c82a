#pragma once

#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"

namespace driftless {

inline Snapshot snapshotAt(const Effect& effect, double seconds, double frame = 0) {
    Snapshot snapshot;
    playedTo(effect, seconds, frame).takeSnapshot(snapshot);
    return snapshot;
}

inline Vec2 placeOf(const StripVertex& vertex) {
    return {vertex.x, vertex.y};
}

/// The middle of a strip's pair of vertices.
inline Vec2 middleOf(std::span<const StripVertex> strip, std::size_t pair) {
    return mix(placeOf(strip[2 * pair]), placeOf(strip[2 * pair + 1]), 0.5);
}

} // namespace driftless

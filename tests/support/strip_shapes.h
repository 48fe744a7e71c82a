#pragma once

#include "core/sim/output/snapshot.h"
#include "tests/support/playing.h"

#include <algorithm>

namespace driftless {

inline Snapshot takenSnapshot(const Simulation& simulation) {
    Snapshot snapshot;
    simulation.takeSnapshot(snapshot);
    return snapshot;
}

inline Snapshot snapshotAt(const Effect& effect, double seconds) {
    return takenSnapshot(playedTo(effect, seconds));
}

inline Vec2 placeOf(const StripVertex& vertex) {
    return {vertex.x, vertex.y};
}

/// The middle of a strip's pair of vertices.
inline Vec2 middleOf(std::span<const StripVertex> strip, std::size_t pair) {
    return mix(placeOf(strip[2 * pair]), placeOf(strip[2 * pair + 1]), 0.5);
}

/// How many of a layer's triangles lie over a point, as a game draws them.
inline int trianglesOver(const Layer& layer, Vec2 point) {
    int count = 0;
    for (std::size_t strip = 0, first = 0; strip < layer.strips.count; first = layer.strips.ends[strip++]) {
        for (std::size_t index = first; index + 2 < layer.strips.ends[strip]; ++index) {
            const Vec2 a = layer.grownVertex(index) - point;
            const Vec2 b = layer.grownVertex(index + 1) - point;
            const Vec2 c = layer.grownVertex(index + 2) - point;
            const auto [least, most] = std::minmax({cross(a, b), cross(b, c), cross(c, a)});
            count += least > 0 || most < 0;
        }
    }
    return count;
}

} // namespace driftless

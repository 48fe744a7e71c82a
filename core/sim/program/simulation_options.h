#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace driftless {

struct SimulationOptions {
    std::optional<std::int64_t> seed; ///< in place of the effect's
    bool measureEnergy = false;       ///< costly with many bodies; it changes no trajectory
    std::size_t eventCapacity = 0;    ///< how many events one call of `advance` may report
    /// Makes room for this many colliders of the host's, and lets it set a wind.
    std::optional<std::size_t> hostColliders;
    std::size_t hostColliderPoints = 0; ///< in all its polygons and polylines
    bool fastPaths = true;              ///< tests turn them off, to get the plain path's result
};

} // namespace driftless

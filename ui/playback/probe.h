#pragma once

#include <cstdint>
#include <functional>
#include <optional>

// How panels read the playing simulation, which lives on a thread of its own. These functions run on that
// thread and may outlive whoever set them, so they capture values and shared pointers, never a widget that
// they then touch there.

namespace driftless {

class Executor;
class Simulation;
struct Snapshot;

/// The particle or body that charts and the view follow.
struct Followed {
    std::int32_t emitter = 0;       ///< -1 for a listed body
    std::optional<std::int64_t> id; ///< none for the emitter's first
    bool isBody = false;

    bool operator==(const Followed&) const = default;
};

struct ProbeContext {
    const Simulation& simulation;
    Executor& executor;
    Followed followed;
};

/// Runs on the GUI thread, in order, and only if the probe that returned it is still set. May be empty.
using ProbeResult = std::function<void()>;
using Probe = std::function<ProbeResult(const ProbeContext&)>;

/// Fills `ghosts` with layers to draw over the frame that `shown` is the snapshot of. Their materials index
/// the effect's own textures. `ghosts` is kept from call to call.
using GhostSource =
    std::function<void(const Simulation& simulation, const Snapshot& shown, Snapshot& ghosts)>;

} // namespace driftless

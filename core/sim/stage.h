#pragma once

#include "core/gravity/gravity_system.h"
#include "core/sim/compiled_effect.h"
#include "core/sim/emitter_player.h"
#include "core/sim/event_list.h"
#include "core/sim/look/orbit_trails.h"

namespace driftless {

struct SimulationOptions;

/// The whole state of a playing effect but its clock. Nothing in it points to another part, so it can be
/// copied.
struct Stage {
    struct GroupClock {
        Nanos now = 0;
        std::int64_t nextTick = 0;
    };

    std::shared_ptr<const CompiledEffect> effect;
    RandomKey key = 0;
    HostInputs host;
    std::vector<EmitterPlayer> players;
    std::vector<GroupClock> clocks; ///< one for each of the effect's groups
    EventList events;

    std::optional<GravitySystem> gravity;
    Instant lastBodyFreed{-1};
    Buffer<PullingBody> pullingBodies;
    std::size_t pullingCount = 0;
    OrbitTrails orbitTrails;

    Stage(std::shared_ptr<const CompiledEffect> compiled, const SimulationOptions& options);

    void restart(std::int64_t seed);
    void restartGroup(std::size_t group);

    Environment environment() const { return {effect->ticks, host.wind, pullingBodies.first(pullingCount)}; }
    /// Tells the host of an event, if it listens and the prewarm is over.
    void note(SimulationEvent event, const Parent& source, Vec2 normal = {});
};

} // namespace driftless

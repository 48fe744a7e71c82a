#pragma once

#include "core/gravity/gravity_system.h"
#include "core/sim/look/orbit_trails.h"
#include "core/sim/output/event_list.h"
#include "core/sim/play/emitter_player.h"
#include "core/sim/program/compiled_effect.h"
#include "core/sim/program/simulation_options.h"

namespace driftless {

/// The whole state of a playing effect but its clock. Nothing in it points to another part, so it can be
/// copied.
struct EffectState {
    struct IslandClock {
        Nanos now = 0;
        std::int64_t nextTick = 0;
    };

    std::shared_ptr<const CompiledEffect> effect;
    RandomKey key = 0;
    HostInputs host;
    std::vector<EmitterPlayer> players;
    std::vector<IslandClock> clocks; ///< one for each of the effect's islands
    EventList events;

    std::optional<GravitySystem> gravity;
    Instant lastBodyFreed{-1};
    Buffer<PullingBody> pullingBodies;
    std::size_t pullingCount = 0;
    OrbitTrails orbitTrails;

    EffectState(std::shared_ptr<const CompiledEffect> compiled, const SimulationOptions& options);

    void restart(std::int64_t seed);
    void restartIsland(std::size_t island);

    PullingBodies bodies() const { return pullingBodies.first(pullingCount); }
    bool seeksDirectly(const Island& island) const {
        return island.isOneEmitter() && players[island.members.front()].population().fastPaths().directSeek;
    }
    /// Tells the host of an event, if it listens and the prewarm is over.
    void note(SimulationEvent event, const Parent& source, Vec2 normal = {});
};

} // namespace driftless

#pragma once

#include "core/gravity/gravity_system.h"
#include "core/sim/look/orbit_trails.h"
#include "core/sim/output/event_list.h"
#include "core/sim/play/emitter_player.h"
#include "core/sim/play/live_colliders.h"

namespace driftless {

/// The whole state of a playing effect but its clock. Its parts point to each other, so it stays where it is.
struct EffectState {
    struct IslandClock {
        Nanos now = 0;
        std::int64_t nextTick = 0;
    };
    /// A stretch of time over which tracks keep the values that they have in its middle.
    struct Hold {
        Nanos from = 0;
        Nanos until = never;

        Instant middle() const { return {until == never ? from : from + (until - from) / 2}; }
    };

    /// The simulation's own copy of the effect, if that has tracks. It is then `effect` as well.
    std::shared_ptr<CompiledEffect> driven;
    std::shared_ptr<const CompiledEffect> effect;
    RandomKey key = 0;
    HostInputs host;
    std::vector<ParameterValue> parameters;
    std::optional<std::size_t> variant;
    Surroundings surroundings;
    Hold rateHold;
    Hold motionHold;
    std::size_t scriptedChanges = 0; ///< how many of the script's have been made
    /// Whether anything above has changed since the start, so that an island cannot start over by itself.
    bool hasChanged = false;

    std::vector<EmitterPlayer> players;
    std::vector<IslandClock> clocks; ///< one for each of the effect's islands
    EventList events;
    /// What every frame reads lies before this, and is prefetched in one piece.
    LiveColliders colliders;

    std::optional<GravitySystem> gravity;
    Instant lastBodyFreed{-1};
    Buffer<PullingBody> pullingBodies;
    OrbitTrails orbitTrails;

    EffectState(const std::shared_ptr<const CompiledEffect>& compiled, const SimulationOptions& options);
    EffectState(const EffectState&) = delete;
    EffectState& operator=(const EffectState&) = delete;
    ~EffectState() = default;

    void clearInputs();
    /// Gives every parameter its default, or the variant's value.
    void setVariant(std::optional<std::size_t> index);
    /// Back to time 0. The inputs as they are now hold from the start.
    void rewind(std::int64_t seed);
    void restartIsland(std::size_t island);
    bool seeksDirectly(const Island& island) const;

    /// If anything can be recolored, the host's tint comes after that.
    Color tintWhileDrawing() const { return effect->recolors ? Color{} : host.tint; }

    /// From the gravity system's coordinates into the world.
    Pose bodyPoseAt(Instant time) const {
        return placed(host.poseAt(time), effect->effect.gravity->placement);
    }
    Parent parentOf(const Body& body, Instant time) const;
    /// Tells the host of an event, if it asks for it and the prewarm is over.
    void note(SimulationEvent event, const Parent& source);

    /// Reading must follow a `rewind`.
    void transfer(StateStream& stream, Nanos now);
};

} // namespace driftless

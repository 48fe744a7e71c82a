#pragma once

#include "core/api/draw_data.h"
#include "core/effect/limits.h"
#include "core/render/image.h"
#include "core/sim/simulation.h"

#include <driftless/driftless.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

// What the C interface's opaque pointers point to.

namespace driftless {

/// It never changes once it plays, and lives for as long as anything plays it.
struct LoadedEffect {
    struct Texture {
        std::string path; ///< empty if there is an image
        Image image;

        DriftlessTexture asPublic() const;
    };

    Effect definition;
    std::shared_ptr<const CompiledEffect> compiled;
    std::vector<Texture> textures; ///< those of `texturesOf`, and then what the likeness has baked
    Likeness likeness;
    std::string warnings;
    std::uint64_t id = 0; ///< a hash of the definition, for saved states
};

constexpr double lowestQuality = 0.001;

/// A game's options, checked, with the members that its header lacks.
DriftlessInstanceOptions checkedOptions(const DriftlessInstanceOptions* options,
                                        std::size_t mostColliders = limits::colliders);

/// From the simulation's world, where y points up, to the game's; and back, since it is its own inverse.
inline Pose gamePoseOf(const DriftlessInstanceOptions& options) {
    return {.scale = {1, options.yDown ? -1.0 : 1.0}};
}

/// Checks it, and takes it into the simulation's world.
Transform transformOf(const DriftlessTransform& given, const Pose& game);
DriftlessEvent publicEvent(const SimulationEvent& event, const Pose& game);
DriftlessImpact publicImpact(const SimulationEvent& event);

} // namespace driftless

struct DriftlessEffect {
    std::shared_ptr<driftless::LoadedEffect> loaded;
};

struct DriftlessAtlas {
    using EffectKey = std::weak_ptr<const driftless::LoadedEffect>;

    /// Refuses an effect that has not been added.
    std::span<const driftless::PackedLayer>
    layersOf(const std::shared_ptr<const driftless::LoadedEffect>& effect) const;

    driftless::Atlas atlas;
    std::map<EffectKey, std::vector<driftless::PackedLayer>, std::owner_less<>> effects;
};

struct DriftlessJobs {
    std::shared_ptr<driftless::Executor> executor;
};

struct DriftlessColliderSet {
    std::shared_ptr<driftless::SharedColliders> shared;
    driftless::Pose game;
    std::vector<driftless::ColliderOutline> outlines; ///< has its full size from the start
};

struct DriftlessInstance {
    DriftlessInstance(std::shared_ptr<const driftless::LoadedEffect> loaded, std::int64_t seed,
                      const DriftlessInstanceOptions& options);

    driftless::Executor& executor() const { return jobs ? *jobs : driftless::serialExecutor(); }
    std::size_t checkedEmitter(std::uint32_t emitter) const;

    /// For whatever may change what shows.
    driftless::Simulation& change() {
        snapshotIsCurrent = false;
        return simulation;
    }
    /// For readouts. The prewarm is played only now, after the host has had the chance to place the instance.
    const driftless::Simulation& read();
    const driftless::Snapshot& currentSnapshot();
    void restart(std::int64_t seed);
    void setOrigin(driftless::Vec2 point) {
        snapshotIsCurrent &= point == origin;
        origin = point;
    }

    std::shared_ptr<const driftless::LoadedEffect> effect;
    driftless::Simulation simulation;
    std::shared_ptr<driftless::Executor> jobs;
    std::uint64_t effectId;
    bool acceptsWind;
    driftless::Pose game;
    driftless::Vec2 origin; ///< of what is drawn, in the game's world

    // These have their full size from the start.
    std::vector<driftless::ColliderOutline> outlines;
    std::vector<DriftlessEvent> events;
    std::vector<DriftlessImpact> impacts;

    bool snapshotIsCurrent = false;
    driftless::Snapshot snapshot;
    driftless::SpriteExport spriteList;
    driftless::TriangleExport triangleList;
    driftless::Mesh mesh;
};

#pragma once

#include "core/api/draw_data.h"
#include "core/render/image.h"
#include "core/sim/simulation.h"

// What the C interface's opaque pointers point to.

struct DriftlessEffect {
    struct Texture {
        std::string path;
        driftless::Image image;
    };

    driftless::Effect definition;
    std::shared_ptr<const driftless::CompiledEffect> compiled;
    std::vector<Texture> textures;
    std::string warnings;
};

struct DriftlessJobs {
    std::shared_ptr<driftless::Executor> executor;
};

struct DriftlessInstance {
    DriftlessInstance(const DriftlessEffect& effect, std::int64_t seed,
                      const DriftlessInstanceOptions& options);

    driftless::Executor& executor() const { return jobs ? *jobs : driftless::serialExecutor(); }
    bool hasEmitter(std::uint32_t emitter) const { return emitter < simulation.effect().emitters.size(); }

    /// For whatever may change what shows.
    driftless::Simulation& change() {
        snapshotIsCurrent = false;
        return simulation;
    }
    /// For readouts. The prewarm is played only now, after the host has had the chance to place the instance.
    const driftless::Simulation& read();
    const driftless::Snapshot& currentSnapshot();

    driftless::Simulation simulation;
    std::shared_ptr<driftless::Executor> jobs;
    bool hasPlayed = false;
    bool acceptsWind;
    driftless::Transform transform; ///< the last one asked for

    // These have their full size from the start.
    std::vector<driftless::Collider> colliders;
    std::vector<DriftlessEvent> events;

    bool snapshotIsCurrent = false;
    driftless::Snapshot snapshot;
    driftless::SpriteExport spriteList;
    driftless::TriangleExport triangleList;
};

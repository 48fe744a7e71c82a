#pragma once

#include "core/sim/output/snapshot.h"
#include "core/sim/play/emitter_player.h"

namespace driftless {

/// One emitter's particles at the moment of a snapshot.
struct ParticleScene {
    ParticleScene(const EmitterPlayer& emitter, Color overall, Nanos time, const Pose& toSnapshot)
        : player(emitter), tint(overall), now(time), view(toSnapshot) {}

    const EmitterPlayer& player;
    Color tint;
    Nanos now = 0;
    Pose view; ///< from the world to the snapshot
    /// For an emitter in local space: where its particles' coordinates lie now.
    std::optional<Pose> local;
    /// Of all particles, if they have the same.
    std::optional<Pose> commonPose;

    /// From a particle's coordinates to the snapshot's.
    Pose poseAt(std::size_t row) const {
        return commonPose
                   ? *commonPose
                   : view * player.population().store().posesAt(row).toWorld(player.program().placement);
    }
};

// Both take their particles' colors and order from `sprites`, which is filled already.
void fillTrails(const ParticleScene& scene, const SpriteColumns& sprites, StripScratch& scratch,
                Layer& layer);
void fillRibbon(const ParticleScene& scene, const SpriteColumns& sprites, StripScratch& scratch,
                Layer& layer);

} // namespace driftless

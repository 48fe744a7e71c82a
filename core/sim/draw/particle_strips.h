#pragma once

#include "core/sim/output/snapshot.h"
#include "core/sim/play/emitter_player.h"

namespace driftless {

/// One emitter's particles at the moment of a snapshot.
struct ParticleScene {
    const EmitterPlayer& player;
    const HostInputs& host;
    Nanos now = 0;
    /// For an emitter in local space.
    std::optional<EmitterFrame> frame;
};

// Both take their particles' colors and order from `sprites`, which is filled already.
void fillTrails(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Strips& strips);
void fillRibbon(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Strips& strips);

} // namespace driftless

#pragma once

#include "core/math/tick_grid.h"
#include "core/motion/collider_set.h"
#include "core/sim/program/emitter_program.h"

namespace driftless {

/// Emitters whose events bear on each other's, so that they must be played in one order of time.
struct Island {
    std::vector<std::size_t> members; ///< parents before their children
    bool hasGravity = false;
    bool onTicks = false;

    bool isOneEmitter() const { return members.size() == 1 && !hasGravity; }
};

/// An effect, made ready to play. Its simulations share it, and it never changes. Only if it `isDriven` does
/// each simulation compile a copy of its own, which the tracks then write to.
struct CompiledEffect {
    const Effect effect;
    /// What the programs read: the same, flattened, with its shorthands spelled out as tracks.
    Effect played;
    GroupTree groups;
    Cycle cycle;
    TickGrid ticks;
    Nanos prewarm = 0;
    std::vector<TextureSource> textures;
    std::vector<EmitterProgram> emitters;
    std::vector<Island> islands;
    /// Those that nothing moves, by placement.
    std::array<ColliderSet, placementCount> stillColliders;
    TrackProgram colliderTracks;
    TrackProgram fieldTracks;
    bool isDriven = false;
    bool recolors = false;

    bool standsStill(const Collider& collider) const {
        return collider.tracks.empty() && !groups[collider.group].moves;
    }
    /// In the effect's coordinates.
    ColliderOutline outlineAt(std::size_t collider) const;

    explicit CompiledEffect(Effect definition);
    CompiledEffect(const CompiledEffect&) = delete;
    CompiledEffect& operator=(const CompiledEffect&) = delete;
};

} // namespace driftless

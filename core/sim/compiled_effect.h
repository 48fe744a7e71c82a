#pragma once

#include "core/math/tick_grid.h"
#include "core/sim/emitter_program.h"

namespace driftless {

/// Emitters whose events bear on each other's, so that they must be played in one order of time.
struct EmitterGroup {
    std::vector<std::size_t> members; ///< parents before their children
    bool hasGravity = false;
    bool ticks = false;
    /// Nothing older than one lifetime bears on its state, so a seek may skip all that.
    bool seeksDirectly = false;
};

/// An effect, made ready to play. It never changes, and is shared by its simulations.
struct CompiledEffect {
    const Effect effect;
    Cycle cycle;
    TickGrid ticks;
    Nanos prewarm = 0;
    std::vector<TextureSource> textures;
    std::vector<EmitterProgram> emitters;
    std::vector<EmitterGroup> groups;

    explicit CompiledEffect(Effect definition);
    CompiledEffect(const CompiledEffect&) = delete;
    CompiledEffect& operator=(const CompiledEffect&) = delete;
};

} // namespace driftless

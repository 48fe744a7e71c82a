#pragma once

#include "core/math/tick_grid.h"
#include "core/sim/program/emitter_program.h"

namespace driftless {

/// Emitters whose events bear on each other's, so that they must be played in one order of time.
struct Island {
    std::vector<std::size_t> members; ///< parents before their children
    bool hasGravity = false;
    bool onTicks = false;

    bool isOneEmitter() const { return members.size() == 1 && !hasGravity; }
};

/// An effect, made ready to play. It never changes, and is shared by its simulations.
struct CompiledEffect {
    const Effect effect;
    Cycle cycle;
    TickGrid ticks;
    Nanos prewarm = 0;
    std::vector<TextureSource> textures;
    std::vector<EmitterProgram> emitters;
    std::vector<Island> islands;

    explicit CompiledEffect(Effect definition);
    CompiledEffect(const CompiledEffect&) = delete;
    CompiledEffect& operator=(const CompiledEffect&) = delete;
};

} // namespace driftless

#pragma once

#include "core/pool/particle_pool.h"
#include "core/sim/look/look_program.h"

// The vector kernels of a snapshot. Each works on a block of a pool's rows, and writes whole vectors.

namespace driftless {

/// What the steps of one block hand to each other, small enough to stay in the first-level cache.
struct alignas(64) SpriteBlock {
    static constexpr std::size_t most = 256;

    std::array<float, most> age;
    std::array<float, most> life; ///< from 0 to 1
    std::array<float, most> velocityX;
    std::array<float, most> velocityY;
    std::size_t first = 0;
    std::size_t count = 0;
    /// How many rows further on the kernels may prefetch. Each reads a column for only one block at a time,
    /// which is too short for the processor to read ahead by itself.
    std::size_t ahead = 0;
};

struct SpriteMoment {
    Nanos now = 0;
    bool anchored = false; ///< trajectories are in the exact columns
    bool wantsVelocity = false;
};

/// Fills the block, and the sprites' positions.
void placeSprites(const ParticlePool& pool, const SpriteMoment& moment, SpriteBlock& block,
                  SpriteColumns& sprites);

/// Fills the sprites' other columns but the frames, as far as their flags are on. `born` is the emitter's
/// count of births.
void shadeSprites(const ParticlePool& pool, const LookProgram& program, Color tint, std::uint32_t born,
                  const SpriteBlock& block, SpriteColumns& sprites);

} // namespace driftless

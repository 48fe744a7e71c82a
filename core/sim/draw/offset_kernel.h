#pragma once

#include "core/sim/look/sprite_kernel.h"
#include "core/sim/particles/particle_store.h"

namespace driftless {

/// Puts a block's sprites where `ParticleStore::stateAt` has them. `placeSprites` is quicker, but knows no
/// motion clock, offset or target.
void placeSpritesExactly(const ParticleStore& store, const SpriteMoment& moment, SpriteBlock& block,
                         SpriteColumns& sprites);

} // namespace driftless

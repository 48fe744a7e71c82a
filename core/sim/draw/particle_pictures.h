#pragma once

#include "core/sim/draw/layers.h"
#include "core/sim/look/sprite_kernel.h"

// Which picture each particle shows, which cell of it, and which way round.

namespace driftless {

/// Gives empty sprites the model's room and columns, but for the frames.
void describeLike(SpriteColumns& sprites, const SpriteColumns& model);
/// Copies the columns that `to` has. The two may be the same, if the row lies at the end or past it.
void appendRow(SpriteColumns& to, const SpriteColumns& from, std::size_t row);

/// Gives a layer's sprites the picture's grid.
void describeCells(SpriteColumns& sprites, const PictureProgram& picture);
/// The same for strips, which have their room already.
void describeCells(Strips& strips, const PictureProgram& picture);

/// Ages are taken in doubles here. The kernels' floats would miss frames of a long-lived particle.
void writeFrames(const ParticlePool& pool, const LookProgram& program, Nanos now, const SpriteBlock& block,
                 SpriteColumns& sprites);

/// For sprites that have heights.
void flipAtRandom(std::uint32_t key, Vec2 chance, std::size_t row, SpriteColumns& sprites);

/// Takes a layer for each further picture, and moves the sprites that show it there from `first`, whose rows
/// are still those of the pool. Returns the layers of all pictures.
std::span<Layer> dealPictures(const ParticlePool& pool, const LookProgram& program, Layer& first,
                              LayerCursor& layers);

} // namespace driftless

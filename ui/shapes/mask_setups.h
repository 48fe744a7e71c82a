#pragma once

#include "core/effect/effect.h"
#include "ui/shapes/baked_mask.h"

// Edits that set an emitter up around its mask.

namespace driftless {

/// The height follows from the width, so pixels are square. An emitter that had a particle on each pixel has
/// so again.
void putMask(Effect& effect, std::size_t emitter, const BakedMask& mask, double width);
/// After an edit of one of the shape's fields: bakes a new text or font, unless that makes no mask, and keeps
/// the particles on the pixels as large as those.
void followShapeChange(Effect& effect, std::size_t emitter, const Shape& before);

/// An emitter whose particles stand still for a cycle, for a mask to be set in. Returns its index.
std::size_t addMaskEmitter(Effect& effect, const std::string& name);

bool hasParticleOnEachPixel(const Emitter& emitter);
/// One burst of white squares that cover the mask, so the particles look like the picture.
void putParticleOnEachPixel(Effect& effect, std::size_t emitter);

/// The picture stands, blows away from left to right, and is whole again as the cycle ends. The effect
/// becomes a seamless loop.
void dissolveAndGather(Effect& effect, std::size_t emitter);

} // namespace driftless

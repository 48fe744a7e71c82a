#pragma once

#include "core/sim/draw/particle_strips.h"

namespace driftless {

/// Lays a ring or an arc where each of the `sprites` with this picture would be, in their drawing order.
void fillArcs(const ParticleScene& scene, const SpriteColumns& sprites, std::size_t picture,
              StripScratch& scratch, Strips& strips);

} // namespace driftless

#pragma once

#include "core/effect/look.h"
#include "core/render/image.h"

namespace driftless {

/// Square, with straight alpha. Sprites with a direction point along +x; the beam, the slash and the bolt
/// tile along x, and the noise both ways. A flipbook has the cells of gridOf(). Each is painted once, and
/// kept for as long as the program runs.
const Image& builtinSpriteImage(BuiltinSprite sprite);

/// Stands in for an image that could not be read.
Image placeholderImage();

} // namespace driftless

#pragma once

#include "core/effect/look.h"
#include "core/render/image.h"

namespace driftless {

/// Square, with straight alpha. Sprites with a direction point along +x; the beam is even along x.
Image builtinSpriteImage(BuiltinSprite sprite);

/// Stands in for an image that could not be read.
Image placeholderImage();

} // namespace driftless

#pragma once

#include "core/effect/look.h"
#include "core/render/renderer.h"

namespace driftless {

/// Square, with straight alpha. Sprites with a direction point along +x; the beam is even along x.
Image builtinSpriteImage(BuiltinSprite sprite);

/// Made once, and shared by all callers.
std::shared_ptr<const Texture> builtinTexture(BuiltinSprite sprite);

/// Stands in for an image that could not be read.
Image placeholderImage();

} // namespace driftless

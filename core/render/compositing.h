#pragma once

#include "core/render/image.h"

// Single pixels and whole images, between the two kinds of alpha. Making a premultiplied pixel straight and
// premultiplying it again gives the same pixel, so a straight export over black is what was drawn.

namespace driftless {

Rgba8 premultiplied(Rgba8 straight);
/// White at 50% gives 255, 255, 255, 128. A fully transparent pixel gives 0.
Rgba8 unpremultiplied(Rgba8 pixel);
/// `top` over `bottom`. Both are premultiplied, and so is the result.
Rgba8 composited(Rgba8 top, Rgba8 bottom);

Image premultiplied(Image straight);
Image unpremultiplied(Image image);
Image composited(Image top, Rgba8 bottom);

} // namespace driftless

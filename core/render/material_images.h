#pragma once

#include "core/render/image.h"
#include "core/sim/output/shading.h"

// The images that the fragment function reads beside the picture. Both are filtered linearly, and never
// reduced.

namespace driftless {

constexpr int noiseSide = 256;

/// Opaque, and repeats along both axes. Red erodes: each of its values is equally common, so a threshold eats
/// its own share. Green and blue warp along x and y, about a middle of 127.5.
const Image& noiseImage();

/// The blurred shape of each of a picture's cells, in the same grid. A cell of the result spans the picture's
/// cell and `shape.margin` past each of its sides. It is white, with the square root of the halo's density as
/// its alpha, which keeps a strong halo free of steps.
///
/// The shape is the picture's alpha, or its gray if it is opaque all over, so it may be premultiplied or not.
Image haloImage(const Image& picture, CellGrid grid, const HaloShape& shape);

} // namespace driftless

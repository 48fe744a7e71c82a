#pragma once

#include "core/render/placement.h"

namespace driftless {

/// The second half of drawing: all layers onto one tile of the canvas. The tile is held in floats until the
/// last layer is done, so faint sprites add up without banding. Every instruction set gives the same bytes.
void drawTile(std::span<const PlacedLayer> layers, int tile, int band, Image& canvas);

} // namespace driftless

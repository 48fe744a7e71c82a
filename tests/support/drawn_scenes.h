#pragma once

#include "core/render/renderer.h"

// Snapshots put together directly, for testing the renderer without a simulation.

namespace driftless {

/// The sprites are in drawing order. Their `uv` is not used.
Layer spriteLayer(const std::vector<Sprite>& sprites, DrawState material = {});
Layer stripLayer(const std::vector<StripVertex>& vertices, DrawState material = {});

/// Draws with a meter to a pixel, and the origin at the bottom left.
Image drawnOver(Image canvas, const std::vector<Layer>& layers, const Image& texture,
                Executor& executor = serialExecutor());

/// The most that any channel of any pixel differs by.
int largestDifference(const Image& a, const Image& b);
/// Of one channel over the whole image, in full pixels.
double channelSum(const Image& image, int channel);

} // namespace driftless

#pragma once

#include "core/effect/presentation.h"
#include "core/effect/problem.h"
#include "core/render/renderer.h"

#include <filesystem>

// The steps from a smooth picture to pixel art.

namespace driftless {

/// Adds the texture that `snapToPixels` gives to white pictures which are one pixel thin.
TextureSet withSolidTexture(TextureSet textures);

/// Gives each sprite a size of whole pixels, and puts its edges between pixels. `corner` is any pixel's, and
/// `pixel` is a pixel's side, in meters. `textures` come from `withSolidTexture`.
void snapToPixels(Snapshot& snapshot, const TextureSet& textures, Vec2 corner, double pixel);

/// The least alpha, of 255, that stays.
Rgba8 leastOpaqueAlpha(const PixelArt& style);

/// Makes each pixel of a premultiplied picture empty or opaque, and an opaque one the nearest color of the
/// palette, if there is one. Then it draws the outline.
Image asPixelArt(Image picture, const PixelArt& style);

/// As `#rrggbb`.
std::string opaqueHexOf(Rgba8 color);
/// The colors of a swatch or a piece of pixel art, in the order in which they first appear.
Result<std::vector<std::string>> loadPalette(const std::filesystem::path& file);

} // namespace driftless

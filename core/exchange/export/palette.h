#pragma once

#include "core/render/image.h"

#include <optional>

namespace driftless {

/// A picture as indices into at most 255 opaque colors. The index 255 is clear.
struct IndexedImage {
    static constexpr std::uint8_t clear = 255;

    std::vector<Rgba8> palette;
    std::vector<std::uint8_t> indices;
};

/// Finds a palette with little squared error. Partial alpha becomes an ordered dither, which holds still from
/// frame to frame. The background is kept exactly, so that it does not flicker.
IndexedImage quantize(const Image& straightAlpha, const std::optional<Color>& background = {},
                      std::size_t mostColors = IndexedImage::clear);

} // namespace driftless

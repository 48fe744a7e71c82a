#pragma once

#include "core/render/image.h"

#include <optional>
#include <span>
#include <unordered_map>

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

/// Counts the opaque pixels of many pictures, to find one palette for them all.
class ColorTally {
public:
    void add(const Image& picture);
    /// Has little squared error. It is empty if no pixel was opaque.
    std::vector<Rgba8> palette(std::size_t mostColors) const;

private:
    std::unordered_map<Rgba8, std::uint64_t> counts_;
};

/// The index of the color that looks most alike. The palette may not be empty.
std::size_t nearestColor(std::span<const Rgba8> palette, Rgba8 color);

} // namespace driftless

#pragma once

#include "core/effect/shape.h"
#include "core/render/image.h"

namespace driftless {

/// Text or an image in the form that a shape keeps, which needs neither font nor file.
struct BakedMask {
    std::vector<std::string> rows;
    std::vector<std::string> palette; ///< empty if all is white
    std::string text;
    std::string font;

    static BakedMask of(const Shape& shape) { return {shape.mask, shape.palette, shape.text, shape.font}; }

    int width() const { return rows.empty() ? 0 : static_cast<int>(rows.front().size()); }
    int height() const { return static_cast<int>(rows.size()); }
    std::int64_t emittingPixels() const;

    bool operator==(const BakedMask&) const = default;
};

/// As a palette has it.
std::string paletteEntryOf(Rgba8 color);

struct ImageBaking {
    double threshold = 0.5;
    std::int64_t side = 96; ///< pixels; a larger image is shrunk to this
    bool keepsColors = true;
};

/// The pixels whose alpha reaches the threshold. In an image with no transparency, those that differ that
/// much from the color of its border, or from black if the border has no one color.
BakedMask bakeImage(const Image& straightAlpha, const ImageBaking& baking);

} // namespace driftless

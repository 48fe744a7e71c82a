#pragma once

#include "core/math/color.h"

#include <vector>

namespace driftless {

/// Pixels in rows from the top, without padding. Whether alpha is premultiplied is up to its holder.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgba8> pixels;

    Image() = default;
    Image(int columns, int rows, Rgba8 fill = 0)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Rgba8& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Rgba8 at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

    bool operator==(const Image&) const = default;
};

} // namespace driftless

#pragma once

#include "core/render/image.h"

#include <optional>
#include <string_view>

namespace driftless {

struct ImageSize {
    int width = 0;
    int height = 0;

    std::int64_t pixels() const { return std::int64_t{width} * height; }
    bool operator==(const ImageSize&) const = default;
};

/// The upright size of a PNG, JPEG, TIFF or WebP file, for the runtime, which has no codecs. Nothing if the
/// bytes are none of these, or the size is over the texture limit.
std::optional<ImageSize> sizeInHeader(std::string_view bytes);

} // namespace driftless

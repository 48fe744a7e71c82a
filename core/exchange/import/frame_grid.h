#pragma once

#include "core/render/image.h"

#include <optional>

namespace driftless {

/// How frames of different sizes share one size of cell.
enum class FrameFit { KeepSize, SameWidth };

struct FrameGrid {
    Image image;
    int columns = 1;
    int rows = 1;
};

/// A flipbook's texture, each frame centered in its cell. Nothing if it would pass the limit on textures.
std::optional<FrameGrid> arrangeFrames(const std::vector<const Image*>& frames, FrameFit fit);

} // namespace driftless

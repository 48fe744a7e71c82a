#pragma once

#include <cstddef>

namespace driftless {

/// In the palette of a pixel-art export.
constexpr std::size_t mostPaletteColors = 256;

} // namespace driftless

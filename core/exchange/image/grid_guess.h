#pragma once

#include "core/effect/picture.h"
#include "core/render/image.h"

#include <optional>
#include <string_view>

namespace driftless {

struct GridGuess {
    CellGrid grid;
    std::optional<std::int64_t> frames; ///< if the last cells are empty
    /// The image is a flipbook. Otherwise this is only its grid in case it is one, since tiles repeat too.
    bool isSure = false;

    bool operator==(const GridGuess&) const = default;
};

/// From a name such as smoke_4x4, coin_32x32 or fire_strip8, or else from empty gutters, from a pattern that
/// repeats, or from the shape of a strip of squares. Nothing if the image seems to be one picture.
std::optional<GridGuess> guessGrid(const Image& image, std::string_view name);

} // namespace driftless

#pragma once

#include "core/math/gradient.h"
#include "ui/shapes/baked_mask.h"

namespace driftless {

enum class Coloring { Single, ByWord, ByLetter, Across, Down };

/// Text, and how it is to look as a mask.
struct Lettering {
    std::string text;
    std::string family; ///< the editor's own font if empty
    bool bold = true;
    std::int64_t size = 32; ///< pixels
    Coloring coloring = Coloring::Single;
    Color color;
    /// Words and letters take the stops' colors in turn.
    Gradient colors = Gradient::line({1, 0.7, 0.2, 1}, {0.2, 0.6, 1, 1});
};

/// Cut to the ink, with centered lines. Nothing if it would be larger than a mask may be.
std::optional<BakedMask> bakeText(const Lettering& lettering);

/// What the mask was made from, as far as it tells.
Lettering letteringOf(const BakedMask& mask);
/// Takes what it can from a text such as "DejaVu Sans Bold 32px".
void readFont(const std::string& font, Lettering& lettering);

} // namespace driftless

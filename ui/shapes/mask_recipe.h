#pragma once

#include "core/effect/field.h"
#include "ui/shapes/lettering.h"

namespace driftless {

enum class MaskSource { Text, Image };

/// What the Text or Image dialog asks for.
struct MaskRecipe : Lettering, ImageBaking {
    MaskSource source = MaskSource::Text;
    double width = 4; ///< m
    bool coversPixels = true;
    Annotations annotations;
};

/// Of all but the text, the font's family and the image, which have widgets of their own.
const Table& maskRecipeTable();

} // namespace driftless

#pragma once

#include "core/exchange/export/export.h"
#include "core/exchange/output/image_copies.h"

namespace driftless {

/// The page that `./run web` makes, with blanks for an effect. Empty in a build without it.
std::string_view builtInWebPlayer();

/// Says how to get a player, if there is none.
Result<void> checkWebPlayer(std::string_view player = builtInWebPlayer());

/// Writes one HTML file that plays the effect and holds the images that it draws with, or changes nothing.
/// Of the export settings, it takes the view and the background. Built-in sprites stand in for the images in
/// `leftOut`. Gives the warnings.
Result<Problems> exportWebPage(const ExportJob& job, const RealFiles& leftOut = {},
                               std::string_view player = builtInWebPlayer());

/// Without the paths of images that no particle is drawn with, which a page therefore does not hold.
Effect withDrawnImagesOnly(Effect effect);

} // namespace driftless

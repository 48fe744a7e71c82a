#pragma once

#include "core/effect/look.h"

#include <filesystem>

// What follows from a change of a look's pictures. `folder` is what its image paths are relative to.

namespace driftless {

/// A new image brings its flipbook's grid and its proportions, and a flipbook that is switched on gets a
/// guessed grid. A flipbook goes with the last picture that had frames.
void followPictures(Look& look, const Look& before, const std::filesystem::path& folder);

/// The first file becomes the texture. If there are more, they replace the other pictures.
void setPictureFiles(Look& look, const std::vector<std::filesystem::path>& files,
                     const std::filesystem::path& folder);
/// Adds to the other pictures, unless the look has only the default sprite, which they replace.
void addPictureFiles(Look& look, const std::vector<std::filesystem::path>& files,
                     const std::filesystem::path& folder);

} // namespace driftless

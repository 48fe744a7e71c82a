#pragma once

#include "core/effect/effect.h"

#include <filesystem>

namespace driftless {

/// How an effect that is kept in `folder` refers to the image at the absolute path `image`. An untitled
/// effect has an empty folder, and absolute paths.
std::string imagePathFrom(const std::filesystem::path& folder, const std::filesystem::path& image);

/// Rewrites the image paths of an effect that moves between folders, so that they reach the same files.
void rebaseImagePaths(Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace driftless

#pragma once

#include "core/effect/problem.h"
#include "core/parallel/progress.h"
#include "core/render/image.h"

#include <filesystem>

namespace driftless {

/// PNG, JPEG, TIFF or WebP, told by content, with straight alpha. Refuses a side over the texture limit.
Result<Image> decodeImage(std::string_view bytes);
Result<Image> loadImage(const std::filesystem::path& file);

/// Fails if `progress` cancels it.
Result<std::string> encodePng(const Image& image, const Progress& progress = {});

} // namespace driftless

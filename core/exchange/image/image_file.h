#pragma once

#include "core/effect/problem.h"
#include "core/parallel/progress.h"
#include "core/render/image_header.h"

#include <filesystem>

namespace driftless {

/// PNG, JPEG, TIFF or WebP, told by content, upright and with straight alpha. Refuses a side over the texture
/// limit.
Result<Image> decodeImage(std::string_view bytes);
/// The bytes of a regular file that is not too large to be an image.
Result<std::string> readImageFile(const std::filesystem::path& file);
Result<Image> loadImage(const std::filesystem::path& file);
/// From the file's header, without decoding a pixel.
Result<ImageSize> measureImage(const std::filesystem::path& file);

/// Fails if `progress` cancels it. A `comment` is stored ahead of the pixels.
Result<std::string> encodePng(const Image& image, const Progress& progress = {}, std::string comment = {});

} // namespace driftless

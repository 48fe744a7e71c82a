#pragma once

#include "core/effect/problem.h"
#include "core/render/image.h"

// The decoders behind `decodeImage`. Each gives an upright image with straight alpha.

namespace driftless {

/// An image of which only the size is read has no pixels.
enum class ImagePart { Size, Pixels };

Result<Image> decodePng(std::string_view bytes, ImagePart part);
Result<Image> decodeJpeg(std::string_view bytes, ImagePart part);
Result<Image> decodeTiff(std::string_view bytes, ImagePart part);
Result<Image> decodeWebp(std::string_view bytes, ImagePart part);

/// Room for an image of the size that a file claims, if that is within the limit.
Result<Image> blankImage(std::int64_t width, std::int64_t height, ImagePart part);

tl::unexpected<Problem> damagedImage(std::string format, std::string cause);

} // namespace driftless

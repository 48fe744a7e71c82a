#pragma once

#include "core/effect/problem.h"
#include "core/render/image.h"

// The decoders behind `decodeImage`. Each gives straight alpha.

namespace driftless {

Result<Image> decodePng(std::string_view bytes);
Result<Image> decodeJpeg(std::string_view bytes);
Result<Image> decodeTiff(std::string_view bytes);
Result<Image> decodeWebp(std::string_view bytes);

/// Room for an image of the size that a file claims, if that is within the limit.
Result<Image> blankImage(std::int64_t width, std::int64_t height);

tl::unexpected<Problem> damagedImage(std::string format, std::string cause);

} // namespace driftless

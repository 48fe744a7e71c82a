#pragma once

#include "core/effect/problem.h"

namespace driftless {

Result<std::string> fromBase64(std::string_view text);

/// The image file inside base64 text, which may be gzipped or deflated as well.
Result<std::string> unpackEmbeddedImage(std::string_view base64);

} // namespace driftless

#pragma once

#include "core/effect/problem.h"

namespace driftless {

/// UTF-8 without a byte-order mark, from UTF-8, UTF-16 or, failing those, Latin-1.
Result<std::string> decodeText(std::string_view bytes);

} // namespace driftless

#pragma once

#include "core/effect/message.h"

#include <system_error>

namespace driftless {

/// Why the system refused, in words that can be translated. A rare cause quotes the system.
Message causeOf(std::error_code error);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "core/format/json_document.h"

namespace driftless {

/// Gives the structs of an effect the comments and unknown keys of the document that it was read from.
Result<void> readAnnotations(Effect& effect, const JsonDocument& document);

} // namespace driftless

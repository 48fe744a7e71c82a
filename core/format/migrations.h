#pragma once

#include "core/effect/effect.h"
#include "core/format/json_document.h"

namespace driftless {

/// Brings an effect that was read from a file of an older `version` up to today's meaning.
void migrate(Effect& effect, JsonValue file, int version);

} // namespace driftless

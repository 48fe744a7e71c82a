#pragma once

#include "core/effect/effect.h"

#include <optional>

namespace driftless {

/// The effect with everything switched off that cannot change what `emitter` does, or without one, what the
/// bodies do. Emitters keep their indices, and what is left plays as before, to the bit.
Effect isolated(const Effect& effect, std::optional<std::size_t> emitter);

/// Whether another emitter sets this one off.
bool isSetOffByOthers(const Effect& effect, std::size_t emitter);

} // namespace driftless

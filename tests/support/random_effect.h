#pragma once

#include "core/effect/effect.h"

namespace driftless {

/// A small valid effect that mixes features at random. A seamless one leaves out those that cannot repeat.
Effect randomEffect(std::uint64_t seed, bool seamless = false);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"

namespace driftless {

/// A valid effect of two emitters with 200 slots each, whose other values are drawn from the field tables
/// over six orders of magnitude. Unlike `randomEffect` it knows no feature, and is seldom sensible.
Effect schemaEffect(std::uint64_t seed);

} // namespace driftless

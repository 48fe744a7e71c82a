#pragma once

#include "core/effect/effect.h"

namespace driftless {

/// About how much memory `edited` takes, without what it shares with the effect that it was made from.
std::size_t bytesAddedBy(const Effect& edited, const Effect& original);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

namespace driftless {

/// Every error and warning about an effect's values. Only an effect without errors may be compiled.
Problems validate(const Effect& effect);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/parallel/progress.h"

namespace driftless {

/// What `checkSeamless` finds, but the warm-up that it plays can be canceled, and then it finds nothing.
Problems checkLoop(const Effect& effect, const Progress& progress);

} // namespace driftless

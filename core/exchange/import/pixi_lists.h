#pragma once

#include "core/exchange/import/json_place.h"
#include "core/math/curve.h"
#include "core/math/gradient.h"

namespace driftless {

/// A list, a {start, end} pair or one value, over a particle's life. `ease` is the emitter's.
Curve pixiCurve(const JsonPlace& json, const JsonPlace& ease);
Gradient pixiGradient(const JsonPlace& json, const JsonPlace& ease);

} // namespace driftless

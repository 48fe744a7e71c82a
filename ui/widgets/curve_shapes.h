#pragma once

#include "core/effect/message.h"
#include "core/math/curve.h"

namespace driftless {

struct CurveShape {
    Text name;
    Curve curve; ///< with values from 0 to 1
};

std::vector<CurveShape> curveShapes();

} // namespace driftless

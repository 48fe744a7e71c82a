#pragma once

#include "core/math/angle.h"

namespace driftless {

/// Where a host puts an effect. Flips come first, then the scale, the rotation and the position.
struct Transform {
    Vec2 position;
    double rotation = 0; ///< degrees
    double scale = 1;
    bool flipX = false;
    bool flipY = false;

    bool operator==(const Transform&) const = default;
};

} // namespace driftless

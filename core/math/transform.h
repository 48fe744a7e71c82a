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

    bool onlyMoves() const { return rotation == 0 && scale == 1 && !flipX && !flipY; }

    Vec2 applyToVector(Vec2 v) const {
        if (onlyMoves())
            return v;
        return rotated(Vec2{flipX ? -v.x : v.x, flipY ? -v.y : v.y} * scale, directionOf(rotation));
    }
    Vec2 applyToPoint(Vec2 point) const { return position + applyToVector(point); }

    bool operator==(const Transform&) const = default;
};

} // namespace driftless

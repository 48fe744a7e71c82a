#pragma once

#include "core/math/transform.h"
#include "core/motion/contract.h"

namespace driftless {

/// How an emitter's own coordinates lie in the world at one instant: moved along its path, then by the host.
struct EmitterFrame {
    Transform transform;
    Vec2 hostVelocity;
    Phase2 path;

    Phase2 toWorld(const Phase2& local) const {
        return {transform.applyToPoint(local.position + path.position),
                transform.applyToVector(local.velocity + path.velocity) + hostVelocity};
    }

    Vec2 vectorToLocal(Vec2 world) const {
        if (transform.onlyMoves())
            return world;
        const Vec2 v = transform.scale != 0
                           ? rotated(world, directionOf(-transform.rotation)) / transform.scale
                           : Vec2{};
        return {transform.flipX ? -v.x : v.x, transform.flipY ? -v.y : v.y};
    }
    Vec2 pointToLocal(Vec2 world) const { return vectorToLocal(world - transform.position) - path.position; }

    /// What the transform does to a sprite: it mirrors its y if the scale is negative, then turns it.
    double spriteScale() const {
        return transform.flipX != transform.flipY ? -transform.scale : transform.scale;
    }
    double spriteTurn() const {
        return (transform.rotation + (transform.flipX ? 180 : 0)) * radiansPerDegree;
    }
};

} // namespace driftless

#pragma once

#include "core/math/color.h"
#include "core/math/instant.h"
#include "core/math/random.h"

namespace driftless {

using BodyId = std::int64_t;
using BodySlot = std::uint32_t;

/// Stands for the emitter of a body from the file's list.
constexpr std::int32_t noEmitter = -1;

/// What the gravity system carries for whoever made a body. Fragments inherit it, with keys of their own.
struct BodyOrigin {
    std::int32_t emitter = noEmitter;
    RandomKey key = 0;
    Instant birth;
    Instant death{never};
};

struct Kinematics {
    Vec2 position; ///< m
    Vec2 velocity; ///< m/s
};

struct Body {
    BodyId id = 0;
    Vec2 position;     ///< m
    Vec2 velocity;     ///< m/s
    double mass = 1;   ///< kg
    double radius = 0; ///< m
    double spin = 0;   ///< kg m^2/s, about its own center
    Color color;
    BodyOrigin origin;
    /// Below the capacity, and the body's own for as long as it lives.
    BodySlot slot = 0;
};

} // namespace driftless

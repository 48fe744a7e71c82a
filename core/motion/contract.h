#pragma once

#include "core/math/state_stream.h"

#include <tl/expected.hpp>

// The motion contract. With a constant drag k and acceleration a, dv/dt = a - k v, so for z = k t:
//
//     v(t) = v0 e^-z + a t phi1(z)               phi1(z) = (1 - e^-z) / z
//     x(t) = x0 + v0 t phi1(z) + a t^2 phi2(z)   phi2(z) = (z - 1 + e^-z) / z^2
//
// Wind acts through drag: a = acceleration + k wind.

namespace driftless {

/// One component of a position and a velocity.
struct Phase {
    double position = 0;
    double velocity = 0;

    bool operator==(const Phase&) const = default;
};

struct Phase2 {
    Vec2 position;
    Vec2 velocity;

    bool operator==(const Phase2&) const = default;
};

template <>
inline constexpr bool isPlainBytes<Phase2> = true;

inline Phase2 operator*(const Pose& pose, const Phase2& state) {
    return {pose.point(state.position), pose.vector(state.velocity)};
}

/// The forces that are the same everywhere.
struct UniformForces {
    Vec2 acceleration; ///< m/s^2
    Vec2 wind;         ///< m/s

    UniformForces plusWind(Vec2 more) const { return {acceleration, wind + more}; }
    /// The contract's a, for a particle with this drag.
    Vec2 totalFor(double drag) const { return acceleration + wind * drag; }
};

/// The part of the contract that all components share.
struct MotionWeights {
    double decay = 1;  ///< e^-z
    double first = 0;  ///< t phi1(z)
    double second = 0; ///< t^2 phi2(z)
};

MotionWeights motionWeights(double drag, double time);

constexpr Phase advanced(Phase from, double acceleration, const MotionWeights& weights) {
    return {from.position + (from.velocity * weights.first + acceleration * weights.second),
            from.velocity * weights.decay + acceleration * weights.first};
}

inline Phase advanced(Phase from, double acceleration, double drag, double time) {
    return advanced(from, acceleration, motionWeights(drag, time));
}

inline Phase2 advanced(const Phase2& from, Vec2 acceleration, double drag, double time) {
    const MotionWeights weights = motionWeights(drag, time);
    const Phase x = advanced({from.position.x, from.velocity.x}, acceleration.x, weights);
    const Phase y = advanced({from.position.y, from.velocity.y}, acceleration.y, weights);
    return {{x.position, y.position}, {x.velocity, y.velocity}};
}

enum class MotionError { NotFinite, NegativeDrag, NegativeTime, Overflow };

/// Advances `state`, or returns why not and leaves it whole.
tl::expected<void, MotionError> advanceChecked(Phase& state, double acceleration, double drag, double time);

} // namespace driftless

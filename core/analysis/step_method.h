#pragma once

#include "core/motion/contract.h"

#include <array>
#include <cstdint>

// The ways in which games commonly step a particle. All but the first are wrong, and are kept only to be
// compared with it: no effect plays with them.

namespace driftless {

enum class StepMethod {
    Exact,         ///< the motion contract
    EndVelocity,   ///< v = v e^(-k dt) + a dt, then x += v dt
    StartVelocity, ///< x += v dt, then v as above
    FixedFrame     ///< the contract, but with dt = 1/60 whatever the frame took
};

inline constexpr std::array stepMethods{StepMethod::Exact, StepMethod::EndVelocity, StepMethod::StartVelocity,
                                        StepMethod::FixedFrame};
inline constexpr std::array stepMethodNames{"exact", "endVelocity", "startVelocity", "fixedFrame"};

constexpr const char* nameOf(StepMethod method) {
    return stepMethodNames[static_cast<std::size_t>(method)];
}

/// The frame that `FixedFrame` takes for granted, in seconds.
constexpr double assumedFrame = 1.0 / 60;

/// What some frames do to a particle. Every method is linear in the velocity and the acceleration, so frames
/// can be joined, and a million of them cost twenty joins.
struct FrameStep {
    double decay = 1;                   ///< of the velocity
    double velocityPerAcceleration = 0; ///< s
    double distancePerVelocity = 0;     ///< s
    double distancePerAcceleration = 0; ///< s^2

    /// One frame that took `seconds`.
    static FrameStep of(StepMethod method, double drag, double seconds);

    FrameStep then(const FrameStep& later) const;
    FrameStep repeated(std::int64_t times) const;
    Phase2 appliedTo(const Phase2& state, Vec2 acceleration) const;
};

} // namespace driftless

#pragma once

#include "core/effect/motion.h"
#include "core/motion/contract.h"
#include "core/motion/life_curve.h"
#include "core/motion/steering_integral.h"

namespace driftless {

/// The values of one particle that its offset depends on.
struct OffsetDraws {
    Phase2 launch; ///< relative to the emitter
    double drag = 0;
    double lifetime = 0;
    double orbitSpeed = 0;    ///< degrees/s
    double steeringAngle = 0; ///< degrees
    Vec2 addedVelocity;
};

/// What an orbit, steering and added velocity add to the contract's path, as a function of age. They turn the
/// launch alone, so weight and wind keep their direction.
class MotionOffset {
public:
    explicit MotionOffset(const Motion& motion);

    Phase2 at(const OffsetDraws& draws, double age, SteeringCursor& cursor) const;

    // For the vector form, in offset_lanes.h.
    bool steers() const { return !steeringIntegral_.spans().empty(); }
    const LifeCurve& speed() const { return speed_; }
    const PiecewiseCurve& steering() const { return steering_; }
    const SteeringIntegral& steeringIntegral() const { return steeringIntegral_; }
    const LifeCurve& addedX() const { return addedX_; }
    const LifeCurve& addedY() const { return addedY_; }

    // Contacts and force fields need the real path, so with them the offset acts as a force, on ticks. The
    // speed over life then scales the velocity itself, and the particle has no motion clock.

    /// The velocity that a particle starts with, if it is launched at `velocity`.
    Vec2 firstVelocity(const OffsetDraws& draws, Vec2 velocity, SteeringCursor& cursor) const;
    /// What must be added to `push` for `step` seconds, so that a free particle that has `velocity` at `age`
    /// ends with the velocity of its closed form.
    Vec2 force(const OffsetDraws& draws, double age, double step, Vec2 velocity, Vec2 push,
               SteeringCursor& cursor) const;

private:
    Vec2 velocityAt(const OffsetDraws& draws, double age, SteeringCursor& cursor) const;
    double speedFactorAt(double age, double lifetime) const;
    Phase2 offset(const OffsetDraws& draws, double age, bool withPosition, SteeringCursor& cursor) const;
    Vec2 steeredVelocity(const OffsetDraws& draws, double age) const;
    Vec2 steeredDisplacement(const OffsetDraws& draws, double age, SteeringCursor& cursor) const;

    LifeCurve speed_;
    PiecewiseCurve steering_;
    SteeringIntegral steeringIntegral_;
    LifeCurve addedX_;
    LifeCurve addedY_;
};

} // namespace driftless

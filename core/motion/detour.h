#pragma once

#include "core/effect/motion.h"
#include "core/motion/contract.h"
#include "core/motion/life_curve.h"
#include "core/motion/steering_integral.h"

namespace driftless {

/// What one particle's detour is made from.
struct DetourDraws {
    Phase2 launch; ///< relative to the emitter
    double drag = 0;
    double lifetime = 0;
    double orbitSpeed = 0;    ///< degrees/s
    double steeringAngle = 0; ///< degrees
    Vec2 addedVelocity;
};

/// What an orbit, steering and added velocity add to the contract's path, as a function of age. They turn the
/// launch alone, so weight and wind keep their direction.
class Detour {
public:
    explicit Detour(const Motion& motion);

    static bool neededFor(const Motion& motion) {
        return motion.orbit || motion.steering || motion.addedVelocity;
    }

    Phase2 at(const DetourDraws& draws, double age, SteeringCursor& cursor) const;
    /// The same velocity, often at less cost.
    Vec2 velocityAt(const DetourDraws& draws, double age, SteeringCursor& cursor) const;

private:
    Phase2 offset(const DetourDraws& draws, double age, bool withPosition, SteeringCursor& cursor) const;
    Vec2 steeredVelocity(const DetourDraws& draws, double age) const;
    Vec2 steeredDisplacement(const DetourDraws& draws, double age, SteeringCursor& cursor) const;

    LifeCurve speed_;
    Curve steering_;
    SteeringIntegral steeringIntegral_;
    LifeCurve addedX_;
    LifeCurve addedY_;
};

} // namespace driftless

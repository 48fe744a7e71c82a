#include "core/motion/motion_offset.h"

#include "core/math/angle.h"

namespace driftless {

MotionOffset::MotionOffset(const Motion& motion) : speed_(motion.speedOverLife) {
    if (motion.steering) {
        steering_ = PiecewiseCurve(motion.steering->curve);
        steeringIntegral_ = SteeringIntegral(motion.steering->curve, motion.speedOverLife);
    }
    if (motion.addedVelocity) {
        addedX_ = LifeCurve(motion.addedVelocity->xCurve);
        addedY_ = LifeCurve(motion.addedVelocity->yCurve);
    }
}

Phase2 MotionOffset::at(const OffsetDraws& draws, double age, SteeringCursor& cursor) const {
    return offset(draws, age, true, cursor);
}

Vec2 MotionOffset::velocityAt(const OffsetDraws& draws, double age, SteeringCursor& cursor) const {
    // Unless the launch is turned, its part cancels. Only one that overflows would not.
    if (draws.orbitSpeed == 0 && draws.steeringAngle == 0 && lengthSquared(draws.launch.velocity) < endless)
        return Vec2{} + Vec2{draws.addedVelocity.x * addedX_.valueAt(age, draws.lifetime),
                             draws.addedVelocity.y * addedY_.valueAt(age, draws.lifetime)};
    return offset(draws, age, draws.orbitSpeed != 0, cursor).velocity;
}

/// It stays above 0, so that a velocity which it has scaled down can grow again.
double MotionOffset::speedFactorAt(double age, double lifetime) const {
    return std::max(speed_.valueAt(age, lifetime), 1e-4);
}

Vec2 MotionOffset::firstVelocity(const OffsetDraws& draws, Vec2 velocity, SteeringCursor& cursor) const {
    return velocity * speedFactorAt(0, endless) + velocityAt(draws, 0, cursor);
}

/// The speed over life scales the particle's own part of the velocity, so it still brakes after a bounce.
Vec2 MotionOffset::force(const OffsetDraws& draws, double age, double step, Vec2 velocity, Vec2 push,
                         SteeringCursor& cursor) const {
    if (step < 1e-9)
        return {};
    const Vec2 before = velocityAt(draws, age, cursor);
    // An event may come before the end of the step, and would find the cursor ahead of it.
    SteeringCursor ahead = cursor;
    const Vec2 after = velocityAt(draws, age + step, ahead);
    const double factorBefore = speedFactorAt(age, draws.lifetime);
    const double factorAfter = speedFactorAt(age + step, draws.lifetime);

    const MotionWeights weights = motionWeights(draws.drag, step);
    const double ownStep = step * (factorBefore + factorAfter) / 2;
    const MotionWeights own = ownStep == step ? weights : motionWeights(draws.drag, ownStep);
    const Vec2 wanted =
        ((velocity - before) / factorBefore * own.decay + push * own.first) * factorAfter + after;
    return (wanted - velocity * weights.decay) / weights.first - push;
}

Phase2 MotionOffset::offset(const OffsetDraws& draws, double age, bool withPosition,
                            SteeringCursor& cursor) const {
    const double lifetime = draws.lifetime;
    Phase2 plain = advanced(draws.launch, {}, draws.drag, speed_.integralTo(age, lifetime));
    plain.velocity = plain.velocity * speed_.valueAt(age, lifetime);

    Phase2 turned = plain;
    if (draws.steeringAngle != 0) {
        turned.velocity = steeredVelocity(draws, age);
        if (withPosition)
            turned.position = draws.launch.position + steeredDisplacement(draws, age, cursor);
    }
    if (draws.orbitSpeed != 0) {
        const Vec2 turn = directionOf(draws.orbitSpeed * age);
        turned.position = rotated(turned.position, turn);
        turned.velocity = rotated(turned.velocity, turn) +
                          perpendicular(turned.position) * (draws.orbitSpeed * radiansPerDegree);
    }
    Phase2 result{turned.position - plain.position, turned.velocity - plain.velocity};
    if (const Vec2 added = draws.addedVelocity; added != Vec2{}) {
        result.position +=
            {added.x * addedX_.integralTo(age, lifetime), added.y * addedY_.integralTo(age, lifetime)};
        result.velocity +=
            {added.x * addedX_.valueAt(age, lifetime), added.y * addedY_.valueAt(age, lifetime)};
    }
    return result;
}

Vec2 MotionOffset::steeredVelocity(const OffsetDraws& draws, double age) const {
    const double decay =
        draws.drag > 0 ? motionWeights(draws.drag, speed_.integralTo(age, draws.lifetime)).decay : 1;
    const Vec2 turn = directionOf(draws.steeringAngle * steering_.at(lifeShare(age, draws.lifetime)));
    return rotated(draws.launch.velocity, turn) * (decay * speed_.valueAt(age, draws.lifetime));
}

Vec2 MotionOffset::steeredDisplacement(const OffsetDraws& draws, double age, SteeringCursor& cursor) const {
    const double lifetime = draws.lifetime;
    if (lifetime == endless)
        return rotated(draws.launch.velocity, directionOf(draws.steeringAngle * steering_.at(0))) *
               motionWeights(draws.drag, speed_.integralTo(age, lifetime)).first;
    return rotated(draws.launch.velocity,
                   steeringIntegral_.upTo(age, {draws.steeringAngle, draws.drag, lifetime}, cursor));
}

} // namespace driftless

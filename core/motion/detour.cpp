#include "core/motion/detour.h"

#include "core/math/angle.h"

namespace driftless {

Detour::Detour(const Motion& motion) : speed_(motion.speedOverLife) {
    if (motion.steering) {
        steering_ = motion.steering->curve;
        steeringIntegral_ = SteeringIntegral(steering_, motion.speedOverLife);
    }
    if (motion.addedVelocity) {
        addedX_ = LifeCurve(motion.addedVelocity->xCurve);
        addedY_ = LifeCurve(motion.addedVelocity->yCurve);
    }
}

Phase2 Detour::at(const DetourDraws& draws, double age, SteeringCursor& cursor) const {
    return offset(draws, age, true, cursor);
}

Vec2 Detour::velocityAt(const DetourDraws& draws, double age, SteeringCursor& cursor) const {
    return offset(draws, age, draws.orbitSpeed != 0, cursor).velocity;
}

Phase2 Detour::offset(const DetourDraws& draws, double age, bool withPosition, SteeringCursor& cursor) const {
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

Vec2 Detour::steeredVelocity(const DetourDraws& draws, double age) const {
    const double decay =
        draws.drag > 0 ? motionWeights(draws.drag, speed_.integralTo(age, draws.lifetime)).decay : 1;
    const Vec2 turn = directionOf(draws.steeringAngle * steering_.at(lifeShare(age, draws.lifetime)));
    return rotated(draws.launch.velocity, turn) * (decay * speed_.valueAt(age, draws.lifetime));
}

Vec2 Detour::steeredDisplacement(const DetourDraws& draws, double age, SteeringCursor& cursor) const {
    const double lifetime = draws.lifetime;
    if (lifetime == endless)
        return rotated(draws.launch.velocity, directionOf(draws.steeringAngle * steering_.at(0))) *
               motionWeights(draws.drag, speed_.integralTo(age, lifetime)).first;
    return rotated(draws.launch.velocity,
                   steeringIntegral_.upTo(age, {draws.steeringAngle, draws.drag, lifetime}, cursor));
}

} // namespace driftless

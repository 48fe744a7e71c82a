#include "core/motion/detour.h"

#include "core/math/angle.h"

#include <array>

namespace driftless {

Detour::Detour(const Motion& motion) : speed_(motion.speedOverLife) {
    if (motion.steering) {
        steering_ = motion.steering->curve;
        for (const Curve* curve : {&motion.steering->curve, &motion.speedOverLife})
            for (const CurveKey& key : curve->keys)
                joints_.push_back(key.t);
        joints_.push_back(1);
        std::sort(joints_.begin(), joints_.end());
    }
    if (motion.addedVelocity) {
        addedX_ = LifeCurve(motion.addedVelocity->xCurve);
        addedY_ = LifeCurve(motion.addedVelocity->yCurve);
    }
}

Phase2 Detour::at(const DetourDraws& draws, double age) const {
    return offset(draws, age, true);
}

Vec2 Detour::velocityAt(const DetourDraws& draws, double age) const {
    return offset(draws, age, draws.orbitSpeed != 0).velocity;
}

Phase2 Detour::offset(const DetourDraws& draws, double age, bool withPosition) const {
    const double lifetime = draws.lifetime;
    Phase2 plain = advanced(draws.launch, {}, draws.drag, speed_.integralTo(age, lifetime));
    plain.velocity = plain.velocity * speed_.valueAt(age, lifetime);

    Phase2 turned = plain;
    if (draws.steeringAngle != 0) {
        turned.velocity = steeredVelocity(draws, age);
        if (withPosition)
            turned.position = draws.launch.position + steeredDisplacement(draws, age);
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

/// With smooth keys, or with both drag and a speed curve, this integral is not elementary. Gauss-Legendre
/// quadrature over pieces of a radian gives it to about 1e-12, and is as much a function of the age alone.
Vec2 Detour::steeredDisplacement(const DetourDraws& draws, double age) const {
    const double lifetime = draws.lifetime;
    if (lifetime == endless)
        return rotated(draws.launch.velocity, directionOf(draws.steeringAngle * steering_.at(0))) *
               motionWeights(draws.drag, speed_.integralTo(age, lifetime)).first;

    constexpr std::array<std::array<double, 2>, 5> nodesAndWeights{
        {{0.046910077030668, 0.11846344252809454},
         {0.23076534494715845, 0.23931433524968324},
         {0.5, 0.28444444444444444},
         {0.7692346550528415, 0.23931433524968324},
         {0.953089922969332, 0.11846344252809454}}};
    // After this many time constants of drag, nothing of the launch is left.
    constexpr double spentDrag = 40;
    if (draws.drag * speed_.integralTo(age, lifetime) > spentDrag)
        age = speed_.ageAt(spentDrag / draws.drag, lifetime);

    Vec2 sum;
    double from = 0;
    for (const double joint : joints_) {
        const double to = std::min(age, joint * lifetime);
        if (to <= from)
            continue;
        const double turn =
            draws.steeringAngle * (steering_.at(to / lifetime) - steering_.at(from / lifetime));
        const double decay =
            draws.drag * (speed_.integralTo(to, lifetime) - speed_.integralTo(from, lifetime));
        const int pieces = 1 + static_cast<int>(std::min(1000.0, std::abs(turn) * radiansPerDegree + decay));
        const double width = (to - from) / pieces;
        for (int piece = 0; piece < pieces; ++piece)
            for (const auto& [node, weight] : nodesAndWeights)
                sum += steeredVelocity(draws, from + (piece + node) * width) * (weight * width);
        from = to;
    }
    return sum;
}

} // namespace driftless

#include "core/sim/program/birth_program.h"

namespace driftless {

BirthProgram birthProgramOf(const Emitter& emitter) {
    const Motion& motion = emitter.motion;
    const std::optional<Steering>& steering = motion.steering;
    return {.position = emitter.position,
            .shape = ShapeSampler(emitter.shape),
            .outward = emitter.shape.outward,
            .fromPoint = emitter.shape.type == ShapeType::Point && !emitter.shape.outward,
            .lifetime = emitter.lifetime,
            .sharedLifetime = emitter.sharedLifetime,
            .startAge = emitter.body ? Range(0) : emitter.startAge,
            .sharedStartAge = emitter.sharedStartAge,
            .speed = motion.speed,
            .direction = emitter.shape.outward ? emitter.shape.outwardTurn : motion.direction,
            .spread = motion.spread,
            .evenSpread = motion.evenSpread,
            .inheritVelocity = motion.inheritVelocity,
            .radialAcceleration = motion.radialAcceleration,
            .tangentialAcceleration = motion.tangentialAcceleration,
            .steering = steering ? std::optional(steering->heading.value_or(steering->angle)) : std::nullopt,
            .steersToHeading = steering && steering->heading,
            .orbitEndRadius = motion.orbit ? motion.orbit->endRadius : std::nullopt,
            .alignsToLaunch = emitter.look.align == Alignment::Launch,
            .rotationOffset = emitter.look.rotationOffset,
            .curves = emitter.birthCurves,
            .body = emitter.body};
}

} // namespace driftless

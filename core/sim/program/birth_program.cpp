#include "core/sim/program/birth_program.h"

namespace driftless {

BirthProgram birthProgramOf(const Emitter& emitter) {
    const Motion& motion = emitter.motion;
    const std::optional<Steering>& steering = motion.steering;
    return {.position = emitter.position,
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
            .orbitSpeed = motion.orbit ? motion.orbit->speed : 0,
            .addedX = motion.addedVelocity ? motion.addedVelocity->x : 0,
            .addedY = motion.addedVelocity ? motion.addedVelocity->y : 0,
            .arc = motion.arrival ? motion.arrival->arc : 0,
            .alignsToLaunch = emitter.look.align == Alignment::Launch,
            .rotationOffset = emitter.look.rotationOffset,
            .spriteScale = emitter.look.birthScale,
            .wipe = emitter.shape.wipe ? &*emitter.shape.wipe : nullptr,
            .body = emitter.body ? &*emitter.body : nullptr};
}

} // namespace driftless

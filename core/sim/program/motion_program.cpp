#include "core/sim/program/motion_program.h"

namespace driftless {
namespace {

bool actsOn(const ForceField& field, const Emitter& emitter) {
    return field.enabled && (field.emitters.empty() || std::ranges::count(field.emitters, emitter.name) > 0);
}

/// Returns whether any acts on the emitter.
bool addForceFields(MotionProgram& program, const Effect& effect, const Emitter& emitter) {
    std::vector<WindZone> zones;
    bool any = false;
    for (const ForceField& field : effect.fields) {
        if (!actsOn(field, emitter))
            continue;
        any = true;
        switch (field.type) {
        case ForceFieldType::WindZone:
            if (program.drag.max > 0 || program.quadraticDrag > 0)
                zones.push_back({{field.min, field.max}, field.wind});
            break;
        case ForceFieldType::Attractor:
            program.pointForces.push_back({field.center, field.strength, 0, field.falloff, field.radius});
            break;
        case ForceFieldType::Vortex:
            program.pointForces.push_back({field.center, 0, field.strength, field.falloff, field.radius});
            break;
        case ForceFieldType::Noise:
            for (NoiseWave wave : makeCurlNoise(scrambled(static_cast<RandomKey>(field.seed)), field.strength,
                                                field.wavelength, field.evolution)) {
                if (const Cycle& cycle = program.cycle; cycle.seamless)
                    wave.frequency = std::round(wave.frequency * cycle.duration) / cycle.duration;
                program.waves.push_back(wave);
            }
            break;
        }
    }
    program.zones = WindGrid(zones);
    return any;
}

} // namespace

MotionProgram motionProgramOf(const Effect& effect, const Emitter& emitter, const Cycle& cycle,
                              const TickGrid& ticks) {
    const Motion& motion = emitter.motion;
    MotionProgram program{.uniform = {motion.acceleration, motion.wind},
                          .drag = motion.drag,
                          .collision = emitter.collision,
                          .ticks = ticks,
                          .cycle = cycle,
                          .quadraticDrag = motion.quadraticDrag};
    // Each feature is tested through this, which also notes its name.
    const auto has = [&](bool present, Text name) {
        if (present)
            program.influences.push_back(name);
        return present;
    };
    has(program.collides() && std::ranges::any_of(effect.colliders, &Collider::enabled), msg("collisions"));
    has(addForceFields(program, effect, emitter), msg("fields"));
    program.onTicks = has(motion.quadraticDrag > 0, msg("quadratic drag"));
    if (has(motion.maxSpeed.has_value(), msg("the maximum speed")))
        program.topSpeed = *motion.maxSpeed;
    const bool changesSpeed = has(!motion.speedOverLife.isConstant(1), msg("speed over life"));
    program.pushesFromOrigin |= has(motion.radialAcceleration != Range(0), msg("radial acceleration"));
    program.pushesFromOrigin |=
        has(motion.tangentialAcceleration != Range(0), msg("tangential acceleration"));
    if (has(effect.gravity && motion.bodyPull != 0, msg("the pull of bodies"))) {
        program.bodyPull = motion.bodyPull;
        program.topSpeed = std::min(program.topSpeed, effect.gravity->topSpeed());
    }
    program.onTicks |= program.topSpeed != endless || program.bodyPull != 0 || program.pushesFromOrigin ||
                       !program.pointForces.empty() || !program.waves.empty();

    if (has(motion.orbit.has_value(), msg("the orbit")))
        program.orbitSpeed = motion.orbit->speed;
    has(motion.steering.has_value(), msg("steering"));
    if (has(motion.addedVelocity.has_value(), msg("added velocity"))) {
        program.addedX = motion.addedVelocity->x;
        program.addedY = motion.addedVelocity->y;
    }
    if (motion.orbit || motion.steering || motion.addedVelocity) {
        program.offset.emplace(motion);
        program.onTicks = program.offsetIsForce = program.changesAnchors();
    }
    if (changesSpeed && !program.offsetIsForce)
        program.clock.emplace(motion.speedOverLife);
    has(emitter.space == Space::Local && !emitter.path.empty(), msg("moving with the emitter"));
    return program;
}

} // namespace driftless

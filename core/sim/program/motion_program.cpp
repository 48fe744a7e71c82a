#include "core/sim/program/motion_program.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"

namespace driftless {
namespace {

bool actsOn(const ForceField& field, const Emitter& emitter) {
    return field.enabled && (field.emitters.empty() || std::ranges::count(field.emitters, emitter.name) > 0);
}

/// Other zones are sampled on ticks.
bool isExactZone(const ForceField& field, const Emitter& emitter, const GroupTree& groups) {
    const ResolvedGroup& own = groups[field.group];
    const ResolvedGroup& emitters = groups[emitter.group];
    return field.type == ForceFieldType::WindZone && field.tracks.empty() &&
           field.placement == emitter.placement && !own.moves && !emitters.moves && own.pose == emitters.pose;
}

void addSampledField(FieldGroup& group, const ForceField& field, const Pose& pose, const Cycle& cycle) {
    const double size = pose.size();
    const Vec2 center = pose.point(field.center);
    switch (field.type) {
    case ForceFieldType::WindZone:
        group.zones.push_back({pose, {{field.min, field.max}, field.wind}});
        break;
    case ForceFieldType::Attractor:
        group.pointForces.push_back({center, field.strength * size, 0, field.falloff, field.radius * size});
        if (field.killRadius > 0)
            group.sinks.push_back({center, field.killRadius * size});
        break;
    case ForceFieldType::Vortex:
        group.pointForces.push_back(
            {center, 0, field.strength * pose.spriteScale(), field.falloff, field.radius * size});
        break;
    case ForceFieldType::Noise:
        for (NoiseWave wave : makeCurlNoise(scrambled(static_cast<RandomKey>(field.seed)), field.strength,
                                            field.wavelength, field.evolution)) {
            if (cycle.seamless)
                wave.frequency = std::round(wave.frequency * cycle.duration) / cycle.duration;
            wave.waveVector = pose.direction(wave.waveVector) / size;
            wave.push = pose.vector(wave.push);
            wave.phase -= dot(wave.waveVector, pose.origin);
            group.waves.push_back(wave);
        }
        break;
    }
}

/// Returns whether any acts on the emitter.
bool noteForceFields(MotionProgram& program, const Effect& effect, const Emitter& emitter,
                     const GroupTree& groups) {
    std::vector<WindZone> zones;
    bool any = false;
    for (const ForceField& field : effect.fields) {
        any |= actsOn(field, emitter);
        if (actsOn(field, emitter) && isExactZone(field, emitter, groups) &&
            (program.drag.max > 0 || program.quadraticDrag > 0))
            zones.push_back({{field.min + field.offset, field.max + field.offset}, field.wind});
    }
    program.zones = WindGrid(zones);
    for (const FieldGroup& group : program.fields) {
        const bool samples = !group.pointForces.empty() || !group.waves.empty() || !group.zones.empty();
        program.onTicks |= samples;
        program.samplesElsewhere |=
            samples &&
            (program.isGrouped || &group != &program.fields[static_cast<std::size_t>(program.placement)]);
        program.hasSinks |= !group.sinks.empty();
    }
    return any;
}

} // namespace

void MotionProgram::follow(const Effect& effect, const Emitter& emitter, const GroupTree& groups,
                           const Pose& instance) {
    const Motion& motion = emitter.motion;
    uniform = {motion.acceleration, motion.wind};
    drag = motion.drag;
    const auto& [response, restitution, friction, radius, restSpeed, annotations] = emitter.collision;
    collision = {response, restitution, friction, radius, restSpeed};
    quadraticDrag = motion.quadraticDrag;
    bodyPull = isPulled ? motion.bodyPull : 0;
    topSpeed = std::min(motion.maxSpeed.value_or(endless), isPulled ? effect.gravity->topSpeed() : endless);
    for (FieldGroup& group : fields) {
        group.pointForces.clear();
        group.waves.clear();
        group.zones.clear();
        group.sinks.clear();
    }
    for (const ForceField& field : effect.fields) {
        if (!actsOn(field, emitter) || isExactZone(field, emitter, groups))
            continue;
        const bool inWorld = followsPoint(field.tracks, effect.parameters);
        addSampledField(fields[static_cast<std::size_t>(inWorld ? Placement::World : field.placement)], field,
                        ((inWorld ? placed(instance, field.placement) : Pose{}) * groups[field.group].pose)
                            .shifted(field.offset),
                        cycle);
    }
}

MotionProgram motionProgramOf(const Effect& effect, const Emitter& emitter, const GroupTree& groups,
                              const Cycle& cycle, const TickGrid& ticks, bool isDriven) {
    const Motion& motion = emitter.motion;
    MotionProgram program{.placement = emitter.placement,
                          .isLocal = emitter.space == Space::Local,
                          .isGrouped = groups[emitter.group].isPlaced(),
                          .isDriven = isDriven,
                          .ticks = ticks,
                          .cycle = cycle,
                          .isPulled = effect.gravity && motion.bodyPull != 0};
    program.follow(effect, emitter, groups, {});
    // Each feature is tested through this, which also notes its name.
    const auto has = [&](bool present, Text name) {
        if (present)
            program.influences.push_back(name);
        return present;
    };
    has(program.collides() && std::ranges::any_of(effect.colliders, &Collider::enabled), msg("collisions"));
    has(noteForceFields(program, effect, emitter, groups), msg("fields"));
    program.onTicks |= has(motion.quadraticDrag > 0, msg("quadratic drag"));
    has(motion.maxSpeed.has_value(), msg("the maximum speed"));
    const bool changesSpeed = has(!motion.speedOverLife.isConstant(1), msg("speed over life"));
    program.pushesFromOrigin |= has(motion.radialAcceleration != Range(0), msg("radial acceleration"));
    program.pushesFromOrigin |=
        has(motion.tangentialAcceleration != Range(0), msg("tangential acceleration"));
    if (has(program.isPulled, msg("the pull of bodies"))) {
        program.bodyPlacement = effect.gravity->placement;
        program.samplesElsewhere |= program.isGrouped || program.bodyPlacement != program.placement;
    }
    program.onTicks |= program.topSpeed != endless || program.isPulled || program.pushesFromOrigin;

    has(motion.orbit.has_value(), msg("the orbit"));
    has(motion.steering.has_value(), msg("steering"));
    has(motion.addedVelocity.has_value(), msg("added velocity"));
    has(motion.arrival || motion.beam, msg("the target"));
    has(!emitter.tracks.empty(), msg("tracks"));
    if (has(motion.follow.has_value(), msg("the path")))
        program.path.emplace(*motion.follow, *findNamed(effect.paths, motion.follow->path));
    program.gathers = motion.arrival && motion.arrival->gathers;
    if (motion.arrival)
        program.arrival.emplace(*motion.arrival);
    if (motion.beam)
        program.beamEnd = motion.beam->end;
    if (motion.orbit || motion.steering || motion.addedVelocity) {
        program.offset.emplace(motion);
        program.onTicks = program.offsetIsForce = program.changesAnchors();
    }
    if (changesSpeed && !program.offsetIsForce)
        program.clock.emplace(motion.speedOverLife);
    // A motion clock stands still until the birth, which is what holds a particle for a wipe.
    if (has(emitter.shape.wipe.has_value(), msg("the wipe")) && !program.clock)
        program.clock.emplace(Curve{});
    has(emitter.space == Space::Local && !emitter.path.empty(), msg("moving with the emitter"));
    return program;
}

} // namespace driftless

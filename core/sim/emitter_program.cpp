#include "core/sim/emitter_program.h"

namespace driftless {
namespace {

bool actsOn(const ForceField& field, const Emitter& emitter) {
    const std::vector<std::string>& names = field.emitters;
    return field.enabled &&
           (names.empty() || std::find(names.begin(), names.end(), emitter.name) != names.end());
}

void addField(EmitterProgram& program, const ForceField& field, std::vector<WindZone>& zones) {
    const Motion& motion = program.emitter.motion;
    switch (field.type) {
    case ForceFieldType::WindZone:
        if (motion.drag.max > 0 || motion.quadraticDrag > 0)
            zones.push_back({{field.min, field.max}, field.wind});
        break;
    case ForceFieldType::Attractor:
        program.pointFields.push_back({field.center, field.strength, 0, field.falloff, field.radius});
        break;
    case ForceFieldType::Vortex:
        program.pointFields.push_back({field.center, 0, field.strength, field.falloff, field.radius});
        break;
    case ForceFieldType::Noise:
        for (NoiseWave wave : makeCurlNoise(scrambled(static_cast<RandomKey>(field.seed)), field.strength,
                                            field.wavelength, field.evolution)) {
            if (const Cycle& cycle = program.emission.cycle; cycle.seamless)
                wave.frequency = std::round(wave.frequency * cycle.duration) / cycle.duration;
            program.waves.push_back(wave);
        }
        break;
    }
}

void planMotion(EmitterProgram& program, const Effect& effect) {
    const Motion& motion = program.emitter.motion;
    std::vector<WindZone> zones;
    for (const ForceField& field : effect.fields)
        if (actsOn(field, program.emitter))
            addField(program, field, zones);
    program.zones = WindGrid(zones);
    program.feelsBodies = effect.gravity && motion.bodyPull != 0;
    program.topSpeed = std::min(motion.maxSpeed.value_or(endless),
                                program.feelsBodies ? effect.gravity->topSpeed() : endless);
    program.pushesFromOrigin =
        motion.radialAcceleration != Range(0) || motion.tangentialAcceleration != Range(0);
    program.collides = program.emitter.collision.response != CollisionResponse::None;
    program.ticks = motion.quadraticDrag > 0 || program.topSpeed != endless || program.pushesFromOrigin ||
                    program.feelsBodies || !program.pointFields.empty() || !program.waves.empty();
    if (Detour::neededFor(motion)) {
        program.detour.emplace(motion);
        program.detourIsForce = program.changesAnchors();
        program.ticks = program.detourIsForce;
    }
    if (!program.detourIsForce && !motion.speedOverLife.isConstant(1))
        program.warp.emplace(motion.speedOverLife);
}

std::vector<ChildLink> linksOf(const Effect& effect, const Emitter& parent) {
    std::vector<ChildLink> links;
    for (const Child& child : parent.children) {
        const auto target =
            std::find_if(effect.emitters.begin(), effect.emitters.end(),
                         [&](const Emitter& emitter) { return emitter.name == child.emitter; });
        if (target == effect.emitters.end() || !target->enabled || child.count <= 0 ||
            (child.on == ChildTrigger::Flight && child.rate <= 0))
            continue;
        const auto twins = std::count_if(links.begin(), links.end(), [&](const ChildLink& link) {
            return link.child.on == child.on && link.child.emitter == child.emitter;
        });
        links.push_back(
            {child, static_cast<std::size_t>(target - effect.emitters.begin()),
             (static_cast<std::uint64_t>(child.on) + 1) << 32 | static_cast<std::uint64_t>(twins)});
    }
    return links;
}

} // namespace

double longestLifeOf(const Emitter& emitter) {
    const double life = emitter.lifetime.max;
    return emitter.birthCurves && life != endless ? life * emitter.birthCurves->lifetime.extremes().max
                                                  : life;
}

EmitterProgram::EmitterProgram(const Effect& effect, std::size_t emitterIndex, const Cycle& cycle,
                               const std::vector<TextureSource>& textures)
    : emitter(effect.emitters[emitterIndex]), index(static_cast<std::int32_t>(emitterIndex)),
      emission(emitter, cycle), shape(emitter.shape), look(emitter.look, textures),
      longestLife(longestLifeOf(emitter)) {
    if (!emitter.enabled)
        return;
    capacity = static_cast<std::size_t>(emitter.body ? effect.gravity->resolvedCapacity() : emitter.capacity);
    if (emitter.emission.whenFull == WhenFull::Defer)
        deferLimit = static_cast<std::size_t>(emitter.emission.deferLimit.value_or(capacity));
    links = linksOf(effect, emitter);
    hasFlightLinks = std::any_of(links.begin(), links.end(),
                                 [](const ChildLink& link) { return link.child.on == ChildTrigger::Flight; });
    if (!emitter.body)
        planMotion(*this, effect);
}

EmitterFrame EmitterProgram::frameAt(const HostInputs& host, Instant time) const {
    return {host.transformAt(time), host.velocityAt(time),
            emission.path.empty() ? Phase2{}
                                  : emission.path.at(emission.cycle.placeOf(time), JumpSide::After).offset};
}

} // namespace driftless

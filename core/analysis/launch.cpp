#include "core/analysis/launch.h"

#include "core/analysis/first_birth.h"
#include "core/analysis/isolation.h"
#include "core/effect/driven_properties.h"
#include "core/sim/program/motion_program.h"

namespace driftless {

namespace {

/// A power of two, so that a particle's drawn drag can be read back exactly while it slows nothing.
constexpr double coastingDragScale = 0x1p-80;

Motion coastingMotion(const Motion& motion) {
    return {.speed = motion.speed,
            .direction = motion.direction,
            .spread = motion.spread,
            .evenSpread = motion.evenSpread,
            .drag = {motion.drag.min * coastingDragScale, motion.drag.max * coastingDragScale},
            .inheritVelocity = motion.inheritVelocity};
}

void exemptFromFields(Effect& effect, const Emitter& exempt) {
    for (ForceField& field : effect.fields) {
        if (field.emitters.empty()) {
            for (const Emitter& emitter : effect.emitters)
                field.emitters.push_back(emitter.name);
        }
        std::erase(field.emitters, exempt.name);
        field.enabled = field.enabled && !field.emitters.empty();
    }
}

} // namespace

Effect coasting(const Effect& effect, std::size_t emitter) {
    Effect copy = effect;
    Emitter& coaster = copy.emitters[emitter];
    coaster.motion = coastingMotion(coaster.motion);
    coaster.collision = {};
    coaster.shape.wipe.reset();
    const Table& table = ConstNode(copy).find("emitters")->table;
    std::erase_if(coaster.tracks, [&](const Track& track) {
        return fieldOfProperty(table, track.property)->read == ReadTime::Motion;
    });
    coaster.space = Space::World;
    exemptFromFields(copy, coaster);
    return isolated(copy, emitter);
}

Launch launchOf(const ParticleState& coaster, const Motion& motion) {
    const double drag = coaster.drag / coastingDragScale;
    return {{coaster.position - coaster.velocity * coaster.age, coaster.velocity},
            drag,
            UniformForces{motion.acceleration, motion.wind}.totalFor(drag),
            coaster.lifetime};
}

Result<void> checkComparable(const Effect& effect, std::size_t emitter) {
    if (emitter >= effect.emitters.size())
        return failure(msg("The effect has no emitter to follow."));
    const Emitter& source = effect.emitters[emitter];
    if (!source.enabled)
        return failure(msg("The emitter \"{0}\" is switched off."), {source.name});
    if (source.body)
        return failure(msg("The emitter \"{0}\" makes bodies, which feel no drag."), {source.name});
    return {};
}

Result<Launch> firstLaunch(const Effect& effect, std::size_t emitter, const Progress& progress) {
    if (const Result<void> comparable = checkComparable(effect, emitter); !comparable)
        return tl::unexpected(comparable.error());
    Effect cold = effect;
    cold.prewarm = 0;
    cold.seamless = false;
    Simulation simulation(compile(coasting(cold, emitter)));
    const bool started = simulation.seek(0, serialExecutor(), progress);

    const Emitter& source = effect.emitters[emitter];
    const std::vector<ParticleState> atStart = simulation.particles(emitter);
    const std::optional<ParticleState> first = !started ? std::nullopt
                                               : atStart.empty()
                                                   ? playToNextBirth(simulation, emitter, progress)
                                                   : atStart.front();
    if (!first)
        return failure(msg("The emitter \"{0}\" makes no particle."), {source.name});
    return launchOf(*first, source.motion);
}

std::vector<Text> leftOutOfLaunch(const Effect& effect, std::size_t emitter) {
    return motionProgramOf(effect, effect.emitters[emitter], GroupTree(effect)).influences;
}

} // namespace driftless

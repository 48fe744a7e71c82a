#include "core/sim/stage.h"

#include "core/sim/simulation.h"

namespace driftless {

Stage::Stage(std::shared_ptr<const CompiledEffect> compiled, const SimulationOptions& options)
    : effect(std::move(compiled)), clocks(effect->groups.size()), events(options.eventCapacity) {
    const Effect& definition = effect->effect;
    players.reserve(effect->emitters.size());
    for (const EmitterProgram& program : effect->emitters)
        players.emplace_back(program,
                             Population(program, definition.colliders, effect->ticks, options.hostColliders));
    if (definition.gravity) {
        gravity.emplace(*definition.gravity, effect->ticks, options.measureEnergy);
        orbitTrails = OrbitTrails(definition.gravity->look.trailLength, gravity->capacity(), effect->ticks);
        if (std::any_of(effect->emitters.begin(), effect->emitters.end(),
                        [](const EmitterProgram& program) { return program.feelsBodies; }))
            pullingBodies.reserve(gravity->capacity());
    }
    restart(options.seed.value_or(definition.seed));
}

void Stage::restart(std::int64_t seed) {
    key = scrambled(static_cast<RandomKey>(seed));
    host = {};
    events.clear();
    for (std::size_t group = 0; group < clocks.size(); ++group)
        restartGroup(group);
}

void Stage::restartGroup(std::size_t group) {
    clocks[group] = {};
    for (const std::size_t member : effect->groups[group].members)
        players[member].restart(key, effect->effect.colliders);
    if (effect->groups[group].hasGravity) {
        gravity->restart();
        lastBodyFreed = {-1};
        pullingCount = 0;
        orbitTrails.clear();
    }
}

void Stage::note(SimulationEvent event, const Parent& source, Vec2 normal) {
    if (!events.listening() || source.time.nanos < effect->prewarm)
        return;
    event.time = secondsSince({effect->prewarm}, source.time);
    event.position = source.state.position;
    event.velocity = source.state.velocity;
    event.normal = normal;
    events.add(event);
}

} // namespace driftless

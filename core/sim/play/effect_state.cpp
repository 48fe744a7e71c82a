#include "core/sim/play/effect_state.h"

#include "core/math/assert.h"

namespace driftless {

EffectState::EffectState(std::shared_ptr<const CompiledEffect> compiled, const SimulationOptions& options)
    : effect(std::move(compiled)), clocks(effect->islands.size()), events(options.eventCapacity) {
    const Effect& definition = effect->effect;
    players.reserve(effect->emitters.size());
    for (const EmitterProgram& program : effect->emitters) {
        const bool alone = std::ranges::any_of(effect->islands, [&](const Island& island) {
            return island.isOneEmitter() && island.members.front() == players.size();
        });
        const FastPaths fast =
            options.fastPaths ? planFastPaths(program, alone, events.listening()) : FastPaths{};
        players.emplace_back(program,
                             Population(program, fast, definition.colliders.size(), options.hostColliders));
    }
    if (definition.gravity) {
        gravity.emplace(*definition.gravity, effect->ticks, options.measureEnergy);
        orbitTrails = OrbitTrails(definition.gravity->look.trailLength, gravity->capacity(), effect->ticks);
        if (std::any_of(effect->emitters.begin(), effect->emitters.end(),
                        [](const EmitterProgram& program) { return program.motion.bodyPull != 0; }))
            pullingBodies.reserve(gravity->capacity());
    }
    restart(options.seed.value_or(definition.seed));
}

void EffectState::restart(std::int64_t seed) {
    key = scrambled(static_cast<RandomKey>(seed));
    host = {};
    events.clear();
    for (std::size_t island = 0; island < clocks.size(); ++island)
        restartIsland(island);
}

void EffectState::restartIsland(std::size_t island) {
    DRIFTLESS_ASSERT(host.wind == Vec2{});
    clocks[island] = {};
    for (const std::size_t member : effect->islands[island].members)
        players[member].restart(key, effect->effect.colliders);
    if (effect->islands[island].hasGravity) {
        gravity->restart();
        lastBodyFreed = {-1};
        pullingCount = 0;
        orbitTrails.clear();
    }
}

void EffectState::note(SimulationEvent event, const Parent& source, Vec2 normal) {
    if (!events.listening() || source.time.nanos < effect->prewarm)
        return;
    event.time = secondsSince({effect->prewarm}, source.time);
    event.position = source.state.position;
    event.velocity = source.state.velocity;
    event.normal = normal;
    events.add(event);
}

} // namespace driftless

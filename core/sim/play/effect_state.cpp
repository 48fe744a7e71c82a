#include "core/sim/play/effect_state.h"

#include "core/effect/variant_values.h"
#include "core/math/elementary.h"
#include "core/sim/play/changes.h"

#include <algorithm>

namespace driftless {

EffectState::EffectState(const std::shared_ptr<const CompiledEffect>& compiled,
                         const SimulationOptions& options)
    : driven(compiled->isDriven ? std::make_shared<CompiledEffect>(compiled->effect) : nullptr),
      effect(driven ? driven : compiled), parameters(effect->effect.parameters.size()),
      clocks(effect->islands.size()), events(options.eventCapacity, effect->emitters.size()),
      colliders(*effect, options, surroundings.colliders) {
    const Effect& definition = effect->effect;
    players.reserve(effect->emitters.size());
    for (const EmitterProgram& program : effect->emitters) {
        const bool alone = std::ranges::any_of(effect->islands, [&](const Island& island) {
            return island.isOneEmitter() && island.members.front() == players.size();
        });
        const FastPaths fast =
            options.fastPaths ? planFastPaths(program, alone, events.listening()) : FastPaths{};
        players.emplace_back(program, driven ? &driven->emitters[players.size()] : nullptr,
                             Population(program, fast, surroundings, options.hostColliders.has_value()));
    }
    if (definition.gravity) {
        gravity.emplace(*definition.gravity, effect->ticks, options.measureEnergy);
        orbitTrails = OrbitTrails(definition.gravity->look.trailLength, gravity->capacity(), effect->ticks);
        if (std::ranges::any_of(effect->emitters,
                                [](const EmitterProgram& program) { return program.motion.isPulled; }))
            pullingBodies.reserve(gravity->capacity());
    }
    clearInputs();
    rewind(options.seed.value_or(definition.seed));
}

void EffectState::clearInputs() {
    const Effect& definition = effect->effect;
    host = {.to = definition.script.place.value_or(Transform{})};
    host.pose = Pose::of(host.to);
    surroundings.wind = {};
    colliders.clearHosts();
    setVariant(definition.script.variant);
    for (EmitterPlayer& player : players)
        player.switchedOn = true;
}

void EffectState::setVariant(std::optional<std::size_t> index) {
    const Effect& definition = effect->effect;
    variant = index;
    const Variant* chosen = index ? &definition.variants[*index] : nullptr;
    for (std::size_t number = 0; number < parameters.size(); ++number)
        parameters[number] = {valueInVariant(definition.parameters[number], chosen)};
}

void EffectState::rewind(std::int64_t seed) {
    key = scrambled(static_cast<RandomKey>(seed));
    host.from = host.to;
    host.glide = {};
    events.clear();
    colliders.rewind();
    scriptedChanges = 0;
    for (std::size_t island = 0; island < clocks.size(); ++island)
        restartIsland(island);
    startChanges(*this);
    hasChanged = false;
}

void EffectState::restartIsland(std::size_t island) {
    clocks[island] = {};
    for (const std::size_t member : effect->islands[island].members) {
        players[member].restart(key);
        players[member].applyRates(host, -1);
    }
    if (effect->islands[island].hasGravity) {
        gravity->restart();
        lastBodyFreed = {-1};
        surroundings.bodies = {};
        orbitTrails.clear();
    }
}

bool EffectState::seeksDirectly(const Island& island) const {
    if (!island.isOneEmitter() || hasChanged || nextChange(*this) != never)
        return false;
    const EmitterPlayer& player = players[island.members.front()];
    return player.population().fastPaths().directSeek && player.asksNoMoreThanPlanned(host);
}

Parent EffectState::parentOf(const Body& body, Instant time) const {
    const Placement placement = effect->effect.gravity->placement;
    const BodyEmission* emission =
        body.origin.emitter == noEmitter ? nullptr : effect->emitters[body.origin.emitter].birth.body;
    const bool passesOnLook = emission != nullptr && effect->emitters[body.origin.emitter].passesOnLook;
    const double usualMass =
        passesOnLook ? effect->effect.emitters[body.origin.emitter].body->mass.at(0.5) : 0;
    return {body.id,
            body.origin.key,
            time,
            {host.poseAt(time)},
            placement,
            {body.position, body.velocity + host.velocityAt(time, placement)},
            passesOnLook
                ? PassedLook{packed(body.color), static_cast<float>(portable::cbrt(body.mass / usualMass))}
                : PassedLook{}};
}

void EffectState::note(SimulationEvent event, const Parent& source) {
    if (!events.wants(event.kind, event.emitter) || source.time.nanos < effect->prewarm)
        return;
    const Pose pose = source.poses.toWorld(source.placement);
    event.time = secondsSince({effect->prewarm}, source.time);
    event.position = pose.point(source.state.position);
    event.velocity = pose.vector(source.state.velocity);
    if (event.kind == EventKind::Hit) {
        event.normal = pose.direction(source.hit->normal);
        event.impactSpeed = source.hit->speed * pose.size();
        event.collider = source.hit->collider;
        event.owner = source.hit->owner;
    }
    events.add(event);
}

void EffectState::transfer(StateStream& stream, Nanos now) {
    stream(host, surroundings.wind, hasChanged, lastBodyFreed);
    std::size_t variantNumber = variant ? *variant + 1 : 0;
    stream.count(variantNumber, effect->effect.variants.size());
    variant = variantNumber > 0 ? std::optional(variantNumber - 1) : std::nullopt;
    stream.count(scriptedChanges, effect->effect.script.changes.size());
    for (Hold* hold : {&rateHold, &motionHold}) {
        stream.count(hold->from, now + 1);
        stream.count(hold->until, never);
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        Numbers& value = parameters[index].value;
        stream(parameters[index].isInWorld);
        stream.array(value.parts.data(), value.parts.size());
        const std::optional<Numbers> accepted = acceptedBy(effect->effect.parameters[index], value);
        stream.require(accepted && accepted->parts[0] == value.parts[0]);
    }
    const bool knowsSurfaces = colliders.transfer(stream);
    stream.require(isFinite(surroundings.wind) && nextChange(*this) >= now);
    if (stream.reads())
        followHolds(*this);
    for (std::size_t island = 0; island < clocks.size(); ++island) {
        IslandClock& clock = clocks[island];
        stream.count(clock.nextTick, effect->ticks.tickAt(now) + 1);
        stream.require(!effect->islands[island].onTicks || effect->ticks.edge(clock.nextTick).nanos >= now);
        clock.now = now;
        for (const std::size_t member : effect->islands[island].members)
            players[member].transfer(stream, now, knowsSurfaces);
    }
    if (!gravity)
        return;
    gravity->transfer(stream, now);
    for (std::size_t index = 0; stream.reads() && index < gravity->size(); ++index) {
        const std::int32_t emitter = gravity->body(index).origin.emitter;
        stream.require(emitter == noEmitter || (static_cast<std::size_t>(emitter) < players.size() &&
                                                effect->emitters[emitter].makesBodies()));
    }
    orbitTrails.transfer(stream, *gravity);
    std::size_t pulling = surroundings.bodies.size();
    stream.count(pulling, pullingBodies.size());
    surroundings.bodies = pullingBodies.first(pulling);
    for (PullingBody& body : pullingBodies.first(pulling))
        stream(body.position, body.strength, body.radius);
}

} // namespace driftless

#include "core/sim/play/changes.h"

#include "core/effect/limits.h"

#include <algorithm>
#include <bitset>

namespace driftless {
namespace {

Nanos presentOf(Nanos played) {
    return std::max<Nanos>(played, 0);
}

Nanos nextScripted(const EffectState& state) {
    const std::vector<ParameterChange>& changes = state.effect->effect.script.changes;
    return state.scriptedChanges < changes.size()
               ? state.effect->prewarm + nanosOf(changes[state.scriptedChanges].time)
               : never;
}

void takeScripted(EffectState& state) {
    const ParameterChange& change = state.effect->effect.script.changes[state.scriptedChanges++];
    setParameter(state, change.parameter, change.value);
}

/// The start of a glide that was asked for before a prewarm, or else its end.
Nanos nextHostChange(const EffectState& state) {
    const GlideTime& glide = state.host.glide;
    return !glide.isOn()                                                   ? never
           : glide.departure >= state.rateHold.from && glide.departure > 0 ? glide.departure
                                                                           : glide.arrival;
}

TrackInputs inputsIn(const EffectState& state, const EffectState::Hold& hold, const Cycle& cycle) {
    return {cycle.placeOf(hold.middle()).seconds, state.parameters, state.host.poseAt({hold.from})};
}

void followRates(EffectState& state) {
    for (EmitterProgram& program : state.driven->emitters)
        program.follow(ReadTime::Rate, inputsIn(state, state.rateHold, program.emission.cycle));
}

bool fieldsFollowPoints(const Effect& effect) {
    return std::ranges::any_of(effect.fields, [&](const ForceField& field) {
        return followsPoint(field.tracks, effect.parameters);
    });
}

bool fieldsMoveWithGroups(const CompiledEffect& effect) {
    return std::ranges::any_of(effect.played.fields,
                               [&](const ForceField& field) { return effect.groups[field.group].moves; });
}

/// Returns a bit for each emitter whose forces have changed.
std::bitset<limits::emitters> followMotion(EffectState& state) {
    CompiledEffect& effect = *state.driven;
    const TrackInputs inputs = inputsIn(state, state.motionHold, effect.cycle);
    effect.groups.follow(inputs);
    const bool fieldsChanged = effect.fieldTracks.follow(inputs) > 0 || fieldsFollowPoints(effect.played) ||
                               fieldsMoveWithGroups(effect);
    std::bitset<limits::emitters> changed;
    for (EmitterProgram& program : effect.emitters)
        changed[static_cast<std::size_t>(program.index)] =
            program.enabled &&
            program.follow(ReadTime::Motion, inputsIn(state, state.motionHold, program.emission.cycle),
                           fieldsChanged && program.motion.onTicks);
    return changed;
}

/// Whether particles in local space meet anything that does not move with them.
bool needsSpace(const EffectState& state, const EmitterProgram& program) {
    const MotionProgram& motion = program.motion;
    const auto liesElsewhere = [&](const ColliderLayer& layer) {
        return layer.set != nullptr && (motion.isGrouped || layer.placement != program.placement);
    };
    return program.enabled && program.isLocal &&
           (motion.samplesElsewhere || state.surroundings.wind != Vec2{} ||
            (motion.collides() && std::ranges::any_of(state.surroundings.colliders, liesElsewhere)));
}

Nanos motionSteadyUntil(const EffectState& state, Nanos now) {
    const CompiledEffect& effect = *state.effect;
    const bool glides = state.host.glide.isOn();
    bool moves = glides && (state.colliders.followPoints() || fieldsFollowPoints(effect.played));
    Nanos until = std::min(effect.fieldTracks.steadyUntil(now, effect.cycle, effect.ticks),
                           effect.colliderTracks.steadyUntil(now, effect.cycle, effect.ticks));
    if (state.colliders.anyIsDriven() || fieldsMoveWithGroups(effect))
        until = std::min(until, effect.groups.tracks().steadyUntil(now, effect.cycle, effect.ticks));
    for (const EmitterProgram& program : effect.emitters) {
        until = std::min(
            until, program.tracksOf(ReadTime::Motion).steadyUntil(now, program.emission.cycle, effect.ticks));
        moves |= (glides || program.offsetChanges()) && needsSpace(state, program);
    }
    if (moves)
        until = std::min({until, effect.ticks.edge(effect.ticks.tickAt(now) + 1).nanos,
                          glides ? state.host.glide.arrival : never});
    return until;
}

void meetColliders(EffectState& state, const ColliderLayers& before, Nanos now) {
    double seconds = state.effect->ticks.secondsPerTick();
    for (std::size_t layer = 0; layer < before.size(); ++layer)
        if (const ColliderLayer& after = state.surroundings.colliders[layer];
            after != before[layer] && after.glide.isOn())
            seconds = after.glide.seconds();
    for (EmitterPlayer& player : state.players)
        if (Population& population = player.population(); player.program().motion.collides())
            population.meetChange(now, before, population.store().localSpace, seconds);
}

void moveDrivenColliders(EffectState& state, Nanos now, const Pose& instance, std::optional<Nanos> arrival) {
    const ColliderLayers before = state.surroundings.colliders;
    bool moved = false;
    for (std::size_t placement = 0; placement < placementCount; ++placement)
        moved |= state.colliders.moveDriven(static_cast<Placement>(placement), instance, now, arrival);
    if (moved)
        meetColliders(state, before, now);
}

/// They jump at a step of a track, and glide along a ramp or after a parameter.
void driveColliders(EffectState& state, Nanos played, bool jumps) {
    CompiledEffect& effect = *state.driven;
    const auto [now, until] = state.motionHold;
    const auto follow = [&](const TrackInputs& inputs) {
        const double change = effect.groups.follow(inputs);
        return std::max(change, effect.colliderTracks.follow(inputs));
    };
    const double seconds = effect.cycle.placeOf({now}).seconds;
    TrackInputs inputs{seconds > halfNanosecond || now == 0 ? seconds : effect.cycle.duration,
                       state.parameters, state.host.poseAt({now}), JumpSide::Before};
    follow(inputs);
    inputs.seconds = seconds;
    inputs.side = JumpSide::After;
    if (follow(inputs) > 1e-6 || played < 0 || (jumps && state.colliders.followPoints()))
        moveDrivenColliders(state, now, inputs.instance, now);
    const bool ramps = effect.colliderTracks.rampsAt(seconds) || effect.groups.tracks().rampsAt(seconds);
    if (ramps)
        follow({seconds + secondsOf(until - now), state.parameters, inputs.instance, JumpSide::Before});
    moveDrivenColliders(state, now, inputs.instance, ramps ? std::optional(until) : std::nullopt);
}

/// Returns whether it has jumped, and not glided, to where it is now.
bool holdLocalSpace(EffectState& state, EmitterPlayer& player) {
    const EmitterProgram& program = player.program();
    const auto [now, until] = state.motionHold;
    const Cycle& cycle = program.emission.cycle;
    const auto pointAt = [&](Nanos time, JumpSide side) {
        player.lookAt({time}, state);
        return program.offsetAt(cycle.placeOf({time}), side);
    };
    const ParticleSpace& old = player.population().store().localSpace;
    const PathPoint point = pointAt(now, JumpSide::After);
    ParticleSpace space{program.placement, program.motion.isGrouped, program.posesAt(state.host, {now}),
                        point.offset.position};
    const bool hasJumped = old.glide.isOn() ? old.glide.arrival == now && old.nextOffset != space.offset
                                            : !program.emission.path.empty() && old.offset != space.offset;
    if (until != never && (state.host.glide.isOn() || program.offsetChanges())) {
        const PathPoint next = pointAt(until, JumpSide::After);
        space.glide = {now, until};
        space.nextPoses = program.posesAt(state.host, {until});
        space.nextOffset = next.jumpsSoFar == point.jumpsSoFar ? next.offset.position : space.offset;
    }
    player.population().setLocalSpace(space);
    return hasJumped;
}

} // namespace

Nanos nextChange(const EffectState& state) {
    // A rate changes before the requests of its nanosecond, so that a burst at a key has the key's values.
    const Nanos rates = state.rateHold.until == never ? never : state.rateHold.until - 1;
    return std::min({rates, state.motionHold.until, nextHostChange(state), state.colliders.nextStop(),
                     nextScripted(state)});
}

void applyChanges(EffectState& state, Nanos now) {
    state.hasChanged = true;
    bool inputsChanged = nextHostChange(state) <= now;
    if (GlideTime& glide = state.host.glide; glide.isOn() && glide.arrival <= now)
        glide.departure = glide.arrival;
    for (; nextScripted(state) <= now; inputsChanged = true)
        takeScripted(state);
    if (inputsChanged || state.rateHold.until - 1 <= now)
        refreshRates(state, now);
    if (inputsChanged || state.motionHold.until <= now)
        refreshMotion(state, now);
    if (state.colliders.nextStop() <= now) {
        const ColliderLayers before = state.surroundings.colliders;
        state.colliders.stopArrived(now);
        meetColliders(state, before, now);
    }
}

void startChanges(EffectState& state) {
    while (nextScripted(state) == state.effect->prewarm)
        takeScripted(state);
    refreshRates(state, -1);
    refreshMotion(state, -1);
}

void followHolds(EffectState& state) {
    if (!state.driven)
        return;
    followRates(state);
    followMotion(state);
}

void setParameter(EffectState& state, std::size_t index, const Numbers& value) {
    state.parameters[index] = {value, state.effect->effect.parameters[index].type == ParameterType::Point};
}

void refreshRates(EffectState& state, Nanos played) {
    state.rateHold = {played + 1};
    if (state.driven) {
        const CompiledEffect& effect = *state.effect;
        const auto emitsByGroupsWay = [](const EmitterProgram& program) {
            return program.group.moves && program.emission.perMeter > 0;
        };
        auto& [from, until] = state.rateHold;
        if (std::ranges::any_of(effect.emitters, emitsByGroupsWay))
            until = effect.groups.tracks().steadyUntil(from, effect.cycle, effect.ticks);
        for (const EmitterProgram& program : effect.emitters)
            until = std::min(
                until,
                program.tracksOf(ReadTime::Rate).steadyUntil(from, program.emission.cycle, effect.ticks));
        followRates(state);
        const double seconds = effect.cycle.placeOf({from}).seconds;
        for (EmitterPlayer& player : state.players)
            if (emitsByGroupsWay(player.program()))
                player.speedInGroup = length(
                    player.groupVelocityOver({seconds, seconds + secondsOf(until - from)}, {from}, state));
        // The host's speed is taken into a group's coordinates as they are now.
        state.driven->groups.follow(inputsIn(state, state.rateHold, effect.cycle));
    }
    for (EmitterPlayer& player : state.players)
        if (player.program().enabled)
            player.applyRates(state.host, played);
}

void refreshMotion(EffectState& state, Nanos played, bool instanceJumped) {
    const Nanos now = presentOf(played);
    state.motionHold = {now, motionSteadyUntil(state, now)};
    std::bitset<limits::emitters> changed;
    if (state.driven) {
        if (state.colliders.anyIsDriven()) {
            driveColliders(state, played, instanceJumped);
            state.motionHold.until = std::min(state.motionHold.until, motionSteadyUntil(state, now));
        }
        changed = followMotion(state);
    }
    for (EmitterPlayer& player : state.players) {
        const EmitterProgram& program = player.program();
        const bool wasHeld = std::exchange(player.holdsSpace, needsSpace(state, program));
        if (!player.holdsSpace && !changed[static_cast<std::size_t>(program.index)])
            continue;
        const ParticleSpace spaceBefore = player.population().store().localSpace;
        ColliderLayers before = state.surroundings.colliders;
        if (player.holdsSpace && (holdLocalSpace(state, player) || instanceJumped || !wasHeld))
            for (ColliderLayer& layer : before)
                layer.set = spaceBefore.isThatOf(layer.placement) ||
                                    (wasHeld && instanceJumped && layer.placement == program.placement)
                                ? layer.set
                                : nullptr;
        if (changed[static_cast<std::size_t>(program.index)] ||
            spaceBefore != player.population().store().localSpace)
            player.population().meetChange(now, before, spaceBefore, state.effect->ticks.secondsPerTick());
    }
}

void setWind(EffectState& state, Vec2 wind, Nanos played) {
    for (EmitterPlayer& player : state.players)
        player.population().expectWind();
    state.surroundings.wind = wind;
    refreshMotion(state, played);
    for (EmitterPlayer& player : state.players) {
        Population& population = player.population();
        population.meetChange(presentOf(played), state.surroundings.colliders, population.store().localSpace,
                              1);
    }
}

void moveHostColliders(EffectState& state, std::span<const ColliderOutline> outlines,
                       std::optional<double> seconds, Nanos played) {
    const ColliderLayers before = state.surroundings.colliders;
    if (!state.colliders.moveHosts(outlines, presentOf(played), played < 0 ? 0 : seconds,
                                   state.host.pose.size()))
        return;
    meetColliders(state, before, presentOf(played));
    refreshMotion(state, played);
}

void followSharedColliders(EffectState& state, Nanos played) {
    ColliderLayers before = state.surroundings.colliders;
    state.colliders.followShared(presentOf(played), before);
    if (played < 0)
        state.colliders.stopArrived(state.effect->prewarm > 0 ? never : -1);
    meetColliders(state, before, presentOf(played));
    refreshMotion(state, played);
}

} // namespace driftless

// How an EmitterPlayer tells its children, and the host, what happens to its particles.

#include "core/sim/play/effect_state.h"
#include "core/sim/play/emitter_player.h"

namespace driftless {

Parent EmitterPlayer::parentOf(const ParticleEvent& event, const HostInputs& host) const {
    const bool isLocal = program_->isLocal;
    return {event.id,
            event.key,
            event.time,
            isLocal ? program_->posesAt(host, event.time) : event.poses,
            program_->placement,
            isLocal ? outOfLocalSpace(event.state, event.time, host) : event.state,
            event.look,
            event.hit};
}

void EmitterPlayer::report(const ParticleEvent& event, EffectState& state) const {
    const EmitterProgram& program = *program_;
    if (!event.hit && !event.died && !event.inFlight)
        return;
    const Parent parent = parentOf(event, state.host);
    const auto tell = [&](EventKind kind, ChildTrigger on, std::uint64_t occurrence) {
        trigger(on, parent, occurrence, state);
        state.note({kind, program.index, false, event.id}, parent);
    };
    if (event.hit)
        tell(EventKind::Hit, ChildTrigger::Collision, event.hit->hitsBefore);
    if (event.arrived)
        tell(EventKind::Arrival, ChildTrigger::Arrival, 0);
    if (event.died)
        tell(EventKind::Death, ChildTrigger::Death, 0);
    for (const ChildLink& link : program.links) {
        if (!event.inFlight || link.child.on != ChildTrigger::Flight)
            continue;
        const std::int64_t number = flightNumberAt(event.birth, link.child.rate, event.time.nanos);
        Parent passing = parent;
        passing.time = event.birth + static_cast<double>(number) / link.child.rate;
        // The state was read at the whole nanosecond.
        passing.state.position += parent.state.velocity * secondsBetween(event.time, passing.time);
        if (passing.time.nanos == event.time.nanos)
            send(link, passing, static_cast<std::uint64_t>(number), state);
    }
}

void EmitterPlayer::trigger(ChildTrigger on, const Parent& parent, std::uint64_t occurrence,
                            EffectState& state) const {
    for (const ChildLink& link : program_->links)
        if (link.child.on == on)
            send(link, parent, occurrence, state);
}

void EmitterPlayer::send(const ChildLink& link, const Parent& parent, std::uint64_t occurrence,
                         EffectState& state) const {
    EmitterPlayer& child = state.players[link.target];
    const Child& rule = link.child;
    const std::int64_t count = thinned(rule.count, state.host.quality);
    if (!child.isOn() || count == 0)
        return;
    if (child.triggerCount_ == child.triggers_.size()) {
        child.counters_.requested += count;
        child.counters_.skipped += count;
        return;
    }
    const RandomKey key =
        subkey(subkey(parent.key, link.salt), occurrence) ^ sourceKey(child.key_, RequestSource::Child);
    Batch batch = child.batchAt(parent.time, key, count);
    Heritage& heritage = batch.heritage.emplace(
        Heritage{.poses = parent.poses,
                 .placement = parent.placement,
                 .group = program_->makesBodies() ? -1 : program_->group.index,
                 .state = {parent.state.position, parent.state.velocity * rule.inheritVelocity},
                 .strand = lookKeyOf(parent.key)});
    if (rule.alignToSurface && rule.on == ChildTrigger::Collision)
        heritage.turn = -perpendicular(parent.hit->normal);
    else if (rule.inheritDirection)
        heritage.turn = normalizedOr(parent.state.velocity, {1, 0});
    if (rule.inheritColor)
        heritage.look.tint = parent.look.tint | packed({0, 0, 0, 1});
    if (rule.inheritSize)
        heritage.look.scale = parent.look.scale;
    if (rule.inheritSpin) {
        heritage.look.radians = parent.look.radians;
        heritage.look.spin = parent.look.spin;
    }
    child.triggers_[child.triggerCount_++] = {batch, program_->index, parent.id};
}

/// Bodies merge and split, so they keep no schedule of their own: all of an emitter's trigger together.
void EmitterPlayer::triggerBodyFlights(Nanos now, EffectState& state) {
    const bool due = nextBodyFlight_ <= now;
    follow(ReadTime::Birth, {now}, program_->emission.cycle.placeOf({now}), state);
    nextBodyFlight_ = never;
    for (const ChildLink& link : program_->links) {
        if (link.child.on != ChildTrigger::Flight || alive() == 0)
            continue;
        const std::int64_t number = flightNumberAt({}, link.child.rate, now);
        nextBodyFlight_ =
            std::min(nextBodyFlight_, nanosOf(static_cast<double>(number + 1) / link.child.rate));
        if (!due || nanosOf(static_cast<double>(number) / link.child.rate) != now)
            continue;
        for (std::size_t index = 0; index < state.gravity->size(); ++index)
            if (const Body body = state.gravity->body(index); body.origin.emitter == program_->index)
                send(link, state.parentOf(body, {now}), static_cast<std::uint64_t>(number), state);
    }
}

} // namespace driftless

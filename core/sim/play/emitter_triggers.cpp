// How an EmitterPlayer tells its children, and the host, what happens to its particles.

#include "core/sim/play/effect_state.h"
#include "core/sim/play/emitter_player.h"

namespace driftless {

void EmitterPlayer::report(const ParticleEvent& event, EffectState& state) const {
    const EmitterProgram& program = *program_;
    if (!event.hitNormal && !event.died && !event.inFlight)
        return;
    Parent parent{event.id, event.key, event.time, event.state};
    Vec2 normal = event.hitNormal.value_or(Vec2{});
    if (program.isLocal) {
        const EmitterFrame frame = program.frameAt(state.host, event.time);
        parent.state = frame.toWorld(event.state);
        normal = normalizedOr(frame.transform.applyToVector(normal), {});
    }
    if (event.hitNormal) {
        trigger(ChildTrigger::Collision, parent, event.hitsBefore, state);
        state.note({EventKind::Hit, program.index, false, event.id}, parent, normal);
    }
    if (event.died) {
        trigger(ChildTrigger::Death, parent, 0, state);
        state.note({EventKind::Death, program.index, false, event.id}, parent);
    }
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
    if (child.triggerCount_ == child.triggers_.size()) {
        child.counters_.requested += link.child.count;
        child.counters_.skipped += link.child.count;
        return;
    }
    const RandomKey key =
        subkey(subkey(parent.key, link.salt), occurrence) ^ sourceKey(child.key_, RequestSource::Child);
    Batch batch = child.batchAt(parent.time, key, link.child.count);
    batch.triggered = true;
    batch.trigger = {parent.state.position, parent.state.velocity * link.child.inheritVelocity};
    batch.strand = lookKeyOf(parent.key);
    child.triggers_[child.triggerCount_++] = {batch, program_->index, parent.id};
}

/// Bodies merge and split, so they keep no schedule of their own: all of an emitter's trigger together.
void EmitterPlayer::triggerBodyFlights(Nanos now, EffectState& state) {
    const bool due = nextBodyFlight_ <= now;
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
                send(link, {body.id, body.origin.key, {now}, {body.position, body.velocity}},
                     static_cast<std::uint64_t>(number), state);
    }
}

} // namespace driftless

#include "core/sim/group_playing.h"

namespace driftless {
namespace {

/// Passes what happens to bodies on to their emitters and the host.
class BodyDispatcher final : public BodyListener {
public:
    BodyDispatcher(Stage& stage, const EmitterGroup& group) : stage_(stage) {
        for (const std::size_t member : group.members) {
            const EmitterProgram& program = stage.players[member].program();
            attentive_ |= program.emitter.body && (!program.links.empty() || program.deferLimit > 0 ||
                                                   program.emitter.emission.minAlive > 0);
        }
    }

    bool merged(Instant time, const Body& survivor, const Body& absorbed) override {
        stage_.lastBodyFreed = time;
        if (absorbed.origin.emitter != noEmitter)
            stage_.players[absorbed.origin.emitter].countBodies(-1);
        return tell(EventKind::Merge, ChildTrigger::Merge, time, survivor, 0, absorbed.id);
    }
    bool split(Instant time, const Body& whole) override {
        return tell(EventKind::Split, ChildTrigger::Split, time, whole, 1, 0);
    }
    bool died(Instant time, const Body& body) override {
        stage_.lastBodyFreed = time;
        return tell(EventKind::Death, ChildTrigger::Death, time, body, -1, 0);
    }

    /// Whether the system has stopped for an emitter since the last call.
    bool takeStop() { return std::exchange(stopped_, false); }

private:
    bool tell(EventKind kind, ChildTrigger on, Instant time, const Body& body, std::int64_t gain,
              BodyId occurrence) {
        const Parent parent{body.id, body.origin.key, time, {body.position, body.velocity}};
        stage_.note({kind, body.origin.emitter, true, body.id}, parent);
        if (body.origin.emitter != noEmitter) {
            EmitterPlayer& player = stage_.players[body.origin.emitter];
            player.countBodies(gain);
            player.trigger(on, parent, static_cast<std::uint64_t>(occurrence), stage_);
        }
        stopped_ |= attentive_;
        return attentive_;
    }

    Stage& stage_;
    bool attentive_ = false;
    bool stopped_ = false;
};

/// Asking whether to cancel costs as much as a few events.
constexpr int eventsBetweenCancelChecks = 256;

void playAlone(Stage& stage, EmitterPlayer& player, Nanos end, Executor& executor) {
    std::int64_t events = 0;
    for (Nanos now = player.nextEvent(); now <= end; now = player.nextEvent()) {
        if (++events % eventsBetweenCancelChecks == 0)
            executor.throwIfCanceled();
        if (player.takeRun(end, stage, executor))
            continue;
        if (player.population().nextEvent() == now)
            player.takeParticleEvents(now, stage);
        if (player.mayGiveBirthAt(now))
            player.takeBirths(now, end, stage, executor);
    }
}

void playTogether(Stage& stage, const EmitterGroup& group, Nanos end, Executor& executor) {
    BodyDispatcher dispatcher(stage, group);
    for (std::int64_t events = 1;; ++events) {
        if (events % eventsBetweenCancelChecks == 0)
            executor.throwIfCanceled();
        Nanos now = never;
        for (const std::size_t member : group.members)
            now = std::min(now, stage.players[member].nextEvent());
        if (group.hasGravity) {
            const Nanos reached = stage.gravity->advanceTo(std::min(now, end), executor, &dispatcher);
            if (dispatcher.takeStop())
                now = reached;
        }
        if (now > end)
            return;
        for (const std::size_t member : group.members)
            if (EmitterPlayer& player = stage.players[member]; player.population().nextEvent() == now)
                player.takeParticleEvents(now, stage);
        for (const std::size_t member : group.members)
            if (EmitterPlayer& player = stage.players[member]; player.mayGiveBirthAt(now))
                player.takeBirths(now, end, stage, executor);
    }
}

void gatherPullingBodies(Stage& stage) {
    const double halfTick = stage.effect->ticks.secondsPerTick() / 2;
    const double constant = stage.effect->effect.gravity->gravitationalConstant;
    stage.pullingCount = stage.gravity->size();
    for (std::size_t index = 0; index < stage.pullingCount; ++index) {
        const Body body = stage.gravity->body(index);
        stage.pullingBodies[index] = {body.position + body.velocity * halfTick, constant * body.mass,
                                      body.radius};
    }
}

void beginGroupTick(Stage& stage, const EmitterGroup& group, std::int64_t tick, Executor& executor) {
    if (group.hasGravity) {
        if (!stage.pullingBodies.empty())
            gatherPullingBodies(stage);
        stage.orbitTrails.sample(tick, *stage.gravity);
    }
    for (const std::size_t member : group.members)
        if (EmitterPlayer& player = stage.players[member]; player.program().ticks)
            player.population().beginTick(tick, stage.environment(), executor);
}

/// A long step of a large emitter is cut up, so that its agenda stays in the cache.
Nanos longestSpanOf(const Stage& stage, const EmitterGroup& group) {
    constexpr std::size_t largePool = 4096;
    Nanos span = Agenda::longestSpan;
    for (const std::size_t member : group.members)
        if (const EmitterProgram& program = stage.players[member].program(); program.capacity > largePool)
            span = std::min(span, std::max(nanosOf(program.longestLife / 32), nanosPerSecond / 30));
    return span;
}

} // namespace

void playGroup(Stage& stage, std::size_t groupIndex, Nanos until, Executor& executor) {
    const EmitterGroup& group = stage.effect->groups[groupIndex];
    Stage::GroupClock& clock = stage.clocks[groupIndex];
    const Nanos longestSpan = longestSpanOf(stage, group);
    while (true) {
        executor.throwIfCanceled();
        const Nanos tickTime = group.ticks ? stage.effect->ticks.edge(clock.nextTick).nanos : never;
        const Nanos end = std::min({until, tickTime, clock.now + longestSpan});
        for (const std::size_t member : group.members)
            stage.players[member].openSpan(clock.now, end, stage, executor);
        if (group.members.size() == 1 && !group.hasGravity)
            playAlone(stage, stage.players[group.members.front()], end, executor);
        else
            playTogether(stage, group, end, executor);
        for (const std::size_t member : group.members)
            stage.players[member].population().closeSpan();

        clock.now = end;
        // A tick may bring events in its own nanosecond, so another span always follows it.
        if (end == tickTime)
            beginGroupTick(stage, group, clock.nextTick++, executor);
        else if (end == until)
            return;
    }
}

void approachTime(Stage& stage, std::size_t groupIndex, Nanos target, Executor& executor) {
    const EmitterGroup& group = stage.effect->groups[groupIndex];
    Stage::GroupClock& clock = stage.clocks[groupIndex];
    if (clock.now > target)
        stage.restartGroup(groupIndex);
    if (!group.seeksDirectly)
        return;
    EmitterPlayer& player = stage.players[group.members.front()];
    // The margin covers the rounding of a birth and of its death.
    const Nanos start = target - nanosOf(player.program().longestLife) - 3;
    if (start <= clock.now)
        return;
    stage.restartGroup(groupIndex);
    player.skipTo(start);
    clock = {start, stage.effect->ticks.tickAt(start)};
    if (group.ticks)
        beginGroupTick(stage, group, clock.nextTick++, executor);
}

} // namespace driftless

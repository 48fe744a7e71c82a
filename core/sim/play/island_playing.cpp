#include "core/sim/play/island_playing.h"

#include "core/math/assert.h"

namespace driftless {
namespace {

/// Passes what happens to bodies on to their emitters and the host.
class BodyDispatcher final : public BodyListener {
public:
    BodyDispatcher(EffectState& state, const Island& island) : state_(state) {
        if (!island.hasGravity)
            return;
        for (const std::size_t member : island.members) {
            const EmitterProgram& program = state.players[member].program();
            emittersReact_ |= program.makesBodies() && (!program.links.empty() || program.deferLimit > 0 ||
                                                        program.emission.minAlive > 0);
        }
    }

    bool merged(Instant time, const Body& survivor, const Body& absorbed) override {
        state_.lastBodyFreed = time;
        if (absorbed.origin.emitter != noEmitter)
            state_.players[absorbed.origin.emitter].countBodies(-1);
        return tell(EventKind::Merge, ChildTrigger::Merge, time, survivor, 0, absorbed.id);
    }
    bool split(Instant time, const Body& whole) override {
        return tell(EventKind::Split, ChildTrigger::Split, time, whole, 1, 0);
    }
    bool died(Instant time, const Body& body) override {
        state_.lastBodyFreed = time;
        return tell(EventKind::Death, ChildTrigger::Death, time, body, -1, 0);
    }

    /// Whether the system has stopped for an emitter since the last call.
    bool takeStop() { return std::exchange(stopped_, false); }

private:
    bool tell(EventKind kind, ChildTrigger on, Instant time, const Body& body, std::int64_t gain,
              BodyId occurrence) {
        const Parent parent = state_.parentOf(body, time);
        state_.note({kind, body.origin.emitter, true, body.id}, parent);
        if (body.origin.emitter != noEmitter) {
            EmitterPlayer& player = state_.players[body.origin.emitter];
            player.countBodies(gain);
            player.follow(ReadTime::Birth, time, player.program().emission.cycle.placeOf(time), state_);
            player.trigger(on, parent, static_cast<std::uint64_t>(occurrence), state_);
        }
        stopped_ |= emittersReact_;
        return emittersReact_;
    }

    EffectState& state_;
    bool emittersReact_ = false; ///< one may give birth in answer, so the system must stop at each event
    bool stopped_ = false;
};

void playSpan(EffectState& state, const Island& island, Nanos end, Executor& executor) {
    // Asking whether to cancel costs as much as a few events.
    constexpr int eventsBetweenCancelChecks = 256;
    BodyDispatcher dispatcher(state, island);
    for (std::int64_t events = 1;; ++events) {
        if (events % eventsBetweenCancelChecks == 0)
            executor.throwIfCanceled();
        Nanos now = never;
        for (const std::size_t member : island.members)
            now = std::min(now, state.players[member].nextEvent());
        if (island.hasGravity) {
            const Nanos reached = state.gravity->advanceTo(std::min(now, end), executor, &dispatcher);
            if (dispatcher.takeStop())
                now = reached;
        }
        if (now > end)
            return;
        if (island.isOneEmitter() && state.players[island.members.front()].takeRun(end, state, executor))
            continue;
        for (const std::size_t member : island.members)
            if (EmitterPlayer& player = state.players[member]; player.population().nextEvent() == now)
                player.takeParticleEvents(now, state);
        for (const std::size_t member : island.members)
            if (EmitterPlayer& player = state.players[member]; player.mayGiveBirthAt(now))
                player.takeBirths(now, end, state, executor);
    }
}

void gatherPullingBodies(EffectState& state) {
    const double halfTick = state.effect->ticks.secondsPerTick() / 2;
    const double constant = state.effect->effect.gravity->gravitationalConstant;
    state.surroundings.bodies = state.pullingBodies.first(state.gravity->size());
    for (std::size_t index = 0; index < state.gravity->size(); ++index) {
        const Body body = state.gravity->body(index);
        state.pullingBodies[index] = {body.position + body.velocity * halfTick, constant * body.mass,
                                      body.radius};
    }
}

void beginIslandTick(EffectState& state, const Island& island, std::int64_t tick, Executor& executor) {
    if (island.hasGravity) {
        if (!state.pullingBodies.empty())
            gatherPullingBodies(state);
        state.orbitTrails.sample(tick, *state.gravity);
    }
    for (const std::size_t member : island.members)
        if (EmitterPlayer& player = state.players[member]; player.program().motion.onTicks)
            player.population().beginTick(tick, executor);
}

} // namespace

void playIsland(EffectState& state, std::size_t islandIndex, Nanos until, Executor& executor) {
    const Island& island = state.effect->islands[islandIndex];
    EffectState::IslandClock& clock = state.clocks[islandIndex];
    DRIFTLESS_ASSERT(clock.now <= until);
    Nanos longestSpan = Agenda::longestSpan;
    for (const std::size_t member : island.members) {
        const EmitterPlayer& player = state.players[member];
        longestSpan = std::min(longestSpan, player.population().fastPaths().longestSpan);
        if (player.nextEvent() <= until)
            player.prefetchState();
    }
    const auto nextTickTime = [&] { return state.effect->ticks.edge(clock.nextTick).nanos; };
    Nanos tickTime = island.onTicks ? nextTickTime() : never;
    while (true) {
        executor.throwIfCanceled();
        const Nanos end = std::min({until, tickTime, clock.now + longestSpan});
        for (const std::size_t member : island.members)
            state.players[member].population().beginSpan(clock.now, end, executor);
        playSpan(state, island, end, executor);

        clock.now = end;
        // A tick may bring events in its own nanosecond, so another span always follows it.
        if (end == tickTime) {
            beginIslandTick(state, island, clock.nextTick++, executor);
            tickTime = nextTickTime();
        } else if (end == until) {
            return;
        }
    }
}

void approachTime(EffectState& state, std::size_t islandIndex, Nanos target, Executor& executor) {
    const Island& island = state.effect->islands[islandIndex];
    EffectState::IslandClock& clock = state.clocks[islandIndex];
    if (clock.now > target)
        state.restartIsland(islandIndex);
    if (!state.seeksDirectly(island))
        return;
    EmitterPlayer& player = state.players[island.members.front()];
    // The margin covers the rounding of a birth and of its death.
    const Nanos start = target - nanosOf(player.program().longestLife + player.program().runOut) - 3;
    if (start <= clock.now)
        return;
    state.restartIsland(islandIndex);
    player.skipTo(start);
    clock = {start, state.effect->ticks.tickAt(start)};
    if (island.onTicks)
        beginIslandTick(state, island, clock.nextTick++, executor);
}

} // namespace driftless

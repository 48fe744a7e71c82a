#include "core/sim/play/emitter_player.h"

#include "core/effect/limits.h"
#include "core/math/assert.h"
#include "core/sim/play/effect_state.h"

#include <tuple>

namespace driftless {

EmitterPlayer::EmitterPlayer(const EmitterProgram& program, Population population)
    : program_(&program), population_(std::move(population)), sources_(program.emission),
      waiting_(program.deferLimit), triggers_(program.triggerCapacity) {}

void EmitterPlayer::restart(RandomKey effectKey, std::span<const Collider> colliders) {
    key_ = subkey(effectKey, static_cast<std::uint64_t>(program_->seed));
    population_.clear(colliders);
    sources_.restart(key_);
    waiting_.clear();
    bodyEmitter_ = {};
    counters_ = {};
    lastFreed_ = {-1};
    triggerCount_ = topUps_ = hostBursts_ = 0;
    passedOver_ = hostRequests_ = 0;
    topUpAllowed_ = -nanosPerSecond;
    nextTopUp_ = program_->emission.minAlive > 0 ? program_->emission.openFrom(0).nanos : never;
    nextBodyFlight_ = never;
    nextTimer_ = nextTopUp_;
}

void EmitterPlayer::skipTo(Nanos time) {
    passedOver_ = counters_.requested = counters_.born = sources_.skipBefore(time);
}

void EmitterPlayer::applyInputs(const HostInputs& host, Nanos now) {
    sources_.setInputs(host.rateMultiplier, length(host.velocityAt({now})), host.emitting, now);
    if (program_->emission.minAlive > 0)
        nextTimer_ = now;
}

void EmitterPlayer::requestFromHost(std::int64_t count, Nanos now) {
    hostRequests_ = count;
    nextTimer_ = now;
}

std::int64_t EmitterPlayer::alive() const {
    return program_->makesBodies() ? counters_.alive : static_cast<std::int64_t>(population_.store().size());
}

std::int64_t EmitterPlayer::room(const EffectState& state) const {
    const std::size_t used = program_->makesBodies() ? state.gravity->size() : population_.store().size();
    return static_cast<std::int64_t>(program_->capacity - used);
}

void EmitterPlayer::countBodies(std::int64_t change) {
    counters_.alive += change;
    counters_.peak = std::max(counters_.peak, counters_.alive);
}

EmitterCounters EmitterPlayer::counters() const {
    EmitterCounters counters = counters_;
    counters.waiting = static_cast<std::int64_t>(waiting_.size());
    counters.alive = alive();
    if (!program_->makesBodies())
        counters.peak = static_cast<std::int64_t>(population_.store().handles.peak());
    counters.reused = std::max<std::int64_t>(0, counters.born - passedOver_ - counters.peak);
    counters.overflowed += population_.overflowed();
    counters.held = population_.held();
    DRIFTLESS_ASSERT(counters.requested == counters.born + counters.skipped + counters.waiting);
    return counters;
}

bool EmitterPlayer::takeRun(Nanos spanEnd, const EffectState& state, Executor& executor) {
    if (population_.fastPaths().longestRun == 0 || hasOtherRequests() || !deathsAreSilent())
        return false;
    const std::size_t count =
        population_.spawnRun(sources_, spanEnd, state.host, {counters_.requested, counters_.born}, executor);
    counters_.requested += static_cast<std::int64_t>(count);
    counters_.born += static_cast<std::int64_t>(count);
    return count > 0;
}

void EmitterPlayer::takeParticleEvents(Nanos now, EffectState& state) {
    const bool silent = deathsAreSilent();
    while (population_.nextEvent() <= now) {
        if (silent) {
            population_.takeSilentDeath();
            continue;
        }
        const std::size_t before = population_.store().size();
        const ParticleEvent event = population_.takeEvent(state.bodies());
        if (population_.store().size() < before)
            lastFreed_ = std::max(lastFreed_, event.time);
        report(event, state);
    }
}

void EmitterPlayer::takeBirths(Nanos now, Nanos spanEnd, EffectState& state, Executor& executor) {
    if (!waiting_.empty())
        serveWaiting(now, state, executor);
    while (sources_.nextTime() <= now) {
        if (admit(sources_.take(), state, executor))
            continue;
        // Nothing can be born before a slot frees, so the requests until then are only counted.
        const std::int64_t flood = sources_.skipBefore(std::max(now + 1, quietUntil(spanEnd, state)));
        counters_.requested += flood;
        counters_.skipped += flood;
    }
    if (hasOtherRequests())
        takeOtherRequests(now, state, executor);
}

void EmitterPlayer::takeOtherRequests(Nanos now, EffectState& state, Executor& executor) {
    if (hostRequests_ > 0)
        admit(batchAt({now}, subkey(sourceKey(key_, RequestSource::HostBurst), hostBursts_++),
                      std::exchange(hostRequests_, 0)),
              state, executor);
    if (program_->emission.minAlive > 0)
        topUp(now, state, executor);
    if (triggerCount_ > 0)
        takeTriggers(state, executor);
    if (program_->makesBodies() && program_->hasFlightLinks)
        triggerBodyFlights(now, state);
    nextTimer_ = std::min({expiry(), nextTopUp_, nextBodyFlight_});
}

Nanos EmitterPlayer::expiry() const {
    return waiting_.empty() ? never : (waiting_.front().batch.time + program_->emission.deferTimeout).nanos;
}

Nanos EmitterPlayer::quietUntil(Nanos spanEnd, const EffectState& state) const {
    return std::min({spanEnd + 1, expiry(),
                     program_->makesBodies() ? state.gravity->quietUntil() : population_.nextEvent()});
}

/// The exact instant at which a slot came free in this nanosecond, or else the nanosecond itself.
Instant EmitterPlayer::freedAt(Nanos now, const EffectState& state) const {
    const Instant freed = program_->makesBodies() ? state.lastBodyFreed : lastFreed_;
    return freed.nanos == now ? freed : Instant{now};
}

Batch EmitterPlayer::batchAt(Instant time, RandomKey key, std::int64_t count) const {
    return {time, program_->emission.cycle.placeOf(time), JumpSide::After, key, count};
}

/// False if any of the batch was skipped.
bool EmitterPlayer::admit(const Batch& batch, EffectState& state, Executor& executor) {
    const std::int64_t firstId = counters_.requested;
    counters_.requested += batch.count;
    std::int64_t index = 0;
    for (; index < batch.count && room(state) > 0; ++index)
        giveBirth(batch, index, firstId + index, state, executor);
    for (; index < batch.count && !waiting_.full(); ++index) {
        waiting_.push({batch, index, firstId + index});
        ++counters_.deferred;
    }
    counters_.skipped += batch.count - index;
    return index == batch.count;
}

void EmitterPlayer::giveBirth(const Batch& batch, std::int64_t index, std::int64_t id, EffectState& state,
                              Executor& executor) {
    // A burst may be millions of births, each with a head start to fly.
    if (counters_.born % 256 == 255)
        executor.throwIfCanceled();
    const EmitterProgram& program = *program_;
    const ParticleLaunch launch = launchOf(program, state.host, batch, index);
    Parent parent{id, launch.key, launch.time, launch.state};
    if (!program.makesBodies()) {
        population_.spawn(launch, {id, counters_.born}, state.bodies());
        if (launch.startAge > 0 && !program.links.empty())
            parent.state = population_.store().stateAt(population_.store().size() - 1, launch.time);
    } else if (const std::optional<Body> body = bodyEmitter_.add(program, launch, batch.count, state)) {
        countBodies(1);
        parent = {body->id, launch.key, launch.time, {body->position, body->velocity}};
    } else {
        ++counters_.overflowed;
    }
    ++counters_.born;
    if (!program.links.empty()) {
        if (program.isLocal)
            parent.state = program.frameAt(state.host, launch.time).toWorld(parent.state);
        trigger(ChildTrigger::Birth, parent, 0, state);
    }
}

void EmitterPlayer::serveWaiting(Nanos now, EffectState& state, Executor& executor) {
    while (!waiting_.empty() && room(state) > 0) {
        WaitingRequest request = waiting_.front();
        waiting_.pop();
        request.batch.time = freedAt(now, state);
        request.batch.place = program_->emission.cycle.placeOf(request.batch.time);
        request.batch.side = JumpSide::After;
        giveBirth(request.batch, request.index, request.id, state, executor);
    }
    for (; expiry() <= now; waiting_.pop())
        ++counters_.skipped;
}

void EmitterPlayer::topUp(Nanos now, EffectState& state, Executor& executor) {
    nextTopUp_ = never;
    const std::int64_t missing = std::min(program_->emission.minAlive - alive(), room(state));
    if (missing <= 0 || !state.host.emitting)
        return;
    const Instant open = program_->emission.openFrom(std::max(now, topUpAllowed_));
    if (open.nanos > now) {
        nextTopUp_ = open.nanos;
        return;
    }
    Batch batch = batchAt(open.fraction != 0 ? open : freedAt(now, state),
                          subkey(sourceKey(key_, RequestSource::TopUp), topUps_++), missing);
    batch.cyclesKey = sourceKey(key_, RequestSource::WholeCycle);
    admit(batch, state, executor);
    // A token bucket, or particles that die as they are born would be renewed without end.
    constexpr double refillsAtOnce = 4;
    const double refillTime = program_->emission.shortestRefill;
    const auto kept = std::min(program_->emission.minAlive, static_cast<std::int64_t>(program_->capacity));
    const double cost = std::max(refillTime / static_cast<double>(kept), 1 / limits::requestsPerSecond);
    topUpAllowed_ = std::max(topUpAllowed_, now - nanosOf(refillsAtOnce * refillTime)) +
                    nanosOf(static_cast<double>(missing) * cost);
}

void EmitterPlayer::takeTriggers(EffectState& state, Executor& executor) {
    const std::span<Trigger> triggers = triggers_.first(std::exchange(triggerCount_, 0));
    std::sort(triggers.begin(), triggers.end(), [](const Trigger& a, const Trigger& b) {
        return std::tie(a.parentEmitter, a.parentId, a.batch.key) <
               std::tie(b.parentEmitter, b.parentId, b.batch.key);
    });
    for (const Trigger& trigger : triggers)
        admit(trigger.batch, state, executor);
}

} // namespace driftless

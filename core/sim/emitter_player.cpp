#include "core/sim/emitter_player.h"

#include "core/effect/limits.h"
#include "core/sim/stage.h"

#include <tuple>

namespace driftless {
namespace {

/// `minAlive` renews all its particles at most once in this many seconds. That keeps up with the lifetime
/// that they are given, unless it is too short to tell from a death at birth.
double shortestRefillOf(const EmitterProgram& program) {
    constexpr double usual = 1.0 / 120;
    const Emitter& emitter = program.emitter;
    const double life =
        emitter.lifetime.at(0.5) * (emitter.birthCurves ? emitter.birthCurves->lifetime.extremes().min : 1);
    return life >= limits::leastLifeLeft ? std::min(usual, life / 2) : usual;
}

} // namespace

EmitterPlayer::EmitterPlayer(const EmitterProgram& program, Population population)
    : program_(&program), population_(std::move(population)), sources_(program.emission),
      waiting_(program.deferLimit), triggers_(program.triggerCapacity) {}

void EmitterPlayer::restart(RandomKey effectKey, std::span<const Collider> colliders) {
    const Emitter& emitter = program_->emitter;
    key_ = subkey(effectKey, static_cast<std::uint64_t>(emitter.seed));
    population_.clear(colliders);
    sources_.restart(key_);
    waiting_.clear();
    bodyEmitter_ = {};
    counters_ = {};
    lastFreed_ = {-1};
    triggerCount_ = topUps_ = hostBursts_ = 0;
    passedOver_ = hostRequests_ = 0;
    topUpAllowed_ = -nanosPerSecond;
    nextTopUp_ = emitter.emission.minAlive > 0 ? program_->emission.openFrom(0).nanos : never;
    nextBodyFlight_ = never;
    nextChore_ = nextTopUp_;
}

void EmitterPlayer::skipTo(Nanos time) {
    passedOver_ = counters_.requested = counters_.born = sources_.skipBefore(time);
}

void EmitterPlayer::applyInputs(const HostInputs& host, Nanos now) {
    sources_.setInputs(host.rateMultiplier, length(host.velocityAt({now})), host.emitting, now);
    if (program_->emitter.emission.minAlive > 0 && program_->emitter.enabled)
        nextChore_ = now;
}

void EmitterPlayer::requestFromHost(std::int64_t count, Nanos now) {
    hostRequests_ = count;
    nextChore_ = now;
}

std::int64_t EmitterPlayer::alive() const {
    return program_->emitter.body ? counters_.alive : static_cast<std::int64_t>(population_.pool().size());
}

std::int64_t EmitterPlayer::room(const Stage& stage) const {
    const std::size_t used = program_->emitter.body ? stage.gravity->size() : population_.pool().size();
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
    if (!program_->emitter.body)
        counters.peak = static_cast<std::int64_t>(population_.pool().handles.peak());
    counters.reused = std::max<std::int64_t>(0, counters.born - passedOver_ - counters.peak);
    counters.overflowed += population_.overflowed();
    counters.held = population_.held();
    return counters;
}

void EmitterPlayer::openSpan(Nanos start, Nanos end, const Stage& stage, Executor& executor) {
    const EmitterProgram& program = *program_;
    if (program.plansContacts() && program.links.empty() && !stage.events.listening() &&
        program.emitter.collision.response != CollisionResponse::Die)
        population_.takeContactsAhead(end, stage.environment(), executor);
    population_.openSpan(start, end, executor);
}

bool EmitterPlayer::onlyDiesUnobserved(const Stage& stage) const {
    return population_.onlyDies() && program_->links.empty() && waiting_.empty() &&
           program_->emitter.emission.minAlive == 0 && !stage.events.listening();
}

bool EmitterPlayer::takeRun(Nanos spanEnd, const Stage& stage, Executor& executor) {
    constexpr std::size_t shortestRun = 8;
    if (population_.longestRun() < shortestRun || hasChores() || !onlyDiesUnobserved(stage))
        return false;
    const std::size_t count = sources_.rateRun(spanEnd, shortestRun, population_.longestRun());
    if (count == 0)
        return false;
    parallelFor(executor, count, Population::birthsPerJob, [&](std::size_t begin, std::size_t end) {
        // In a loop of their own, the divisions of several requests overlap.
        std::array<RateCursor::Request, Population::birthsPerJob> requests;
        for (std::size_t place = begin; place < end; ++place)
            requests[place - begin] = sources_.comingRequest(place);
        for (std::size_t place = begin; place < end; ++place) {
            const Batch batch = sources_.batchOfRun(place, requests[place - begin]);
            // Made in place: a copy would wait for the stores that it reads.
            new (population_.launchOfRun(place)) ParticleLaunch(launchOf(*program_, stage.host, batch, 0));
        }
        population_.prepareBirths(begin, end, stage.host.wind);
    });
    if (!population_.spawnRun(count, {counters_.requested, counters_.born}, executor))
        return false;
    sources_.passRun(count);
    counters_.requested += static_cast<std::int64_t>(count);
    counters_.born += static_cast<std::int64_t>(count);
    return true;
}

void EmitterPlayer::takeParticleEvents(Nanos now, Stage& stage) {
    const bool unobserved = onlyDiesUnobserved(stage);
    while (population_.nextEvent() <= now) {
        if (unobserved) {
            population_.takeDeath();
            continue;
        }
        const std::size_t before = population_.pool().size();
        const ParticleEvent event = population_.takeEvent(stage.environment());
        if (population_.pool().size() < before)
            lastFreed_ = std::max(lastFreed_, event.time);
        report(event, stage);
    }
}

void EmitterPlayer::takeBirths(Nanos now, Nanos spanEnd, Stage& stage, Executor& executor) {
    if (!waiting_.empty())
        serveWaiting(now, stage, executor);
    while (sources_.nextTime() <= now) {
        if (admit(sources_.take(), stage, executor))
            continue;
        // Nothing can be born before a slot frees, so a flood is counted and not walked through.
        const std::int64_t flood = sources_.skipBefore(std::max(now + 1, quietUntil(spanEnd, stage)));
        counters_.requested += flood;
        counters_.skipped += flood;
    }
    if (hasChores())
        takeChores(now, stage, executor);
}

void EmitterPlayer::takeChores(Nanos now, Stage& stage, Executor& executor) {
    if (hostRequests_ > 0)
        admit(batchAt({now}, subkey(sourceKey(key_, RequestSource::HostBurst), hostBursts_++),
                      std::exchange(hostRequests_, 0)),
              stage, executor);
    if (program_->emitter.emission.minAlive > 0)
        topUp(now, stage, executor);
    if (triggerCount_ > 0)
        takeTriggers(stage, executor);
    if (program_->emitter.body && program_->hasFlightLinks)
        triggerBodyFlights(now, stage);
    nextChore_ = std::min({expiry(), nextTopUp_, nextBodyFlight_});
}

Nanos EmitterPlayer::expiry() const {
    return waiting_.empty() ? never
                            : (waiting_.front().batch.time + program_->emitter.emission.deferTimeout).nanos;
}

Nanos EmitterPlayer::quietUntil(Nanos spanEnd, const Stage& stage) const {
    return std::min({spanEnd + 1, expiry(),
                     program_->emitter.body ? stage.gravity->quietUntil() : population_.nextEvent()});
}

/// The exact instant at which a slot came free in this nanosecond, or else the nanosecond itself.
Instant EmitterPlayer::freedAt(Nanos now, const Stage& stage) const {
    const Instant freed = program_->emitter.body ? stage.lastBodyFreed : lastFreed_;
    return freed.nanos == now ? freed : Instant{now};
}

Batch EmitterPlayer::batchAt(Instant time, RandomKey key, std::int64_t count) const {
    return {time, program_->emission.cycle.placeOf(time), JumpSide::After, key, count};
}

/// False if any of the batch was skipped.
bool EmitterPlayer::admit(const Batch& batch, Stage& stage, Executor& executor) {
    const std::int64_t firstId = counters_.requested;
    counters_.requested += batch.count;
    std::int64_t index = 0;
    for (; index < batch.count && room(stage) > 0; ++index)
        giveBirth(batch, index, firstId + index, stage, executor);
    for (; index < batch.count && !waiting_.full(); ++index) {
        waiting_.push({batch, index, firstId + index});
        ++counters_.deferred;
    }
    counters_.skipped += batch.count - index;
    return index == batch.count;
}

void EmitterPlayer::giveBirth(const Batch& batch, std::int64_t index, std::int64_t id, Stage& stage,
                              Executor& executor) {
    // A burst may be millions of births, each with a head start to fly.
    if (counters_.born % 256 == 255)
        executor.throwIfCanceled();
    const EmitterProgram& program = *program_;
    const ParticleLaunch launch = launchOf(program, stage.host, batch, index);
    Parent parent{id, launch.key, launch.time, launch.state};
    if (!program.emitter.body) {
        population_.spawn(launch, {id, counters_.born}, stage.environment());
        if (launch.startAge > 0 && !program.links.empty())
            parent.state = population_.stateAt(population_.pool().size() - 1, launch.time, stage.host.wind);
    } else if (const std::optional<Body> body = bodyEmitter_.add(program, launch, batch.count, stage)) {
        countBodies(1);
        parent = {body->id, launch.key, launch.time, {body->position, body->velocity}};
    } else {
        ++counters_.overflowed;
    }
    ++counters_.born;
    if (!program.links.empty()) {
        if (program.isLocal())
            parent.state = program.frameAt(stage.host, launch.time).toWorld(parent.state);
        trigger(ChildTrigger::Birth, parent, 0, stage);
    }
}

void EmitterPlayer::serveWaiting(Nanos now, Stage& stage, Executor& executor) {
    while (!waiting_.empty() && room(stage) > 0) {
        WaitingRequest request = waiting_.front();
        waiting_.pop();
        request.batch.time = freedAt(now, stage);
        request.batch.place = program_->emission.cycle.placeOf(request.batch.time);
        request.batch.side = JumpSide::After;
        giveBirth(request.batch, request.index, request.id, stage, executor);
    }
    for (; expiry() <= now; waiting_.pop())
        ++counters_.skipped;
}

void EmitterPlayer::topUp(Nanos now, Stage& stage, Executor& executor) {
    nextTopUp_ = never;
    const std::int64_t missing = std::min(program_->emitter.emission.minAlive - alive(), room(stage));
    if (missing <= 0 || !stage.host.emitting)
        return;
    const Instant open = program_->emission.openFrom(std::max(now, topUpAllowed_));
    if (open.nanos > now) {
        nextTopUp_ = open.nanos;
        return;
    }
    Batch batch = batchAt(open.fraction != 0 ? open : freedAt(now, stage),
                          subkey(sourceKey(key_, RequestSource::TopUp), topUps_++), missing);
    batch.cyclesKey = sourceKey(key_, RequestSource::WholeCycle);
    admit(batch, stage, executor);
    // A token bucket, or particles that die as they are born would be renewed without end.
    constexpr double refillsAtOnce = 4;
    const double refillTime = shortestRefillOf(*program_);
    const auto kept =
        std::min(program_->emitter.emission.minAlive, static_cast<std::int64_t>(program_->capacity));
    const double cost = std::max(refillTime / static_cast<double>(kept), 1 / limits::requestsPerSecond);
    topUpAllowed_ = std::max(topUpAllowed_, now - nanosOf(refillsAtOnce * refillTime)) +
                    nanosOf(static_cast<double>(missing) * cost);
}

void EmitterPlayer::takeTriggers(Stage& stage, Executor& executor) {
    const std::span<Trigger> triggers = triggers_.first(std::exchange(triggerCount_, 0));
    std::sort(triggers.begin(), triggers.end(), [](const Trigger& a, const Trigger& b) {
        return std::tie(a.parentEmitter, a.parentId, a.batch.key) <
               std::tie(b.parentEmitter, b.parentId, b.batch.key);
    });
    for (const Trigger& trigger : triggers)
        admit(trigger.batch, stage, executor);
}

} // namespace driftless

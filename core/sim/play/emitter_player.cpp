#include "core/sim/play/emitter_player.h"

#include "core/effect/limits.h"
#include "core/math/assert.h"
#include "core/sim/play/effect_state.h"

#include <tuple>

namespace driftless {

EmitterPlayer::EmitterPlayer(const EmitterProgram& program, EmitterProgram* driven, Population population)
    : program_(&program), driven_(driven), population_(std::move(population)), sources_(program.emission),
      waiting_(program.deferLimit), triggers_(program.triggerCapacity) {
    for (const ReadTime read : {ReadTime::Birth, ReadTime::Drawing})
        follows_[static_cast<std::size_t>(read)] = (driven != nullptr && program.group.index >= 0) ||
                                                   !program.tracksOf(read).empty() ||
                                                   (read == ReadTime::Drawing && program.motion.aims());
}

void EmitterPlayer::restart(RandomKey effectKey) {
    key_ = subkey(effectKey, static_cast<std::uint64_t>(program_->seed));
    const ParticleSpace space = population_.store().localSpace;
    population_.clear();
    population_.setLocalSpace(space);
    sources_.restart(key_);
    waiting_.clear();
    bodyEmitter_ = {};
    counters_ = {};
    lastFreed_ = {-1};
    ownPauses_ = childPauses_ = {};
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

void EmitterPlayer::applyRates(const HostInputs& host, Nanos played) {
    const Nanos now = std::max<Nanos>(played, 0);
    const double speed = program_->leavesHostBehind ? length(program_->hostVelocityAt(host, {now})) : 0;
    sources_.setInputs({host.rateMultiplier, host.quality, speed + speedInGroup, host.emitting && isOn()},
                       played);
    ownPauses_.note(host.emitting && isOn() && program_->emission.flowsUnder(host.rateMultiplier), played);
    childPauses_.note(isOn(), played);
    if (program_->emission.minAlive > 0)
        nextTimer_ = now;
}

bool EmitterPlayer::asksNoMoreThanPlanned(const HostInputs& host) const {
    const EmissionProgram& emission = program_->emission;
    return host.rateMultiplier * host.quality * std::max(emission.rateFactor, emission.distanceFactor) <= 1;
}

void EmitterPlayer::followTracks(ReadTime read, Instant time, CyclePlace place, const EffectState& state) {
    const EmitterProgram& program = *program_;
    const TrackProgram& tracks = program.tracksOf(read);
    if (program.group.index >= 0 && driven_ != nullptr) {
        const double seconds = state.effect->cycle.placeOf(time).seconds;
        constexpr double moment = 1e-5;
        if (read == ReadTime::Birth && program.group.moves)
            driven_->groupVelocity =
                groupVelocityOver({std::max(0.0, seconds - moment), seconds}, time, state);
        state.driven->groups.follow({seconds, state.parameters, state.host.poseAt(time)});
    }
    if (!tracks.empty())
        driven_->follow(read, {place.seconds, state.parameters, state.host.poseAt(time)});
    if (read != ReadTime::Drawing || !program.motion.aims())
        return;
    const auto aimAt = [&](const auto& block, std::string_view property) -> AimPoint {
        if (!block)
            return {};
        if (program.isLocal)
            return {block->target - program.offsetAt(place).offset.position};
        if (tracks.isInWorld(property, state.parameters))
            return {program.posesAt(state.host, time).toWorld(program.placement).point(block->target), true};
        return {block->target};
    };
    population_.setTargets(aimAt(program.targets().arrival, "motion.arrival.target"),
                           aimAt(program.targets().beam, "motion.beam.target"));
}

Vec2 EmitterPlayer::groupVelocityOver(Range seconds, Instant time, const EffectState& state) const {
    GroupTree& groups = state.driven->groups;
    if (!seconds.varies() || !groups.tracks().rampsAt(seconds.at(0.5)))
        return {};
    const Vec2 own = program_->restPosition();
    TrackInputs inputs{seconds.min, state.parameters, state.host.poseAt(time)};
    groups.follow(inputs);
    const Vec2 from = program_->group.pose.point(own);
    inputs.seconds = seconds.max;
    inputs.side = JumpSide::Before;
    groups.follow(inputs);
    return (own - program_->group.pose.inversePoint(from)) / (seconds.max - seconds.min);
}

Phase2 EmitterPlayer::outOfLocalSpace(const Phase2& local, Instant time, const HostInputs& host) const {
    const Phase2 offset = program_->offsetAt(program_->emission.cycle.placeOf(time)).offset;
    return {local.position + offset.position,
            local.velocity + offset.velocity + program_->hostVelocityAt(host, time)};
}

void EmitterPlayer::transfer(StateStream& stream, Nanos now, bool knowsSurfaces) {
    DRIFTLESS_ASSERT(triggerCount_ == 0 && hostRequests_ == 0);
    population_.transfer(stream, now, knowsSurfaces);
    stream(switchedOn, holdsSpace, sources_, waiting_, bodyEmitter_, lastFreed_, topUpAllowed_, topUps_,
           hostBursts_, ownPauses_, childPauses_);
    EmitterCounters& c = counters_;
    for (std::int64_t* count : {&c.requested, &c.born, &c.skipped, &c.alive, &c.deferred, &c.peak,
                                &c.overflowed, &passedOver_, &nextTimer_, &nextTopUp_, &nextBodyFlight_})
        stream.count(*count, never);
    stream.require(c.requested == c.born + c.skipped + static_cast<std::int64_t>(waiting_.size()) &&
                   std::min({nextTimer_, nextTopUp_, nextBodyFlight_, sources_.nextTime()}) >= now &&
                   topUpAllowed_ >= -never && topUpAllowed_ <= never);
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
    if (!silent) {
        lookAt({now}, state);
        if (follows(ReadTime::Birth) && !program_->links.empty())
            follow(ReadTime::Birth, {now}, program_->emission.cycle.placeOf({now}), state);
    }
    while (population_.nextEvent() <= now) {
        if (silent) {
            population_.takeSilentDeath();
            continue;
        }
        if (const std::optional<Instant> death = population_.takeUnheardDeath()) {
            lastFreed_ = std::max(lastFreed_, *death);
            continue;
        }
        const std::size_t before = population_.store().size();
        const ParticleEvent event = population_.takeEvent();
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
    nextTopUp_ = never;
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
    return {time, program_->emission.cycle.placeOf(time), JumpSide::After, key, count, 0, std::nullopt};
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
    follow(ReadTime::Birth, batch.time, batch.place, state);
    follow(ReadTime::Drawing, batch.time, batch.place, state);
    ParticleLaunch launch = launchOf(program, state.host, batch, index);
    if (program.drawing.look.ribbon)
        launch.strand +=
            batch.heritage ? childPauses_.count() : ownPauses_.count() + program.ribbonBreaks.before(batch);
    const PoseChain poses = posesOf(program, state.host, batch);
    if (!program.makesBodies()) {
        population_.spawn(launch, poses, batch.heritage ? batch.heritage->look.spin : 0,
                          {id, counters_.born});
        ++counters_.born;
        if (program.links.empty())
            return;
        const ParticleStore& store = population_.store();
        const std::size_t row = store.size() - 1;
        const bool hasMoved = launch.startAge > 0 || program.motion.aims();
        const ParticleEvent birth{.id = id,
                                  .key = launch.key,
                                  .time = launch.time,
                                  .state = hasMoved ? store.stateAt(row, launch.time) : launch.state,
                                  .poses = poses,
                                  .look =
                                      program.passesOnLook ? store.lookAt(row, launch.time) : PassedLook{}};
        return trigger(ChildTrigger::Birth, parentOf(birth, state.host), 0, state);
    }
    ++counters_.born;
    if (const std::optional<Body> body = bodyEmitter_.add(program, launch, poses, batch.count, state)) {
        countBodies(1);
        trigger(ChildTrigger::Birth, state.parentOf(*body, launch.time), 0, state);
    } else {
        ++counters_.overflowed;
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
    const std::int64_t missing =
        std::min(thinned(program_->emission.minAlive, state.host.quality) - alive(), room(state));
    if (missing <= 0 || !state.host.emitting || !isOn())
        return;
    const Instant open = program_->emission.openFrom(std::max(now, topUpAllowed_));
    if (open.nanos > now) {
        nextTopUp_ = open.nanos;
        return;
    }
    const Cycle& cycle = program_->emission.cycle;
    const auto number = cycle.seamless ? static_cast<std::uint64_t>(now % cycle.length.nanos) : topUps_++;
    Batch batch = batchAt(open.fraction != 0 ? open : freedAt(now, state),
                          subkey(sourceKey(key_, RequestSource::TopUp), number), missing);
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

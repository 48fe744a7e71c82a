#pragma once

#include "core/pool/ring_queue.h"
#include "core/sim/body_emission.h"
#include "core/sim/particles/population.h"
#include "core/sim/readouts.h"

namespace driftless {

struct Stage;

/// Whoever sets children off, at the moment that it does.
struct Parent {
    std::int64_t id = 0;
    RandomKey key = 0;
    Instant time;
    Phase2 state; ///< in the world
};

/// One emitter of a playing effect: it turns requests into births, in order of time.
class EmitterPlayer {
public:
    EmitterPlayer(const EmitterProgram& program, Population population);

    void restart(RandomKey effectKey, std::span<const Collider> colliders);
    /// Starts empty at `time`, as if every earlier request had been born and had died.
    void skipTo(Nanos time);
    void applyInputs(const HostInputs& host, Nanos now);

    void openSpan(Nanos start, Nanos end, const Stage& stage, Executor& executor);
    Nanos nextEvent() const { return std::min({population_.nextEvent(), sources_.nextTime(), nextChore_}); }
    /// Takes the next births by rate and the deaths between them all at once, where that is possible and
    /// pays. The emitter must be alone in its group.
    bool takeRun(Nanos spanEnd, const Stage& stage, Executor& executor);
    /// Deaths and contacts. Within a nanosecond, every emitter of a group takes these before any takes
    /// births.
    void takeParticleEvents(Nanos now, Stage& stage);
    bool mayGiveBirthAt(Nanos now) const { return sources_.nextTime() <= now || hasChores(); }
    /// Nothing that is not due by `spanEnd` is looked at.
    void takeBirths(Nanos now, Nanos spanEnd, Stage& stage, Executor& executor);
    void requestFromHost(std::int64_t count, Nanos now);

    /// Sends a trigger to each child that waits for `on`.
    void trigger(ChildTrigger on, const Parent& parent, std::uint64_t occurrence, Stage& stage) const;
    void countBodies(std::int64_t change);

    const EmitterProgram& program() const { return *program_; }
    Population& population() { return population_; }
    const Population& population() const { return population_; }
    EmitterCounters counters() const;
    bool finished() const { return alive() == 0 && nextEvent() == never && waiting_.empty(); }
    std::size_t bytes() const { return population_.bytes() + waiting_.bytes() + triggers_.bytes(); }

private:
    struct WaitingRequest {
        Batch batch;
        std::int64_t index = 0;
        std::int64_t id = 0;
    };

    struct Trigger {
        Batch batch;
        std::int32_t parentEmitter = 0;
        std::int64_t parentId = 0;
    };

    bool hasChores() const {
        const Emitter& emitter = program_->emitter;
        return nextChore_ != never || triggerCount_ > 0 || !waiting_.empty() ||
               emitter.emission.minAlive > 0 || emitter.body;
    }
    bool onlyDiesUnobserved(const Stage& stage) const;
    std::int64_t alive() const;
    std::int64_t room(const Stage& stage) const;
    Instant freedAt(Nanos now, const Stage& stage) const;
    Nanos expiry() const;
    Nanos quietUntil(Nanos spanEnd, const Stage& stage) const;

    bool admit(const Batch& batch, Stage& stage, Executor& executor);
    void giveBirth(const Batch& batch, std::int64_t index, std::int64_t id, Stage& stage, Executor& executor);
    void serveWaiting(Nanos now, Stage& stage, Executor& executor);
    void takeChores(Nanos now, Stage& stage, Executor& executor);
    void topUp(Nanos now, Stage& stage, Executor& executor);
    void takeTriggers(Stage& stage, Executor& executor);
    Batch batchAt(Instant time, RandomKey key, std::int64_t count) const;

    void report(const ParticleEvent& event, Stage& stage) const;
    void send(const ChildLink& link, const Parent& parent, std::uint64_t occurrence, Stage& stage) const;
    void triggerBodyFlights(Nanos now, Stage& stage);

    const EmitterProgram* program_;
    Population population_;
    RequestSources sources_;
    RingQueue<WaitingRequest> waiting_;
    Buffer<Trigger> triggers_;
    std::size_t triggerCount_ = 0;
    BodyEmitter bodyEmitter_;
    RandomKey key_ = 0;
    EmitterCounters counters_;
    /// Births that a direct seek passed over, which took no slot.
    std::int64_t passedOver_ = 0;
    Instant lastFreed_{-1};

    /// The earliest of a timeout, a top-up, a host's burst and a trigger along the flight of bodies.
    Nanos nextChore_ = never;
    Nanos nextTopUp_ = never;
    Nanos topUpAllowed_ = 0;
    Nanos nextBodyFlight_ = never;
    std::uint64_t topUps_ = 0;
    std::uint64_t hostBursts_ = 0;
    std::int64_t hostRequests_ = 0;
};

} // namespace driftless

#pragma once

#include "core/pool/ring_queue.h"
#include "core/sim/output/readouts.h"
#include "core/sim/particles/population.h"
#include "core/sim/play/body_emission.h"

namespace driftless {

struct EffectState;

/// The particle or body that triggers children, at the moment of the trigger.
struct Parent {
    std::int64_t id = 0;
    RandomKey key = 0;
    Instant time;
    PoseChain poses;
    Placement placement = Placement::Carried;
    Phase2 state; ///< in the coordinates that these two lead into the world
    PassedLook look;
    std::optional<ParticleHit> hit;
};

/// One emitter of a playing effect: it turns requests into births, in order of time.
class EmitterPlayer {
public:
    /// `driven` is the same program if it is the simulation's own, and otherwise null.
    EmitterPlayer(const EmitterProgram& program, EmitterProgram* driven, Population population);

    /// `applyRates` must follow.
    void restart(RandomKey effectKey);
    /// Starts empty at `time`, as if every earlier request had been born and had died.
    void skipTo(Nanos time);
    /// `played` is the last nanosecond that has been played, or -1.
    void applyRates(const HostInputs& host, Nanos played);
    /// Whether no request is skipped, so that a direct seek is right.
    bool asksNoMoreThanPlanned(const HostInputs& host) const;
    bool isOn() const { return switchedOn && program_->emission.isOn; }

    /// Brings the values that are read at birth or when drawn up to date. They are no state: whoever reads
    /// them calls this first.
    void follow(ReadTime read, Instant time, CyclePlace place, const EffectState& state) {
        if (follows(read))
            followTracks(read, time, place, state);
    }
    void lookAt(Instant time, const EffectState& state) {
        if (follows(ReadTime::Drawing))
            followTracks(ReadTime::Drawing, time, program_->emission.cycle.placeOf(time), state);
    }
    /// Of the emitter between two times of one cycle, by its moving group, in its own coordinates.
    Vec2 groupVelocityOver(Range seconds, Instant time, const EffectState& state) const;
    /// For a particle in local space: its state in the emitter's coordinates, with the host's velocity.
    Phase2 outOfLocalSpace(const Phase2& local, Instant time, const HostInputs& host) const;

    void transfer(StateStream& stream, Nanos now, bool knowsSurfaces);

    double speedInGroup = 0; ///< over the present hold of the rates
    bool switchedOn = true;  ///< by the host
    /// Whether its local space was kept up to date, for what its particles meet outside it.
    bool holdsSpace = false;

    /// Asks for all that its events will read of itself.
    void prefetchState() const { prefetchRange(this, this + 1); }
    Nanos nextEvent() const { return std::min({population_.nextEvent(), sources_.nextTime(), nextTimer_}); }
    /// Takes a run of births, and returns whether there was one; see `BirthRuns`.
    bool takeRun(Nanos spanEnd, const EffectState& state, Executor& executor);
    /// Deaths and contacts. Within a nanosecond, every emitter of an island takes these before any takes
    /// births.
    void takeParticleEvents(Nanos now, EffectState& state);
    bool mayGiveBirthAt(Nanos now) const { return sources_.nextTime() <= now || hasOtherRequests(); }
    /// Nothing that is not due by `spanEnd` is looked at.
    void takeBirths(Nanos now, Nanos spanEnd, EffectState& state, Executor& executor);
    void requestFromHost(std::int64_t count, Nanos now);

    /// Sends a trigger to each child that waits for `on`.
    void trigger(ChildTrigger on, const Parent& parent, std::uint64_t occurrence, EffectState& state) const;
    void countBodies(std::int64_t change);

    const EmitterProgram& program() const { return *program_; }
    Population& population() { return population_; }
    const Population& population() const { return population_; }
    EmitterCounters counters() const;
    std::uint32_t nextSerial() const { return static_cast<std::uint32_t>(counters_.born); }
    bool finishedAt(Nanos now) const {
        return alive() == 0 && nextEvent() == never && waiting_.empty() &&
               !population_.deadTrails().anyShows(now);
    }
    std::size_t bytes() const { return population_.bytes() + waiting_.bytes() + triggers_.bytes(); }

private:
    struct WaitingRequest {
        Batch batch;
        std::int64_t index = 0;
        std::int64_t id = 0;

        void transfer(StateStream& stream) { stream(batch, index, id); }
    };

    struct Trigger {
        Batch batch;
        std::int32_t parentEmitter = 0;
        std::int64_t parentId = 0;
    };

    /// Whether requests may come from elsewhere than `sources_`: a queue, a parent, a top-up or the host.
    bool hasOtherRequests() const {
        return nextTimer_ != never || triggerCount_ > 0 || !waiting_.empty() ||
               program_->emission.minAlive > 0 || program_->makesBodies();
    }
    bool deathsAreSilent() const {
        return population_.fastPaths().silentDeaths && population_.store().isPlain() && waiting_.empty();
    }
    bool follows(ReadTime read) const { return follows_[static_cast<std::size_t>(read)]; }
    void followTracks(ReadTime read, Instant time, CyclePlace place, const EffectState& state);
    Parent parentOf(const ParticleEvent& event, const HostInputs& host) const;
    std::int64_t alive() const;
    std::int64_t room(const EffectState& state) const;
    Instant freedAt(Nanos now, const EffectState& state) const;
    Nanos expiry() const;
    Nanos quietUntil(Nanos spanEnd, const EffectState& state) const;

    bool admit(const Batch& batch, EffectState& state, Executor& executor);
    void giveBirth(const Batch& batch, std::int64_t index, std::int64_t id, EffectState& state,
                   Executor& executor);
    void serveWaiting(Nanos now, EffectState& state, Executor& executor);
    void takeOtherRequests(Nanos now, EffectState& state, Executor& executor);
    void topUp(Nanos now, EffectState& state, Executor& executor);
    void takeTriggers(EffectState& state, Executor& executor);
    Batch batchAt(Instant time, RandomKey key, std::int64_t count) const;

    void report(const ParticleEvent& event, EffectState& state) const;
    void send(const ChildLink& link, const Parent& parent, std::uint64_t occurrence,
              EffectState& state) const;
    void triggerBodyFlights(Nanos now, EffectState& state);

    const EmitterProgram* program_;
    EmitterProgram* driven_;
    /// By `ReadTime`: whether there is anything to bring up to date.
    std::array<bool, std::tuple_size_v<EmitterTracks>> follows_{};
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
    PauseCounter ownPauses_;
    /// Only switching the emitter off stops the requests of its parents.
    PauseCounter childPauses_;

    /// The earliest of a timeout, a top-up, a host's burst and a trigger along the flight of bodies.
    Nanos nextTimer_ = never;
    Nanos nextTopUp_ = never;
    Nanos topUpAllowed_ = 0;
    Nanos nextBodyFlight_ = never;
    std::uint64_t topUps_ = 0;
    std::uint64_t hostBursts_ = 0;
    std::int64_t hostRequests_ = 0;
};

} // namespace driftless

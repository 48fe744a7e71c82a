#pragma once

#include "core/sim/particles/birth_runs.h"
#include "core/sim/particles/particle_contacts.h"
#include "core/sim/particles/path_history.h"
#include "core/sim/program/fast_paths.h"

namespace driftless {

/// One emitter's live particles. It takes each from event to event in order of time, and leaves the rows to a
/// `ParticleStore`, forces to `ParticleForces`, surfaces and borders to `ParticleContacts`, and trails to a
/// `PathHistory`.
class Population {
public:
    /// With `hostColliders`, it makes room for what a host's wind and colliders need.
    Population(const EmitterProgram& program, const FastPaths& fast, std::size_t ownColliders,
               std::optional<std::size_t> hostColliders);

    void clear(std::span<const Collider> colliders);
    void spawn(const ParticleLaunch& launch, BirthNumbers numbers, PullingBodies bodies);
    std::size_t spawnRun(RequestSources& sources, Nanos end, const HostInputs& host, BirthNumbers numbers,
                         Executor& executor) {
        return runs_.take(sources, end, host, numbers, store_, agenda_, executor);
    }

    /// Events can be taken only within a span.
    void beginSpan(Nanos start, Nanos end, PullingBodies bodies, Executor& executor);
    void endSpan() { agenda_.close(); }
    Nanos nextEvent() const { return agenda_.nextTime(); }
    ParticleEvent takeEvent(PullingBodies bodies);
    void takeSilentDeath() { store_.release(takeFromAgenda()); }

    // These three start a new trajectory for every particle, between two spans.
    void beginTick(std::int64_t tick, PullingBodies bodies, Executor& executor);
    void setUniformForces(const UniformForces& uniform, Nanos now, PullingBodies bodies);
    void setColliders(std::span<const Collider> own, std::span<const Collider> hosts, Nanos now,
                      PullingBodies bodies);

    const FastPaths& fastPaths() const { return fast_; }
    const ParticleStore& store() const { return store_; }
    const PathHistory& history() const { return history_; }
    std::int64_t overflowed() const { return overflowed_; }
    std::int64_t held() const { return contacts_.held(); }
    std::size_t bytes() const;

private:
    /// Events come in order of time, which is no order in memory, so a large pool prefetches the coming ones.
    Slot takeFromAgenda() {
        constexpr std::size_t fitsInCache = 16'384;
        if (store_.size() > fitsInCache)
            prefetchUpcoming();
        return agenda_.take();
    }
    void prefetchUpcoming() const;

    void beginTrajectory(std::size_t row, PullingBodies bodies, bool isBend);
    void takeContact(std::size_t row, ParticleEvent& event, PullingBodies bodies);
    void takeContactsAhead(Nanos end, PullingBodies bodies, Executor& executor);
    void takeContactsOf(std::size_t row, Nanos end, PullingBodies bodies);
    void flyHeadStart(std::size_t row, const ParticleLaunch& launch, PullingBodies bodies);
    void reanchor(Nanos now, PullingBodies bodies);
    void remember(std::size_t row, bool isBend);
    void schedule(std::size_t row);
    Nanos nextFlightOf(Slot slot) const { return nextFlights_.empty() ? never : nextFlights_[slot]; }
    Nanos flightAfter(Instant birth, Nanos now) const;

    const EmitterProgram* program_;
    FastPaths fast_;
    ParticleStore store_;
    Agenda agenda_;
    ParticleForces forces_;
    ParticleContacts contacts_;
    BirthRuns runs_;
    PathHistory history_;
    Buffer<Nanos> nextFlights_; ///< by slot: when a child along the flight is due
    std::int64_t overflowed_ = 0;
};

/// The number of a flight's trigger that falls in the nanosecond `now`, or of the last one before it.
std::int64_t flightNumberAt(Instant birth, double rate, Nanos now);

} // namespace driftless

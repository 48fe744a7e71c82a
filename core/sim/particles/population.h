#pragma once

#include "core/sim/particles/birth_runs.h"
#include "core/sim/particles/dead_trails.h"
#include "core/sim/particles/headings.h"
#include "core/sim/particles/particle_contacts.h"
#include "core/sim/program/fast_paths.h"

namespace driftless {

/// One emitter's live particles. It takes each from event to event in order of time, and leaves the rows to a
/// `ParticleStore`, forces to `ParticleForces`, surfaces and borders to `ParticleContacts`, and the past that
/// is drawn to `PathHistory`, `DeadTrails` and `Headings`.
class Population {
public:
    /// It keeps the references.
    Population(const EmitterProgram& program, const FastPaths& fast, const Surroundings& surroundings,
               bool windMayChange);

    void clear();
    void spawn(const ParticleLaunch& launch, const PoseChain& poses, float addedSpin, BirthNumbers numbers);
    std::size_t spawnRun(RequestSources& sources, Nanos end, const HostInputs& host, BirthNumbers numbers,
                         Executor& executor) {
        return runs_.take(sources, end, host, numbers, store_, agenda_, executor);
    }

    /// Events can be taken only within a span.
    void beginSpan(Nanos start, Nanos end, Executor& executor) {
        if (!agenda_.covers(end) || (nextEvent() <= end && fast_.contactsAhead))
            listEvents(start, end, executor);
        if (nextEvent() <= end)
            prefetchFirstEvents(end);
    }
    /// It may lie beyond the span, and is `never` if the agenda does not reach to it.
    Nanos nextEvent() const { return agenda_.nextTime(); }
    ParticleEvent takeEvent();
    void takeSilentDeath() { store_.release(takeFromAgenda()); }
    /// Takes the next event if it is such a death, and returns its time.
    std::optional<Instant> takeUnheardDeath();

    // These two start a new trajectory for every particle, between two spans.
    void beginTick(std::int64_t tick, Executor& executor);
    /// Takes in a change of the forces, the colliders or the local space. A layer of `before` without a set
    /// has jumped.
    void meetChange(Nanos now, const ColliderLayers& before, const ParticleSpace& spaceBefore,
                    double changeSeconds);
    /// Must come before a change of the wind, or the past would change too.
    void expectWind();

    void setLocalSpace(const ParticleSpace& space) { store_.localSpace = space; }
    void setTargets(const AimPoint& arrival, const AimPoint& beam) {
        store_.arrivalTarget = arrival;
        store_.beamTarget = beam;
    }
    /// Unless it `knowsSurfaces`, a `meetChange` must follow the reading.
    void transfer(StateStream& stream, Nanos now, bool knowsSurfaces);

    const FastPaths& fastPaths() const { return fast_; }
    const ParticleStore& store() const { return store_; }
    const PathHistory& history() const { return history_; }
    const DeadTrails& deadTrails() const { return deadTrails_; }
    bool isStuck(std::size_t row) const { return contacts_.isStuck(store_.handles.slotAt(row)); }
    /// For a particle that faces its motion, and is stuck or still.
    Vec2 headingAt(std::size_t row, Instant now) const {
        return headings_.of(store_, row, now, isStuck(row));
    }
    std::int64_t overflowed() const { return overflowed_; }
    std::int64_t held() const { return contacts_.held(); }
    std::size_t bytes() const;

private:
    /// Events come in order of time, which is no order in memory, so a large pool prefetches the coming ones.
    Slot takeFromAgenda() {
        constexpr std::size_t fitsInCache = 256;
        if (store_.size() > fitsInCache)
            prefetchUpcoming();
        return agenda_.take();
    }
    void prefetchUpcoming() const;
    void prefetchFirstEvents(Nanos end) const;
    void prefetchParticle(Slot slot) const;

    void beginTrajectory(std::size_t row, bool isBend);
    void takeContact(std::size_t row, ParticleEvent& event);
    void listEvents(Nanos start, Nanos end, Executor& executor);
    /// Returns whether any particle had an event of any kind due.
    bool takeContactsAhead(Nanos end, Executor& executor);
    /// Returns whether any particle's next event has changed.
    bool planTick(std::size_t first, std::size_t last);
    void takeContactsOf(std::size_t row, Nanos end);
    void flyHeadStart(std::size_t row, const ParticleLaunch& launch);
    void remember(std::size_t row, bool isBend);
    void noteHeadings(std::size_t first, std::size_t last);
    void notePath(std::size_t row, bool isBend);
    void schedule(std::size_t row);
    Nanos nextFlightOf(Slot slot) const { return nextFlights_.empty() ? never : nextFlights_[slot]; }
    Nanos flightAfter(Instant birth, Nanos now) const;

    const EmitterProgram* program_;
    FastPaths fast_;
    Agenda agenda_;
    ParticleStore store_;
    ParticleForces forces_;
    ParticleContacts contacts_;
    BirthRuns runs_;
    PathHistory history_;
    DeadTrails deadTrails_;
    Headings headings_;
    Buffer<Nanos> nextFlights_; ///< by slot: when a child along the flight is due
    std::int64_t overflowed_ = 0;
};

/// The number of a flight's trigger that falls in the nanosecond `now`, or of the last one before it.
std::int64_t flightNumberAt(Instant birth, double rate, Nanos now);

} // namespace driftless

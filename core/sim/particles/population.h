#pragma once

#include "core/math/tick_grid.h"
#include "core/motion/contact.h"
#include "core/parallel/executor.h"
#include "core/pool/agenda.h"
#include "core/sim/particles/launch.h"
#include "core/sim/particles/path_history.h"

#include <atomic>

namespace driftless {

/// What particles move in, beyond their own emitter's settings.
struct Environment {
    const TickGrid& ticks;
    Vec2 hostWind;
    std::span<const PullingBody> bodies;
};

/// What happened to a particle when its event came up.
struct ParticleEvent {
    std::int64_t id = 0;
    RandomKey key = 0;
    Instant birth;
    Instant time;
    Phase2 state;
    bool inFlight = false; ///< a child along the flight is due
    bool died = false;
    std::optional<Vec2> hitNormal;
    std::uint32_t hitsBefore = 0;
};

struct BirthNumbers {
    std::int64_t id = 0;     ///< counts requests
    std::int64_t serial = 0; ///< counts births

    BirthNumbers after(std::int64_t births) const { return {id + births, serial + births}; }
};

/// One emitter's live particles, from birth to death. population_births.cpp and population_runs.cpp have
/// their births, population_events.cpp what happens to them, and population_segments.cpp how a segment is
/// begun and read.
class Population {
public:
    /// With `hostColliders`, it makes room for what a host's wind and colliders need.
    Population(const EmitterProgram& program, std::span<const Collider> colliders, const TickGrid& ticks,
               std::optional<std::size_t> hostColliders);

    void clear(std::span<const Collider> colliders);

    /// The pool may not be full.
    void spawn(const ParticleLaunch& launch, BirthNumbers numbers, const Environment& environment);

    static constexpr std::size_t birthsPerJob = 256;
    /// The most births that `spawnRun` can take now. It never fills the pool.
    std::size_t longestRun() const {
        return pool_.size() > 0 ? std::min(launches_.size(), pool_.handles.capacity() - pool_.size()) : 0;
    }
    /// A run's launches are put here, and then prepared. Threads may do that for different places at once.
    ParticleLaunch* launchOfRun(std::size_t place) { return &launches_[place]; }
    void prepareBirths(std::size_t begin, std::size_t end, Vec2 hostWind);
    /// Takes the prepared births and the deaths up to the last of them, if it `onlyDies`. Where a particle
    /// might overflow it takes none and returns false, and then no longer only dies.
    bool spawnRun(std::size_t count, BirthNumbers numbers, Executor& executor);

    void openSpan(Nanos start, Nanos end, Executor& executor) { agenda_.open(pool_, start, end, executor); }
    /// Takes the bounces and borders up to `end` particle by particle, in the order of memory and on several
    /// threads. That is the same as taking them in order of time, if nobody hears of them and none kills.
    void takeContactsAhead(Nanos end, const Environment& environment, Executor& executor);
    void closeSpan() { agenda_.close(); }
    Nanos nextEvent() const { return agenda_.nextTime(); }
    ParticleEvent takeEvent(const Environment& environment);

    /// Whether every event is a plain death, so that `takeDeath` may stand in for `takeEvent`.
    bool onlyDies() const { return !anchored_ && !program_->hasFlightLinks && !mayOverflow_; }
    void takeDeath() { pool_.release(takeFromAgenda()); }

    /// Moves every anchor to the start of this tick, and holds the forces over it. No span may be open.
    void beginTick(std::int64_t tick, const Environment& environment, Executor& executor);
    /// Starts a new segment for every particle, after a host's wind or colliders have changed.
    void reanchor(Nanos now, const Environment& before, const Environment& after);
    void setColliders(std::span<const Collider> own, std::span<const Collider> hosts);

    /// In the space that the particle lives in.
    Phase2 stateAt(std::size_t index, Instant time, Vec2 hostWind) const;
    /// The position at an earlier age, going by `anchor` if the particle has had several. `steering` is a
    /// copy of the particle's cursor, which walks back with the caller.
    Vec2 pastPosition(std::size_t index, double age, const PastAnchor* anchor, Vec2 hostWind,
                      SteeringCursor& steering) const;
    /// Where the last `stateAt` left it, and ready to go back from there.
    SteeringCursor steeringForWalkBack(std::size_t index) const;

    const ParticlePool& pool() const { return pool_; }
    const PathHistory& history() const { return history_; }
    /// Whether the current segments are in the exact columns, and not the birth records.
    bool anchored() const { return anchored_; }
    std::int64_t overflowed() const { return overflowed_; }
    std::int64_t held() const { return held_; }
    std::size_t bytes() const;
    void addTo(Footprints& footprints) const;

private:
    /// What a particle needs beyond its record, if more can happen to it than a death.
    struct Course {
        ContactState contact;
        SegmentEnd end;
        Instant endTime{never};
        Nanos nextFlight = never;
        Nanos lastEvent = -nanosPerSecond;
        std::int64_t eventTick = -1;
        std::int32_t eventsInTick = 0;
        std::uint32_t hits = 0;
        bool held = false;
        Vec2 heldVelocity;
    };

    /// What is worked out from a launch before its particle has a slot.
    struct Newborn {
        Nanos time = 0; ///< when it appears
        Nanos death = 0;
        Instant birth;
        FloatRow floats;
        Slot slot = 0;
    };

    class RowForces;

    /// Where a speed over life scales the velocity itself, it stays above this, so that it can grow again.
    static constexpr double leastPace = 1e-4;

    /// Events come in order of time, which is no order in memory. A large pool asks for theirs in advance.
    Slot takeFromAgenda() {
        constexpr std::size_t fitsInCache = 16'384;
        if (pool_.size() > fitsInCache)
            prefetchUpcoming();
        return agenda_.take();
    }
    void prefetchUpcoming() const;
    void prefetchSlot(Slot slot) const;

    void useColumns();
    inline Segment firstSegmentOf(const ParticleLaunch& launch, Vec2 hostWind) const;
    inline Newborn newbornOf(const ParticleLaunch& launch) const;
    /// Touches no other particle's memory.
    inline void writeRow(const Newborn& newborn, const ParticleLaunch& launch, BirthNumbers numbers);
    std::size_t giveSlots(std::span<Newborn> newborns);
    void writeRun(std::size_t begin, std::size_t end, BirthNumbers numbers);
    void startCourse(std::size_t index, const ParticleLaunch& launch);
    void flyHeadStart(std::size_t index, const ParticleLaunch& launch, const Environment& environment);
    Instant deathAt(std::size_t index) const { return pool_.birthAt(index) + pool_.recordAt(index).lifetime; }
    Nanos flightAfter(Instant birth, Nanos now) const;
    void schedule(std::size_t index);
    void takeContactsOf(std::size_t index, Nanos end, const Environment& environment);
    void endOfSegment(std::size_t index, ParticleEvent& event, const Environment& environment);

    inline Segment segmentAt(std::size_t index, Vec2 hostWind) const;
    inline Instant anchorAt(std::size_t index) const;
    inline double motionTime(std::size_t index, Instant from, Instant to) const;
    DetourDraws detourDraws(std::size_t index) const;
    SteeringCursor& steeringAt(std::size_t index) const { return steering_[pool_.handles.slotAt(index)]; }
    Vec2 detourForce(std::size_t index, Vec2 hostWind) const;
    inline void setAnchor(std::size_t index, Instant time, const Phase2& state);
    inline void setSegment(std::size_t index, const Segment& segment);
    void beginSegment(std::size_t index, const Environment& environment, bool isBend);
    TickBlock rowsFrom(std::size_t first, std::size_t count);
    void holdForcesOn(const TickBlock& block, std::size_t first, double step,
                      const Environment& environment) const;
    void holdForcesOnOne(std::size_t index, const Environment& environment);
    /// `forcesAreHeld` if its row has this tick's forces already, for the zone wind that the row holds.
    void planEnd(std::size_t index, const Environment& environment, bool forcesAreHeld);
    void remember(std::size_t index, bool isBend);
    void tickRows(std::size_t first, std::size_t count, Instant now, const Environment& environment);

    const EmitterProgram* program_;
    ParticlePool pool_;
    Agenda agenda_;
    Buffer<ParticleLaunch> launches_;
    Buffer<Newborn> newborns_;
    Buffer<Course> courses_;
    /// For each slot, if there is a detour. It is a cache, so reading a particle moves its cursor.
    mutable Buffer<SteeringCursor> steering_;
    PathHistory history_;
    Surfaces surfaces_;
    std::vector<NoiseWave> waves_;
    Instant tickEnd_;
    bool anchored_ = false;
    /// Threads that prepare births set these two.
    bool mayOverflow_ = false;
    bool runNeedsColumns_ = false;
    std::int64_t overflowed_ = 0;
    alignas(std::atomic_ref<std::int64_t>::required_alignment) std::int64_t held_ = 0;
};

/// The number of a flight's trigger that falls in the nanosecond `now`, or of the last one before it.
std::int64_t flightNumberAt(Instant birth, double rate, Nanos now);

} // namespace driftless

#pragma once

#include "core/gravity/contacts/contact_schedule.h"
#include "core/gravity/gravity_system.h"
#include "core/gravity/integrators/gauss_radau.h"
#include "core/gravity/integrators/leapfrog.h"

namespace driftless {

/// Takes the events of a gravity system in order: deaths, contacts, kicks and the ends of legs.
/// Each tick begins with all bodies as one group if they are few, and goes on by leapfrog where that fails.
/// gravity_system.cpp has the order, collisions.cpp the contacts, and measurement.cpp the ledger.
struct GravitySystem::State {
    struct Death {
        Nanos time = 0;
        BodyId id = 0;

        bool operator<(const Death& other) const {
            return std::tie(time, id) < std::tie(other.time, other.id);
        }
    };

    State(const Gravity& definition, const TickGrid& ticks, bool measureEnergy);

    void restart();
    void transfer(StateStream& stream, Nanos now);
    Nanos advanceTo(Nanos until, Executor& executor, BodyListener* listener);
    std::optional<BodyId> add(Body body);
    Body bodyAt(std::size_t index, double time) const;
    /// The time reached, in seconds into the leg.
    double readoutTime() const { return std::max(now_, paths().offsetOf({reached})); }
    LedgerReport ledger(Executor& executor) const;
    std::size_t usedBytes() const;

    Gravity rules;
    bool measuresEnergy;
    BodyStore bodies;
    Bookkeeper books;
    ContactSchedule contacts;
    RestingContacts resting;
    SlotQueue<Death> deaths;

    Nanos reached = 0;
    Nanos quietUntil = 0;

private:
    /// Past this many births or deaths at once, two sums over all pairs cost less than a sum for each body.
    static constexpr std::size_t mostBookedSingly = 256;

    /// How a touching pair closes, with the pull of its two bodies.
    struct Impact {
        std::array<Pull, 2> pulls;
        double closingSpeed = 0;     ///< m/s, along the paths
        double trueClosingSpeed = 0; ///< m/s, with what the kicks lag
        double restingSpeed = 0;     ///< m/s, 0 for a pair that nothing presses together
    };

    const Integrator& paths() const { return grouped_ ? static_cast<const Integrator&>(group_) : leapfrog_; }
    ContactScene scene() { return {rules, bodies, paths(), resting, budget_, books.counters, *executor_}; }
    Dynamics dynamics() { return {bodies, forces_, resting, budget_, books, *executor_}; }
    Body bodyIn(BodySlot slot) const { return bodyAt(bodies.indexOf(slot), now_); }

    /// To time 0, without bodies.
    void clear();
    Vec2 headStartOf(const Body& body);
    void insert(Body& body, Instant graceEnd = {});
    void awaitDeathOf(const Body& body);
    void erase(BodySlot slot);
    /// Comes before any change to a body at `now_`.
    void prepareChange();
    /// Brings the paths, the contacts and the books up to date with the changes so far.
    void settle();
    void planLeg();
    void finishLeg();
    /// Looks ahead for the bodies whose paths have changed: these, and those that the leapfrog turned.
    void changedCourse(std::initializer_list<BodySlot> changed = {});

    // These return whether the listener asked to stop.
    bool takeDeaths(Nanos time, BodyListener* listener);
    bool takeKick(BodyListener* listener);
    bool takeContact(BodyListener* listener);
    bool capture(SlotPair pair, BodyListener* listener);
    bool merge(BodyEvent event, const Body& survivor, const Body& absorbed, BodyListener* listener);
    bool collide(BodyEvent event, const Body& heavier, const Body& lighter, BodyListener* listener);

    /// The heavier first.
    std::array<Body, 2> rankedBodiesIn(SlotPair pair) const;
    Impact impactOf(const Body& first, const Body& second);
    void comeToRest(SlotPair pair);
    bool allowSplit(const Body& body);
    std::array<Body, 2> split(const Body& whole, Vec2 across, double energy);
    void easeOverlaps();

    bool tracksPotential() const { return measuresEnergy && forces_.constant() != 0; }

    // These are 0 unless energy is measured.

    /// The sum of m / r from a body to the first `count` bodies at `now_`, but for the one at `skipped`.
    double bindingAround(const Body& from, std::size_t count, std::size_t skipped) const;
    /// Between one body and all others, at `now_`.
    double potentialOf(BodySlot slot) const;
    /// Among the first `count` bodies.
    double potentialAmong(std::size_t count, double time, Executor& executor) const;
    double potentialOfNewborns(Executor& executor) const;
    /// What putting `after` in the place of `before`, with the same center of mass, would add.
    double potentialChange(std::initializer_list<Body> before, std::initializer_list<Body> after);

    GaussRadau group_;
    Leapfrog leapfrog_;
    ContactBudget budget_;
    bool grouped_ = true;                    ///< which of the two has the present leg
    Executor* executor_ = &serialExecutor(); ///< that of the running `advanceTo`
    std::int64_t ticksBegun_ = 0;
    Instant tickEnd_;
    Instant legStart_;
    mutable Forces forces_;
    double now_ = 0;                   ///< s into the leg, of the latest event
    bool planned_ = false;             ///< the leg has its paths and its contacts
    std::size_t newborns_ = 0;         ///< the last bodies, which `settle` has yet to see
    std::optional<Body> firstOnPoint_; ///< the first point mass of the latest place and time of birth
};

} // namespace driftless

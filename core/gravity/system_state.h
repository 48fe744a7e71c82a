#pragma once

#include "core/gravity/contacts/contact_schedule.h"
#include "core/gravity/gravity_system.h"

namespace driftless {

/// Takes the events of a gravity system in order: deaths, contacts and the ends of legs.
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
    SlotQueue<Death> deaths;

    Nanos reached = 0;
    Nanos quietUntil = 0;

private:
    /// Past this many births or deaths at once, two sums over all pairs cost less than a sum for each body.
    static constexpr std::size_t mostBookedSingly = 256;

    struct OwnedIntegrator {
        explicit OwnedIntegrator(std::unique_ptr<Integrator> integrator) : pointer(std::move(integrator)) {}
        OwnedIntegrator(const OwnedIntegrator& other) : pointer(other.pointer->clone()) {}

        std::unique_ptr<Integrator> pointer;
    };

    Integrator& paths() const { return *integrator_.pointer; }
    ContactScene scene() const { return {rules, bodies, paths()}; }
    Body bodyIn(BodySlot slot) const { return bodyAt(bodies.indexOf(slot), now_); }

    void insert(Body& body, Instant graceEnd = {});
    void erase(BodySlot slot);
    /// Comes before any change to a body at `now_`.
    void prepareChange();
    /// Brings the paths, the contacts and the books up to date with the changes so far.
    void settle(Executor& executor);

    // These return whether the listener asked to stop.
    bool takeDeaths(Nanos time, Executor& executor, BodyListener* listener);
    bool takeContact(BodyListener* listener);
    bool merge(BodyEvent event, const Body& survivor, const Body& absorbed, BodyListener* listener);
    bool collide(BodyEvent event, const Body& heavier, const Body& lighter, BodyListener* listener);

    bool allowSplit(const Body& body);
    std::array<Body, 2> split(const Body& whole, Vec2 across, double energy);
    void changedCourse(std::initializer_list<BodySlot> changed);

    bool tracksPotential() const { return measuresEnergy && forces_.constant() != 0; }

    // These are 0 unless energy is measured.

    /// Between one body and all others, at `now_`.
    double potentialOf(BodySlot slot) const;
    /// Among the first `count` bodies.
    double potentialAmong(std::size_t count, double time, Executor& executor) const;
    double potentialOfNewborns(Executor& executor) const;
    /// What putting `after` in the place of `before`, with the same center of mass, would add.
    double potentialChange(std::initializer_list<Body> before, std::initializer_list<Body> after);

    OwnedIntegrator integrator_;
    mutable Forces forces_;
    double now_ = 0;           ///< s into the leg, of the latest event
    bool planned_ = false;     ///< the leg has its paths and its contacts
    std::size_t newborns_ = 0; ///< the last bodies, which `settle` has yet to see
};

} // namespace driftless

#pragma once

#include "core/gravity/compensated_sum.h"
#include "core/gravity/event_log.h"
#include "core/gravity/ledger.h"

#include <initializer_list>

namespace driftless {

inline double kineticEnergyOf(const Body& body) {
    return 0.5 * body.mass * lengthSquared(body.velocity);
}

/// What one body carries, without its potential energy.
Conserved conservedOf(const Body& body);

/// Terms saturate far below the largest double, so no total becomes infinite or NaN.
class ConservedSum {
public:
    void add(const Conserved& term, double sign = 1);
    Conserved value() const;
    void transfer(StateStream& stream) { stream.array(parts_.data(), parts_.size()); }

private:
    std::array<CompensatedSum, 5> parts_;
};

/// What each cause has added to the system. A cause has no way to book what it should conserve.
class Accounts {
public:
    void open(const Body& body) { start_.add(conservedOf(body)); }
    void openPotential(double energy) { start_.add({.energy = energy}); }
    void bookBirth(const Body& body) { of(LedgerCause::Birth).add(conservedOf(body)); }
    void bookDeath(const Body& body) { of(LedgerCause::Death).add(conservedOf(body), -1); }
    /// An impulse, with the place and the mean velocity of the body that took it.
    void bookClamp(Vec2 impulse, const Kinematics& during);
    void bookClamp(double mass, const Kinematics& before, Vec2 velocityAfter);
    void bookEnergy(LedgerCause cause, double energy) { of(cause).add({.energy = energy}); }

    /// Fills in the start, the bookings and the residual of a report that holds the measurement.
    void balance(LedgerReport& report) const;
    void transfer(StateStream& stream) {
        stream(start_);
        stream.array(booked_.data(), booked_.size());
    }

private:
    ConservedSum& of(LedgerCause cause) { return booked_[static_cast<std::size_t>(cause)]; }

    ConservedSum start_;
    std::array<ConservedSum, ledgerCauseNames.size()> booked_;
};

/// Everything that is written down about a gravity system: accounts, counters and logs.
class Bookkeeper {
public:
    explicit Bookkeeper(double speedLimit);

    void clear();
    void transfer(StateStream& stream);
    double speedLimit() const { return speedLimit_; }

    /// The velocity within the limit. A change is counted and booked.
    Vec2 clamp(double mass, const Kinematics& state);

    /// Checks that the event kept mass and momentum, apart from what clamps added, then counts and logs it.
    void audit(BodyEvent event, std::initializer_list<Body> before, std::initializer_list<Body> after,
               Vec2 clampedMomentum = {});

    Accounts accounts;
    GravityCounters counters;
    BodyEventLog events;
    BodyEventLog bounces;

private:
    double speedLimit_;
};

} // namespace driftless

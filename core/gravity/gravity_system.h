#pragma once

#include "core/effect/gravity.h"
#include "core/gravity/event_log.h"
#include "core/gravity/ledger.h"
#include "core/math/tick_grid.h"
#include "core/parallel/executor.h"

namespace driftless {

/// Hears of each change to the set of bodies, as it happens. It may not call back into the system.
/// Returning true makes `advanceTo` return at the end of that nanosecond.
class BodyListener {
public:
    virtual ~BodyListener() = default;
    virtual bool merged(Instant time, const Body& survivor, const Body& absorbed) = 0;
    /// `whole` is the body after the bounce and before it came apart.
    virtual bool split(Instant time, const Body& whole) = 0;
    virtual bool died(Instant time, const Body& body) = 0;
};

/// Bodies that attract each other, merge and split, with their ledger. Its state is a function of the time
/// and of the births: how calls to `advanceTo` cut the time changes no bit. Only construction allocates.
class GravitySystem {
public:
    /// Starts at time 0 with the listed bodies. Measuring energy changes no trajectory.
    GravitySystem(const Gravity& definition, const TickGrid& ticks, bool measureEnergy);
    GravitySystem(GravitySystem&& other) noexcept;
    GravitySystem& operator=(GravitySystem&& other) noexcept;
    ~GravitySystem();

    /// Goes back to the state after construction.
    void restart();
    /// Writes the live state, or reads that of a system with the same definition. `now` is the time reached.
    /// A `restart` has to follow a reading that fails.
    void transfer(StateStream& stream, Nanos now);

    /// Takes every kick, contact and death up to `until`, or up to the nanosecond at which the listener
    /// asks to stop, and returns the time reached. A call with nothing due costs next to nothing.
    Nanos advanceTo(Nanos until, Executor& executor, BodyListener* listener = nullptr);

    /// Adds a body at `origin.birth`, which lies in the nanosecond reached, and gives it its id and slot.
    /// Returns the id, or nothing if the pool is full. A burst of N costs O(N), plus one measure of energy.
    std::optional<BodyId> add(const Body& body);

    /// No kick, contact or death comes before this time, so no slot frees.
    Nanos quietUntil() const;

    std::size_t size() const;
    std::size_t capacity() const;
    /// The state at the time reached, within the speed limit. The order of bodies is arbitrary but the same
    /// in every run.
    Body body(std::size_t index) const;

    /// Measures the bodies at the time reached.
    LedgerReport ledger(Executor& executor = serialExecutor()) const;
    const GravityCounters& counters() const;
    /// Merges and splits.
    const BodyEventLog& events() const;
    /// Bounces, kept apart so that a jostling pile does not crowd out the rest.
    const BodyEventLog& bounces() const;

    std::size_t memoryBytes() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace driftless

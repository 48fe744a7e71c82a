#pragma once

#include "core/gravity/bookkeeper.h"
#include "core/gravity/contacts/contact_budget.h"
#include "core/gravity/contacts/resting_contacts.h"
#include "core/gravity/contacts/sweeps.h"
#include "core/gravity/forces/forces.h"
#include "core/gravity/speed_limit.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/saved_values.h"
#include "core/math/tick_grid.h"

#include <optional>

namespace driftless {

/// What an integrator works on.
struct Dynamics {
    BodyStore& bodies;
    Forces& forces;
    RestingContacts& resting;
    ContactBudget& budget;
    Bookkeeper& books;
    Executor& executor;
};

struct Meeting {
    bool touchesNow = false;
    bool approachesNow = false;
    /// The first later time in the leg at which the two touch and approach.
    std::optional<double> impact;
};

/// What a force is doing to a body. On a curved path it has only an acceleration.
struct Pull {
    Vec2 acceleration;
    Vec2 lag;  ///< m/s: the true velocity, less that of the straight line between two kicks
    Vec2 kick; ///< m/s: how much the kicks change the velocity
};

/// Moves the bodies one leg at a time. A leg is a step within a tick, whose ends belong to the effect and
/// never to a frame. Every path is known up to the next event, so contacts and readouts need no force.
/// Times given as doubles are seconds into the leg; bodies are given by index.
class Integrator {
public:
    /// The events that a body may have in a tick of one step.
    static constexpr int eventsPerStep = 64;

    Integrator(const TickGrid& ticks, double speedLimit) : ticks_(ticks), speedLimit_(speedLimit) {}
    virtual ~Integrator() = default;
    Integrator(const Integrator&) = delete;
    Integrator& operator=(const Integrator&) = delete;

    virtual Kinematics at(const BodyStore& bodies, std::size_t index, double time) const = 0;
    /// Holds a disc of this radius on the body's path.
    virtual Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const = 0;
    virtual Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const = 0;
    /// How far apart two centers have been, after either last changed course and up to `time`.
    virtual double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b,
                                  double time) const = 0;
    /// Gravity's, at the latest event.
    virtual Pull pullOn(const Dynamics& dynamics, std::size_t index) const = 0;
    virtual int eventsPerTick() const = 0;

    Kinematics limitedAt(const BodyStore& bodies, std::size_t index, double time) const {
        const Kinematics state = at(bodies, index, time);
        return {state.position, withinLimit(state.velocity, speedLimit_)};
    }

    const TickGrid& ticks() const { return ticks_; }
    Instant start() const { return start_; }
    Instant end() const { return end_; }
    double length() const { return length_; }
    double offsetOf(Instant time) const { return secondsBetween(start_, time); }
    Instant timeAt(double offset) const { return offset >= length_ ? end_ : std::min(end_, start_ + offset); }

protected:
    void transferLeg(StateStream& stream) {
        transferTimes(stream, start_, end_);
        stream.require(start_ <= end_);
        if (stream.reads())
            setLeg(start_, end_);
    }

    void setLeg(Instant start, Instant end) {
        start_ = start;
        end_ = end;
        length_ = secondsBetween(start, end);
    }

    /// The first of equal legs of at most `seconds` up to the tick's edge, so that no sliver is left.
    void setLeg(Instant start, Instant tickEnd, double seconds) {
        const double left = secondsBetween(start, tickEnd);
        const double legs = std::ceil(left / seconds - 1e-9);
        setLeg(start, legs > 1 ? std::min(tickEnd, start + left / legs) : tickEnd);
    }

private:
    TickGrid ticks_;
    double speedLimit_;
    Instant start_;
    Instant end_;
    double length_ = 0;
};

} // namespace driftless

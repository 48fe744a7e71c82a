#pragma once

#include "core/gravity/bookkeeper.h"
#include "core/gravity/contacts/sweeps.h"
#include "core/gravity/forces/forces.h"
#include "core/gravity/speed_limit.h"
#include "core/gravity/storage/body_store.h"
#include "core/math/tick_grid.h"

#include <optional>

namespace driftless {

/// What an integrator works on.
struct Dynamics {
    BodyStore& bodies;
    Forces& forces;
    Bookkeeper& books;
    Executor& executor;
};

struct Meeting {
    bool touchesNow = false;
    bool approachesNow = false;
    /// The first later time in the leg at which the two touch and approach.
    std::optional<double> impact;
};

/// Moves the bodies one leg at a time. A leg is a span over which every body's path is known beforehand,
/// so that contacts and readouts need no force. Its ends belong to the effect, never to a frame.
/// Times given as doubles are seconds into the leg; bodies are given by index.
class Integrator {
public:
    Integrator(const TickGrid& ticks, double speedLimit) : ticks_(ticks), speedLimit_(speedLimit) {}
    virtual ~Integrator() = default;

    virtual std::unique_ptr<Integrator> clone() const = 0;
    virtual std::size_t usedBytes() const { return 0; }
    virtual void restart() = 0;

    /// Works out the paths of the leg that starts now.
    virtual void plan(const Dynamics& dynamics) = 0;
    /// Takes the bodies to the end of the leg, where the next one starts.
    virtual void finish(const Dynamics& dynamics) = 0;
    /// Whether paths depend on each other, so that a change to one body must `interrupt` the leg.
    virtual bool couplesPaths() const = 0;
    /// Ends the leg early. A coupled one is followed by a leg of no length, for the events of that instant.
    virtual void interrupt(BodyStore& bodies, Bookkeeper& books, double time) = 0;

    virtual Kinematics at(const BodyStore& bodies, std::size_t index, double time) const = 0;
    /// Holds a disc of this radius on the body's path.
    virtual Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const = 0;
    virtual Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const = 0;
    /// How far apart two centers have been, after either last changed course and up to `time`.
    virtual double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b,
                                  double time) const = 0;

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
    Integrator(const Integrator&) = default;

    void setLeg(Instant start, Instant end) {
        start_ = start;
        end_ = end;
        length_ = secondsBetween(start, end);
    }

    /// Changes every velocity by `seconds` of the pull at the stored positions, within the limit.
    static void kick(const Dynamics& dynamics, double seconds);

private:
    TickGrid ticks_;
    double speedLimit_;
    Instant start_;
    Instant end_;
    double length_ = 0;
};

} // namespace driftless

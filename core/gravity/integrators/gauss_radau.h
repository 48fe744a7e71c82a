#pragma once

#include "core/gravity/integrators/radau_step.h"

namespace driftless {

/// Takes all bodies as one group, in steps of order 15 that are each a fixed share of the time in which the
/// quickest pair changes. A leg is one step. Paths depend on each other, so a change to a body interrupts it.
class GaussRadau final : public Integrator {
public:
    GaussRadau(const Gravity& rules, const TickGrid& ticks, double speedLimit);

    std::size_t usedBytes() const { return step_.usedBytes(); }
    void restart();
    void transfer(StateStream& stream);

    /// Whether so many bodies are worth it.
    bool takes(std::size_t bodies) const { return bodies <= mostBodies_; }
    /// Whether the present leg has a path for each of so many bodies.
    bool hasPathsFor(std::size_t bodies) const { return !step_.curved() || takes(bodies); }
    /// An orbit with a shorter period takes too many steps.
    double shortestPeriod() const;

    /// Returns false where the motion is not smooth enough: at the speed limit, in a heap of overlaps, or
    /// with a pair that is too quick.
    bool plan(const Dynamics& dynamics, Instant start, Instant tickEnd);
    void finish(BodyStore& bodies);
    /// Ends the leg early. One of no length follows, for the events of that instant.
    void interrupt(BodyStore& bodies, double time);

    Kinematics at(const BodyStore& bodies, std::size_t index, double time) const override;
    Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const override;
    Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const override;
    double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const override;
    Pull pullOn(const Dynamics& dynamics, std::size_t index) const override;
    int eventsPerTick() const override { return stepsPerTick_; }

private:
    bool follows(const Dynamics& dynamics, const QuickestPair& quickest) const;
    bool staysWithinLimit(const Dynamics& dynamics) const;
    void moveBodies(BodyStore& bodies, double time);

    std::size_t mostBodies_;
    int stepsPerTick_;
    double shortestStep_; ///< s
    RadauStep step_;
    Instant tickEnd_;
    int steps_ = 0; ///< begun in this tick
};

} // namespace driftless

#pragma once

#include "core/gravity/integrators/integrator.h"

namespace driftless {

/// Drift, kick, drift, once a tick. The two drifts around a tick's edge are one straight line, so a leg runs
/// from the middle of one tick to the middle of the next.
class Leapfrog final : public Integrator {
public:
    using Integrator::Integrator;

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<Leapfrog>(*this); }
    void restart() override;

    void plan(const Dynamics& /*dynamics*/) override {}
    void finish(const Dynamics& dynamics) override;
    bool couplesPaths() const override { return false; }
    void interrupt(BodyStore& bodies, Bookkeeper& books, double time) override;

    Kinematics at(const BodyStore& bodies, std::size_t index, double time) const override {
        return bodies.alongLine(index, time);
    }
    Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const override;
    Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const override;
    double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const override;

private:
    Instant nextKick() const { return ticks().edge(tick_) + ticks().secondsPerTick() / 2; }

    std::int64_t tick_ = 0; ///< whose kick ends the leg
};

} // namespace driftless

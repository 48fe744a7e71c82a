#pragma once

#include "core/gravity/integrators/radau_step.h"

namespace driftless {

/// Steps of order 15 inside each tick, each a fixed share of the time in which the quickest pair changes.
/// A leg is one step. Where the floor or the cap forbids a step so short, it drifts, kicks and drifts.
class GaussRadau final : public Integrator {
public:
    static constexpr int substepsPerTick = 4096;
    static constexpr double shortestSubstep = 1e-14; ///< of a tick

    GaussRadau(const TickGrid& ticks, double speedLimit, std::size_t capacity)
        : Integrator(ticks, speedLimit), step_(capacity) {}

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<GaussRadau>(*this); }
    std::size_t usedBytes() const override { return step_.usedBytes(); }
    void restart() override;

    void plan(const Dynamics& dynamics) override;
    void finish(const Dynamics& dynamics) override;
    bool couplesPaths() const override { return true; }
    void interrupt(BodyStore& bodies, Bookkeeper& books, double time) override;

    Kinematics at(const BodyStore& bodies, std::size_t index, double time) const override;
    Sweep sweep(const BodyStore& bodies, std::size_t index, double radius) const override;
    Meeting meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const override;
    double widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const override;

private:
    struct CoarseStep {
        Instant end;
        double seconds = 0;
        std::optional<Instant> kick; ///< until it has been given
    };

    void beginCoarseStep(Instant end);
    void moveBodies(BodyStore& bodies, Bookkeeper& books, double time);

    RadauStep step_;
    std::int64_t ticksBegun_ = 0;
    Instant tickEnd_;
    int substeps_ = 0; ///< completed in this tick
    CoarseStep coarse_;
    bool interrupted_ = false;
};

} // namespace driftless

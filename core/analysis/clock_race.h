#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// A game loop at a virtual frame rate, fed with real time through an accumulator. Each update moves two
/// balls and plays a small fountain.
class ClockRace {
public:
    static constexpr double lap = 2; ///< s, after which a ball starts over

    explicit ClockRace(int hertz);

    void feed(double realSeconds);

    int hertz() const { return hertz_; }
    double realTotal() const { return secondsOf(real_); }
    /// The green ball adds 1 / hertz in each update.
    double measuredTotal() const { return secondsOf(measured_); }
    /// The orange ball adds 1 / 60.
    double assumedTotal() const { return secondsOf(assumed_); }
    const Simulation& fountain() const { return fountain_; }

    /// How far round its lap a ball with this total is, from 0 to 1.
    static double lapFraction(double total) { return std::fmod(total, lap) / lap; }

private:
    int hertz_;
    Instant real_;
    Instant measured_;
    Instant assumed_;
    Simulation fountain_;
};

} // namespace driftless

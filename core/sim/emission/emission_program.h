#pragma once

#include "core/sim/emission/emitter_path.h"
#include "core/sim/emission/rate_schedule.h"

namespace driftless {

struct BurstSchedule {
    Burst burst;
    std::int64_t firingsPerCycle = 1;
};

/// When an emitter's own requests come: the values that are read as a rate.
struct EmissionProgram {
    Cycle cycle;
    Range window;
    EmitterPath path;
    RateSchedule rate;
    RateSchedule distance;
    /// The time for which the window has been open. A host's speed turns it into distance.
    RateSchedule openTime;
    double perMeter = 0;
    std::vector<BurstSchedule> bursts;
    std::int64_t minAlive = 0;
    /// `minAlive` renews all its particles at most once in this many seconds.
    double shortestRefill = 1.0 / 120;
    double deferTimeout = 0; ///< s

    EmissionProgram(const Emitter& emitter, const Cycle& effectCycle);

    /// The first instant, from `now` on, at which the window is open.
    Instant openFrom(Nanos now) const;
    /// A bound on the requests within any stretch of this many seconds.
    double mostRequestsWithin(double seconds) const;

private:
    double peakRate_ = 0;
    double peakDistanceRate_ = 0;
};

/// When an emitter's window is open in each cycle, in seconds.
Range emissionWindow(const Emission& emission, double duration);

} // namespace driftless

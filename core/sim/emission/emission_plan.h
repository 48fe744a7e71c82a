#pragma once

#include "core/sim/emission/emitter_path.h"
#include "core/sim/emission/rate_schedule.h"

namespace driftless {

struct BurstPlan {
    Burst burst;
    std::int64_t firingsPerCycle = 1;
};

/// When an emitter's own requests come, worked out once.
struct EmissionPlan {
    Cycle cycle;
    Range window;
    EmitterPath path;
    RateSchedule rate;
    RateSchedule distance;
    /// The time for which the window has been open. A host's speed turns it into distance.
    RateSchedule openTime;
    double perMeter = 0;
    std::vector<BurstPlan> bursts;

    EmissionPlan(const Emitter& emitter, const Cycle& effectCycle);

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

#pragma once

#include "core/effect/emitter.h"
#include "core/sim/emission/emitter_path.h"
#include "core/sim/emission/rate_schedule.h"

namespace driftless {

struct BurstSchedule {
    Burst burst;
    std::int64_t firingsPerCycle = 1;
};

/// The tracks by time that are integrated, and so are never read value by value.
struct ScheduledTracks {
    Track path;
    std::vector<Track> rates; ///< they all multiply
};

/// Takes them out of the emitter.
ScheduledTracks takeScheduledTracks(Emitter& emitter);

/// When an emitter's own requests come: the values that are read as a rate.
struct EmissionProgram {
    Cycle cycle;
    Range window;
    EmitterPath path;
    RateSchedule rate;
    std::vector<Range> rateStretches; ///< the seconds of a cycle in which the rate is not 0
    RateSchedule distance;
    /// The time for which the window has been open. A host's speed turns it into distance.
    RateSchedule openTime;
    double perMeter = 0;
    std::vector<BurstSchedule> bursts;
    std::int64_t minAlive = 0;
    /// `minAlive` renews all its particles at most once in this many seconds.
    double shortestRefill = 1.0 / 120;
    double deferTimeout = 0; ///< s

    // What tracks have made of the emitter since it was compiled.
    bool isOn = true;
    double rateFactor = 1;
    double distanceFactor = 1;

    EmissionProgram(const Emitter& emitter, const ScheduledTracks& tracks, const Cycle& effectCycle);
    void follow(const Emitter& emitter);

    /// Whether the rate and the distance, if it has either, are not all held at 0 by tracks or by the host.
    bool flowsUnder(double multiplier) const;
    /// The first instant, from `now` on, at which the window is open.
    Instant openFrom(Nanos now) const;
    /// A bound on the requests within any stretch of this many seconds.
    double mostRequestsWithin(double seconds) const;

private:
    double ownRate_ = 0;
    double peakRate_ = 0;
    double peakDistanceRate_ = 0;
};

} // namespace driftless

#pragma once

#include "core/effect/track.h"
#include "core/math/curve.h"

#include <cstdint>
#include <optional>

namespace driftless {

struct Burst {
    double time = 0; ///< s into each cycle
    Range count = 10;
    std::int64_t repeats = 1; ///< firings in all; those past the cycle's end are dropped
    double interval = 0.1;    ///< s
    bool everyCycle = true;   ///< false: only in the first cycle
    bool ownDraws = false;    ///< each firing draws the shared lifetime and start age anew
    std::vector<Track> tracks;

    Annotations annotations;
    bool operator==(const Burst&) const = default;
};

enum class WhenFull { Skip, Defer };

/// When particles are asked for.
struct Emission {
    double rate = 0; ///< 1/s
    Curve rateOverTime;
    double perMeter = 0;          ///< 1/m
    double delay = 0;             ///< s
    std::optional<double> length; ///< s; by default the rest of the cycle
    std::vector<Burst> bursts;
    std::int64_t minAlive = 0;
    WhenFull whenFull = WhenFull::Skip;
    std::optional<std::int64_t> deferLimit; ///< by default the capacity
    double deferTimeout = 1;                ///< s
    bool repeat = true;                     ///< false: only in the first cycle

    Annotations annotations;
    bool operator==(const Emission&) const = default;
};

/// Curves over the emitter's window that change what a particle is born with.
struct BirthCurves {
    Curve lifetime;                       ///< multiplies
    Curve speed;                          ///< multiplies
    Curve size;                           ///< multiplies
    Curve shapeScale;                     ///< multiplies
    Curve direction = Curve::constant(0); ///< adds degrees
    Curve startAge;                       ///< multiplies

    Annotations annotations;
    bool operator==(const BirthCurves&) const = default;
};

} // namespace driftless

#pragma once

#include "core/effect/track_values.h"
#include "core/math/state_stream.h"

namespace driftless {

struct CyclePlace {
    std::int64_t cycle = 0;
    double seconds = 0; ///< into that cycle
};

template <>
inline constexpr bool isPlainBytes<CyclePlace> = true;

/// The effect's loop. Without one, cycle 0 never ends.
struct Cycle {
    double duration = 1;
    Instant length{nanosPerSecond};
    bool loops = true;
    /// Every cycle repeats the one before to the last bit.
    bool seamless = false;

    Instant timeOf(CyclePlace place) const {
        return place.cycle > 0 && !loops ? Instant{never} : length * place.cycle + place.seconds;
    }

    CyclePlace placeOf(Instant time) const {
        if (!loops)
            return {0, secondsOf(time)};
        auto cycle = static_cast<std::int64_t>(secondsOf(time) / duration);
        if ((length * (cycle + 1)).nanos <= time.nanos)
            ++cycle;
        else if ((length * cycle).nanos > time.nanos)
            --cycle;
        return {cycle, secondsSince(length * cycle, time)};
    }
};

} // namespace driftless

#pragma once

#include "core/math/color.h"
#include "core/math/instant.h"
#include "core/math/transform.h"

namespace driftless {

/// What the host has told a playing effect. Times are on the effect's own clock.
struct HostInputs {
    Transform from;
    Transform to;
    Nanos departure = 0;
    Nanos arrival = 0;
    std::uint32_t jumps = 0;

    double rateMultiplier = 1;
    bool emitting = true;
    Color tint;
    Vec2 wind;

    bool gliding() const { return arrival > departure; }

    Transform transformAt(Instant time) const {
        if (!gliding() || time.nanos >= arrival)
            return to;
        const double share = secondsSince({departure}, time) / secondsOf(arrival - departure);
        return {mix(from.position, to.position, share), mix(from.rotation, to.rotation, share),
                mix(from.scale, to.scale, share), to.flipX, to.flipY};
    }

    Vec2 velocityAt(Instant time) const {
        return gliding() && time.nanos >= departure
                   ? (to.position - from.position) / secondsOf(arrival - departure)
                   : Vec2{};
    }
};

} // namespace driftless

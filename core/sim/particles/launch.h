#pragma once

#include "core/sim/emission/request_sources.h"
#include "core/sim/program/emitter_program.h"

namespace driftless {

/// Each thing that a particle draws has a channel of its own, so that editing one leaves the others alone.
/// Saved effects depend on these numbers: add new ones at the end.
enum class Channel : std::uint64_t {
    Lifetime,
    Speed,
    Direction,
    Drag,
    Shape,
    Look,
    Radial,
    Tangential,
    OrbitSpeed,
    OrbitRadius,
    Steering,
    AddedX,
    AddedY,
    Mass,
    Radius,
    StartAge,
    RotationOffset,
    Arc,
    PathStart
};

constexpr RandomKey channelKey(RandomKey key, Channel channel) {
    return subkey(key, static_cast<std::uint64_t>(channel));
}

constexpr double drawn(Range range, RandomKey key, Channel channel) {
    return range.varies() ? range.at(uniform(key, static_cast<std::uint64_t>(channel))) : range.min;
}

constexpr std::uint32_t lookKeyOf(RandomKey key) {
    return static_cast<std::uint32_t>(channelKey(key, Channel::Look));
}

/// A particle at age 0, in the space that it lives in.
struct ParticleLaunch {
    Instant time; ///< when it appears
    RandomKey key = 0;
    double lifetime = 0;
    Phase2 state;
    Vec2 origin; ///< where the emitter was
    double drag = 0;
    double steeringAngle = 0; ///< degrees, where the curve is 1
    double spriteScale = 1;   ///< not below 0
    double spriteTurn = 0;    ///< radians
    std::uint32_t strand = 0;
    Rgba8 tint = ~0U;
    // A ribbon must not show what each particle drew by chance. These are the seconds by which its start age
    // lies above the least, and its lifetime below the longest.
    float extraAge = 0;
    float missingLife = 0;
    double startAge = 0; ///< s, at `time`; negative while it waits for a wipe

    /// When it was, or would have been, at age 0.
    Instant birth() const { return startAge != 0 ? time + -startAge : time; }
    /// A lifetime that ends as it appears, and never before that by rounding.
    double lifetimeIfEndedAtOnce() const { return std::max(startAge, 0.0) + 1e-12; }
};

/// The poses that the particles of a batch keep. Children have their parent's, so that they meet the same
/// floor.
inline PoseChain posesOf(const EmitterProgram& program, const HostInputs& host, const Batch& batch) {
    if (!batch.heritage || program.isLocal || program.makesBodies())
        return program.posesAt(host, batch.time);
    const Heritage& heritage = *batch.heritage;
    return {heritage.poses.instance,
            heritage.group == program.group.index ? heritage.poses.group : program.group.pose};
}

/// The `index`th particle of a batch.
ParticleLaunch launchOf(const EmitterProgram& program, const HostInputs& host, const Batch& batch,
                        std::int64_t index);

} // namespace driftless

#pragma once

#include "core/effect/placement.h"
#include "core/motion/contract.h"
#include "core/motion/life_curve.h"

// A particle lives in its emitter's coordinates, so that placing an effect changes no bit of its motion. What
// lies in another space is brought into those coordinates when the particle meets it.

namespace driftless {

/// A straight move, between two times.
struct GlideTime {
    Nanos departure = 0;
    Nanos arrival = 0;

    bool isOn() const { return arrival > departure; }
    double seconds() const { return secondsOf(arrival - departure); }
    void transfer(StateStream& stream) {
        stream.count(departure, never);
        stream.count(arrival, never);
    }
    bool operator==(const GlideTime&) const = default;
};

/// One particle's present, on its motion clock.
struct ParticleTime {
    Instant now;
    const LifeCurve* clock = nullptr;
    Instant birth;
    double lifetime = 0;

    struct Progress {
        double elapsed = 0; ///< s of the glide
        double pace = 0;    ///< s of the glide in a second of the motion clock
    };

    /// Contacts are exact only with surfaces that move evenly on the motion clock. So a particle with a speed
    /// over life sees a glide run evenly on that clock, between the same two ends.
    Progress progressOf(const GlideTime& glide) const;
};

/// The two steps from an item's coordinates to the world.
struct PoseChain {
    Pose instance;
    Pose group; ///< into the effect's coordinates

    Pose toWorld(Placement placement) const {
        return group == Pose{} ? placed(instance, placement) : placed(instance, placement) * group;
    }
    bool operator==(const PoseChain&) const = default;
};

template <>
inline constexpr bool isPlainBytes<PoseChain> = true;

/// Where the emitter's coordinates lie.
struct ParticleSpace {
    Placement placement = Placement::Carried;
    bool isGrouped = false;
    PoseChain poses;
    Vec2 offset; ///< of an emitter in local space, along its path
    /// Local space moves. It keeps its turn and its size over the glide, and heads for these.
    GlideTime glide;
    PoseChain nextPoses;
    Vec2 nextOffset;

    /// Whether the effect's items of this placement are in the particles' own coordinates.
    bool isThatOf(Placement other) const { return other == placement && !isGrouped; }
    void transfer(StateStream& stream) { stream(poses, offset, glide, nextPoses, nextOffset); }
    bool operator==(const ParticleSpace&) const = default;
};

/// Another placement's space, as a particle sees it.
struct SpaceView {
    Pose toParticle;
    Vec2 drift; ///< its velocity, on the motion clock
};

SpaceView viewOf(Placement other, const ParticleSpace& space, const ParticleTime& time);

} // namespace driftless

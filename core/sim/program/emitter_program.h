#pragma once

#include "core/sim/emission/emission_program.h"
#include "core/sim/emission/ribbon_breaks.h"
#include "core/sim/emission/shape_sampler.h"
#include "core/sim/look/look_program.h"
#include "core/sim/program/birth_program.h"
#include "core/sim/program/host_inputs.h"
#include "core/sim/program/motion_program.h"
#include "core/sim/program/track_program.h"

namespace driftless {

struct ChildLink {
    const Child& child;
    std::size_t target = 0;
    /// Tells this link's children from those of the parent's other links, whatever their order.
    std::uint64_t salt = 0;
};

/// An emitter's tracks, by `ReadTime`.
using EmitterTracks = std::array<TrackProgram, static_cast<std::size_t>(ReadTime::Drawing) + 1>;

/// What is worked out about an emitter before its driven properties are widened.
struct EmitterDraft {
    ScheduledTracks scheduled;
    EmitterTracks tracks;
    Vec2 position;
    double usualSize = 0;
    bool keepsDraws = false;
};

/// An emitter's values, resolved for playing and split by when they are read. A simulation reads nothing else
/// of the emitter. What is simulated at all goes by the widest values, and never changes.
struct EmitterProgram {
    std::int32_t index = 0;
    bool enabled = false;
    bool isLocal = false;
    Placement placement = Placement::Carried;
    std::int64_t seed = 0;
    const ResolvedGroup& group;
    /// Of the emitter in its moving group, in its own coordinates, at the birth that was last followed.
    Vec2 groupVelocity;

    EmissionProgram emission;
    BirthProgram birth;
    ShapeSampler shape;
    MotionProgram motion; ///< has no forces if the emitter makes bodies
    LookProgram drawing;
    std::size_t capacity = 0;
    std::size_t deferLimit = 0;
    double longestLife = 0; ///< s
    double runOut = 0;      ///< s for which a trail can show after its particle's death
    RibbonBreaks ribbonBreaks;

    std::vector<ChildLink> links;
    bool hasFlightLinks = false;
    /// How many triggers its parents can send it in one nanosecond.
    std::size_t triggerCapacity = 0;

    /// m: what a parent's size is compared with, for children that inherit it.
    double usualSize = 0;
    bool passesOnLook = false;
    /// Whether its particles start with a share of the host's velocity. Bodies that are carried along do not.
    bool leavesHostBehind = false;

    /// It keeps the references.
    EmitterProgram(const Effect& effect, const Emitter& emitter, const GroupTree& groups, EmitterDraft draft,
                   const Cycle& cycle, const TickGrid& ticks, const std::vector<TextureSource>& textures);

    bool makesBodies() const { return birth.body != nullptr; }
    /// Where an emitter in local space has taken its particles' coordinates.
    PathPoint offsetAt(CyclePlace place, JumpSide side = JumpSide::After) const;
    bool offsetChanges() const {
        return !emission.path.empty() || !tracksOf(ReadTime::Drawing).empty() || group.moves;
    }
    PoseChain posesAt(const HostInputs& host, Instant time) const { return {host.poseAt(time), group.pose}; }
    /// Of the instance, in the emitter's coordinates.
    Vec2 hostVelocityAt(const HostInputs& host, Instant time) const {
        return host.glide.isOn() ? group.pose.inverseVector(host.velocityAt(time, placement)) : Vec2{};
    }
    Vec2 restPosition() const { return restPosition_; }
    const Motion& targets() const { return emitter_.motion; }

    const TrackProgram& tracksOf(ReadTime read) const { return tracks_[static_cast<std::size_t>(read)]; }
    /// Brings one part up to date, and returns whether it has changed. Only a simulation's own copy may.
    bool follow(ReadTime read, const TrackInputs& inputs, bool fieldsChanged = false);

private:
    const Effect& effect_;
    const Emitter& emitter_;
    const GroupTree& groups_;
    EmitterTracks tracks_;
    Vec2 restPosition_;
};

} // namespace driftless

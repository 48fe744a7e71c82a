#pragma once

#include "core/effect/effect.h"
#include "core/effect/message.h"
#include "core/math/tick_grid.h"
#include "core/motion/aiming.h"
#include "core/motion/motion_offset.h"
#include "core/motion/tick_kernel.h"
#include "core/motion/wind_zone.h"
#include "core/sim/emission/cycle.h"
#include "core/sim/program/group_tree.h"

namespace driftless {

/// A wind zone that is sampled on ticks, since it has tracks or lies in another space than the particles.
struct SampledZone {
    Pose pose;
    WindZone zone;
};

/// The force fields of one placement that are sampled on ticks.
struct FieldGroup {
    std::vector<PointForce> pointForces;
    std::vector<NoiseWave> waves;
    std::vector<SampledZone> zones;
    std::vector<Sink> sinks;
};

/// The values that are read while a particle moves, with the force fields that act on its emitter. Ranges are
/// drawn from the particle's key whenever they are needed.
struct MotionProgram {
    Placement placement = Placement::Carried;
    bool isLocal = false;
    bool isGrouped = false; ///< its group moves it, turns it or scales it
    bool isDriven = false;  ///< tracks change these values
    UniformForces uniform;
    Range drag;
    Collision collision;
    WindGrid zones;

    bool onTicks = false;
    TickGrid ticks;
    Cycle cycle;
    double quadraticDrag = 0;
    double topSpeed = endless;
    double bodyPull = 0;
    bool pushesFromOrigin = false; ///< by a radial or a tangential acceleration
    bool isPulled = false;
    Placement bodyPlacement = Placement::Carried;
    std::array<FieldGroup, placementCount> fields;
    bool samplesElsewhere = false; ///< some fields or bodies lie in another space than the particles
    bool hasSinks = false;

    /// The speed over life, if there is one and the motion runs on its integral.
    std::optional<LifeCurve> clock;
    std::optional<MotionOffset> offset;
    bool offsetIsForce = false;
    std::optional<ArrivalBlend> arrival;
    bool gathers = false;
    std::optional<Vec2> beamEnd;
    std::optional<PathBlend> path;

    /// Names for all that moves the particles besides drag and the uniform forces.
    std::vector<Text> influences;

    bool collides() const { return collision.response != CollisionResponse::None; }
    /// Whether trajectories end at surfaces or borders.
    bool hasContacts() const { return collides() || !zones.empty() || hasSinks; }
    /// Whether a particle's anchor changes after its birth, even without a host's inputs.
    bool changesAnchors() const { return onTicks || hasContacts() || isDriven; }
    bool addsOffset() const { return offset && !offsetIsForce; }
    bool aims() const { return arrival || beamEnd || path; }

    /// Takes in what tracks have changed, without allocating. A field that follows a point of the host's is
    /// put into the world, by the pose of the `instance`.
    void follow(const Effect& effect, const Emitter& emitter, const GroupTree& groups, const Pose& instance);
};

/// Driven properties must be at their widest.
MotionProgram motionProgramOf(const Effect& effect, const Emitter& emitter, const GroupTree& groups,
                              const Cycle& cycle = {}, const TickGrid& ticks = TickGrid(),
                              bool isDriven = false);

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "core/effect/message.h"
#include "core/math/tick_grid.h"
#include "core/motion/motion_offset.h"
#include "core/motion/tick_kernel.h"
#include "core/motion/wind_zone.h"
#include "core/sim/emission/cycle.h"

namespace driftless {

/// The values that are read while a particle moves, with the force fields that act on its emitter. Ranges are
/// drawn from the particle's key whenever they are needed.
struct MotionProgram {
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
    std::vector<PointForce> pointForces;
    std::vector<NoiseWave> waves;

    /// The speed over life, if there is one and the motion runs on its integral.
    std::optional<LifeCurve> clock;
    std::optional<MotionOffset> offset;
    bool offsetIsForce = false;
    Range orbitSpeed;
    Range addedX;
    Range addedY;

    /// Names for all that moves the particles besides drag and the uniform forces.
    std::vector<Text> influences;

    bool collides() const { return collision.response != CollisionResponse::None; }
    /// Whether trajectories end at surfaces or borders.
    bool hasContacts() const { return collides() || !zones.empty(); }
    /// Whether a particle's anchor changes after its birth, even without a host's inputs.
    bool changesAnchors() const { return onTicks || hasContacts(); }
    bool addsOffset() const { return offset && !offsetIsForce; }
};

MotionProgram motionProgramOf(const Effect& effect, const Emitter& emitter, const Cycle& cycle = {},
                              const TickGrid& ticks = TickGrid());

} // namespace driftless

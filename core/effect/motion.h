#pragma once

#include "core/effect/annotations.h"
#include "core/math/curve.h"
#include "core/math/vec2.h"

#include <optional>

namespace driftless {

/// Turns a particle's launch path about the point that the emitter was at when the particle was born.
struct Orbit {
    Range speed = 90;               ///< degrees/s, counterclockwise
    std::optional<Range> endRadius; ///< m at death, reached at an even pace if there is no drag

    Annotations annotations;
    bool operator==(const Orbit&) const = default;
};

/// Turns the launch velocity by angle x curve(life), or by (heading - launch direction) x curve(life).
struct Steering {
    Range angle = 90; ///< degrees
    Curve curve = Curve::line(0, 1);
    std::optional<Range> heading; ///< degrees; in place of `angle`

    Annotations annotations;
    bool operator==(const Steering&) const = default;
};

/// A velocity on top of the particle's own: for each axis, a drawn speed x curve(life).
struct AddedVelocity {
    Range x = 0; ///< m/s
    Curve xCurve;
    Range y = 0; ///< m/s
    Curve yCurve;

    Annotations annotations;
    bool operator==(const AddedVelocity&) const = default;
};

/// Blends a particle's own flight into a point, which it reaches at the end of its life.
struct Arrival {
    Vec2 target{2, 2}; ///< m
    double start = 0;  ///< the share of its life that it flies freely
    Curve ease{{{0, 0, true}, {1, 1}}};
    Range arc = 0;        ///< how far it swings to the left, as a share of the distance
    bool gathers = false; ///< each goes back to where it was born, in place of the target
    Annotations annotations;

    bool operator==(const Arrival&) const = default;
};

/// Turns and stretches all particles about the emitter, so that those at `end` lie on the target.
struct Beam {
    Vec2 end{2, 0};    ///< m, from the emitter
    Vec2 target{2, 0}; ///< m
    Annotations annotations;

    bool operator==(const Beam&) const = default;
};

/// Adds a point of a curved path to where a particle is.
struct PathFollowing {
    std::string path;
    Range start = 0;                    ///< the share of the path at which a particle begins
    Curve progress = Curve::line(0, 1); ///< the share that it has covered, over its life
    Curve grip;                         ///< multiplies the point, over its life
    Annotations annotations;

    bool operator==(const PathFollowing&) const = default;
};

struct Motion {
    Range speed = 0;       ///< m/s
    double direction = 90; ///< degrees
    double spread = 0;     ///< degrees, the full width of the cone
    bool evenSpread = false;
    Range drag = 0;           ///< 1/s
    Vec2 acceleration;        ///< m/s^2
    Vec2 wind;                ///< m/s
    double quadraticDrag = 0; ///< 1/m
    double inheritVelocity = 0;
    std::optional<double> maxSpeed; ///< m/s
    Curve speedOverLife;
    Range radialAcceleration = 0;     ///< m/s^2, away from the emitter
    Range tangentialAcceleration = 0; ///< m/s^2, counterclockwise about it
    double bodyPull = 0;
    std::optional<Orbit> orbit;
    std::optional<Steering> steering;
    std::optional<AddedVelocity> addedVelocity;
    std::optional<Arrival> arrival;
    std::optional<Beam> beam;
    std::optional<PathFollowing> follow;

    Annotations annotations;
    bool operator==(const Motion&) const = default;
};

enum class CollisionResponse { None, Bounce, Stick, Die };

struct Collision {
    CollisionResponse response = CollisionResponse::None;
    double restitution = 0.5;
    double friction = 0;
    double radius = 0;       ///< m
    double restSpeed = 0.01; ///< m/s

    Annotations annotations;
    bool operator==(const Collision&) const = default;
};

} // namespace driftless

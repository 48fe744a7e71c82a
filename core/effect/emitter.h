#pragma once

#include "core/effect/composition.h"
#include "core/effect/emission.h"
#include "core/effect/item_id.h"
#include "core/effect/look.h"
#include "core/effect/motion.h"
#include "core/effect/placement.h"
#include "core/effect/shape.h"

namespace driftless {

struct PathKey {
    double time = 0; ///< s into each cycle
    Vec2 position;   ///< m

    bool operator==(const PathKey&) const = default;
};

enum class Space { World, Local };
enum class ChildTrigger { Birth, Death, Collision, Merge, Split, Flight, Arrival };

struct Child {
    ChildTrigger on = ChildTrigger::Death;
    std::string emitter;
    std::int64_t count = 1;
    double inheritVelocity = 0;
    double rate = 20; ///< 1/s: how often a flight triggers
    bool inheritDirection = false;
    bool inheritColor = false;
    bool inheritSize = false;
    bool inheritSpin = false;
    bool alignToSurface = false;
    std::vector<Track> tracks;

    Annotations annotations;
    bool operator==(const Child&) const = default;
};

/// Makes an emitter's particles bodies of the gravity system.
struct BodyEmission {
    Range mass = 1;      ///< kg
    Range radius = 0;    ///< m
    Vec2 velocity;       ///< m/s, added to every body
    double rotation = 0; ///< degrees/s, of the shape as a whole
    /// The share of the speed of a circular orbit about the emitter that is added; negative is clockwise.
    double circularOrbit = 0;

    Annotations annotations;
    bool operator==(const BodyEmission&) const = default;
};

struct Emitter {
    std::string name;
    bool enabled = true;
    std::int64_t seed = 0;
    std::int64_t capacity = 1000;
    Vec2 position; ///< m
    Space space = Space::World;
    Placement placement = Placement::Carried;
    Range lifetime = 1;          ///< s, or `endless`
    bool sharedLifetime = false; ///< drawn once for each cycle
    Range startAge = 0;          ///< s of life and flight that a particle has behind it when it appears
    bool sharedStartAge = false; ///< drawn once for each cycle
    std::vector<PathKey> path;
    Emission emission;
    Shape shape;
    Motion motion;
    Look look;
    std::optional<BirthCurves> birthCurves;
    Collision collision;
    std::vector<Child> children;
    std::optional<BodyEmission> body;
    std::optional<Ride> ride;
    std::string group;
    std::vector<Track> tracks;

    Identity identity;
    Annotations annotations;
    bool operator==(const Emitter&) const = default;
};

} // namespace driftless

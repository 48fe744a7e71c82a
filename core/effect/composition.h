#pragma once

#include "core/effect/item_id.h"
#include "core/effect/track.h"
#include "core/math/curve.h"
#include "core/math/recolor.h"

// What puts the items of an effect together: groups, shared paths and variants.

namespace driftless {

struct Recoloring {
    double hue = 0; ///< degrees
    double saturation = 1;
    double brightness = 1;
    Annotations annotations;

    Recolor values() const { return {hue, saturation, brightness}; }
    bool operator==(const Recoloring&) const = default;
};

/// Places, delays and recolors the emitters, colliders, fields and groups that name it, as a game places an
/// effect.
struct Group {
    std::string name;
    bool enabled = true;
    std::string group;   ///< the one that it lies in
    Vec2 position;       ///< m
    double rotation = 0; ///< degrees
    double scale = 1;
    bool flipX = false;
    bool flipY = false;
    double timeOffset = 0; ///< s
    double speed = 1;
    Recoloring recolor;
    std::vector<Track> tracks;
    Identity identity;
    Annotations annotations;

    Transform transform() const { return {position, rotation, scale, flipX, flipY}; }
    bool operator==(const Group&) const = default;
};

/// A point that a Bézier path goes through. Its handles are relative to it, in meters.
struct PathNode {
    Vec2 point;
    Vec2 in;
    Vec2 out;
    Annotations annotations;

    bool operator==(const PathNode&) const = default;
};

enum class CurvedPathType { Bezier, Circle };

/// Whatever uses it takes its points as relative to the emitter's position.
struct CurvedPath {
    CurvedPathType type = CurvedPathType::Bezier;
    std::string name;
    std::vector<PathNode> nodes;
    bool closed = false;
    bool evenSpeed = true; ///< otherwise the way from each node to the next takes equally long
    Vec2 center;           ///< m
    double radius = 1;     ///< m
    double heightRatio = 1;
    double arcStart = 0;   ///< degrees
    double arcSweep = 360; ///< degrees, counterclockwise
    Identity identity;
    Annotations annotations;

    bool operator==(const CurvedPath&) const = default;
};

/// Moves an emitter along a path.
struct Ride {
    std::string path;
    double delay = 0;             ///< s
    std::optional<double> length; ///< s; by default the rest of the cycle
    double start = 0;             ///< the share of the path at which it begins
    double laps = 1;              ///< negative goes backward
    Curve ease = Curve::line(0, 1);
    bool aims = false; ///< turns the launch direction with the path
    Annotations annotations;

    bool operator==(const Ride&) const = default;
};

struct VariantValue {
    std::string parameter;
    Numbers value;
    Annotations annotations;

    bool operator==(const VariantValue&) const = default;
};

/// Other defaults for some parameters, and a recoloring on top of the effect's own.
struct Variant {
    std::string name;
    std::vector<VariantValue> values;
    Recoloring recolor;
    Annotations annotations;

    bool operator==(const Variant&) const = default;
};

} // namespace driftless

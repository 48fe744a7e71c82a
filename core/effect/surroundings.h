#pragma once

#include "core/effect/item_id.h"
#include "core/effect/placement.h"
#include "core/effect/track.h"

#include <cstdint>
#include <string>
#include <vector>

namespace driftless {

enum class ColliderType { Plane, Segment, Circle, Box, Polygon, Polyline };

/// Lengths are in meters.
struct Collider {
    ColliderType type = ColliderType::Plane;
    std::string name;
    bool enabled = true;
    Vec2 point;
    Vec2 normal{0, 1}; ///< the plane is solid behind it
    Vec2 from{-1, 0};
    Vec2 to{1, 0};
    Vec2 center;
    double radius = 0.5;
    Vec2 min{-0.5, -0.5};
    Vec2 max{0.5, 0.5};
    std::vector<Vec2> points{{-1, -0.5}, {1, -0.5}, {0, 0.5}};
    Vec2 offset; ///< moves the whole collider
    Placement placement = Placement::Carried;
    std::string group;
    std::vector<Track> tracks;

    Identity identity;
    Annotations annotations;
    bool operator==(const Collider&) const = default;
};

enum class ForceFieldType { WindZone, Attractor, Vortex, Noise };
enum class Falloff { None, Linear, InverseSquare };

struct ForceField {
    ForceFieldType type = ForceFieldType::WindZone;
    std::string name;
    bool enabled = true;
    Vec2 min{-1, -1};    ///< m
    Vec2 max{1, 1};      ///< m
    Vec2 wind{2, 0};     ///< m/s
    Vec2 center;         ///< m
    double strength = 5; ///< m/s^2
    Falloff falloff = Falloff::Linear;
    double radius = 2;      ///< m: a linear falloff ends here, an inverse square has halved here
    double wavelength = 1;  ///< m
    double evolution = 0.3; ///< 1/s
    std::int64_t seed = 1;
    std::vector<std::string> emitters; ///< the ones it acts on; all if empty
    double killRadius = 0;             ///< m, about an attractor's center
    Vec2 offset;                       ///< m: moves the whole field
    Placement placement = Placement::Carried;
    std::string group;
    std::vector<Track> tracks;

    Identity identity;
    Annotations annotations;
    bool operator==(const ForceField&) const = default;
};

} // namespace driftless

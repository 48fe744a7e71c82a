#pragma once

#include "core/effect/annotations.h"
#include "core/math/vec2.h"

#include <optional>
#include <string>
#include <vector>

namespace driftless {

enum class ShapeType { Point, Line, Disc, Ring, Rectangle, Polygon, Polyline, Mask, Path };
enum class RadialDistribution { Area, Radius };

/// Holds particles still where they are born, until a front that sweeps over the shape reaches them.
struct Wipe {
    double direction = 0; ///< degrees
    double delay = 0;     ///< s
    double length = 1;    ///< s
    Annotations annotations;

    bool operator==(const Wipe&) const = default;
};

/// The letters of a mask's pixels that have a color, in the order of its palette.
constexpr std::string_view paletteLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Where particles are born, around the emitter's position.
struct Shape {
    ShapeType type = ShapeType::Point;
    Vec2 from{-0.5, 0};     ///< m
    Vec2 to{0.5, 0};        ///< m
    double radius = 0.5;    ///< m
    double thickness = 0;   ///< m, inward from the radius
    double arcStart = 0;    ///< degrees
    double arcSweep = 360;  ///< degrees, counterclockwise
    double heightRatio = 1; ///< makes an ellipse
    RadialDistribution distribution = RadialDistribution::Area;
    Vec2 size{1, 1};                                               ///< m
    std::vector<Vec2> points{{-0.5, -0.3}, {0.5, -0.3}, {0, 0.5}}; ///< m
    /// Rows from top to bottom: '#' is a pixel that emits, '.' one that does not, and a letter one with a
    /// color.
    std::vector<std::string> mask{"#"};
    bool edgeOnly = false;
    bool evenly = false;
    double rotation = 0; ///< degrees
    bool outward = false;
    double outwardTurn = 0; ///< degrees
    double scale = 1;
    std::vector<std::string> palette; ///< as "#rrggbbaa"
    /// What the editor made the mask from. Playing needs neither.
    std::string text;
    std::string font;
    std::string path;
    std::optional<Wipe> wipe;

    Annotations annotations;
    bool operator==(const Shape&) const = default;
};

} // namespace driftless

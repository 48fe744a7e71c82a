#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/godot_scene.h"
#include "core/math/angle.h"

// What the parts of Godot's importer share. All is in pixels, with y down, and in the node's own time.

namespace driftless {

/// The axes of a node: a transform without its position.
struct GodotAxes {
    Vec2 x{1, 0};
    Vec2 y{0, 1};

    Vec2 operator()(Vec2 vector) const { return x * vector.x + y * vector.y; }
    double scale() const { return std::sqrt(std::abs(cross(x, y))); }
    /// -1 if they mirror.
    double sense() const { return cross(x, y) < 0 ? -1 : 1; }
    bool areSquare() const { return std::abs(dot(x, y)) <= 0.01 * length(x) * length(y); }
    bool areEven() const { return areSquare() && std::abs(length(x) - length(y)) <= 0.01 * length(x); }
};

/// A draw from the range, times the curve over a particle's life.
struct GodotParameter {
    Range range;
    Curve curve;

    double at(double draw, double life) const { return range.at(draw) * curve.at(life); }
    bool isZero() const { return range == Range(0) || curve.isConstant(0); }
    bool changes() const { return !isZero() && curve.extremes().varies(); }
    /// The constant that takes a particle as far, if this is an acceleration.
    Range steady() const;
};

/// One particle node.
struct GodotParticles {
    GodotScene& scene;
    Conversion& conversion;
    const GodotObject& node;
    const GodotObject& process; ///< the process material; a CPU node is its own
    double lifetime = 1;        ///< s, of the mean particle
    GodotAxes launchAxes;       ///< turn and stretch the shape and the launch
    GodotAxes flightAxes;       ///< do so to the forces and the sprite: the same, in local coordinates

    bool isOnCpu() const { return &node == &process; }
    bool isVersion3() const { return scene.version() == 3; }
    /// Godot makes a material 2D only while it has the gravity of a new one.
    bool hasNewMaterial() const;
    bool isFlat() const;
    bool flag(const std::string& name) const;
    GodotParameter parameter(const std::string& name, double standard = 0) const;
    /// Of a Curve, a CurveTexture, or one axis of a CurveXYZTexture.
    std::optional<Curve> curve(const std::string& key, char axis = 'x') const;
    /// Of a Gradient or its texture.
    std::optional<Gradient> gradient(const GodotObject& owner, const std::string& key) const;

    void note(const std::string& key, Text text, std::vector<std::string> arguments = {}) const;
    void noteDropped(const std::string& key) const;
};

/// Straight lines that follow a function from 0 to 1, with its corners among `corners`.
Curve curveFollowing(const std::function<double(double)>& function, const Curve& corners = {});

/// The bytes of an Image that is saved within a scene.
std::string godotImageBytes(const GodotObject& data);

void convertGodotShape(const GodotParticles& particles, Emitter& emitter);
/// After the shape. Returns the mean speed over life.
Curve convertGodotMotion(const GodotParticles& particles, Emitter& emitter, std::vector<ForceField>& fields);
void convertGodotLook(const GodotParticles& particles, const Curve& speed, Look& look);
/// Sets the texture, its filter and its flipbook. Returns the size of a frame.
Vec2 convertGodotPicture(const GodotParticles& particles, const GodotObject* material, Look& look);

/// The parent, if the node inherits its place and its color.
const GodotObject* godotCanvasParentOf(const GodotObject& node);

} // namespace driftless

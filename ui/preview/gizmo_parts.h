#pragma once

#include "ui/preview/gizmo.h"

namespace driftless {

/// The context in which the names of handles are translated.
class Handles {
    Q_DECLARE_TR_FUNCTIONS(driftless::Handles)
};

// Each fills in a gizmo whose `item` and `selected` are set.
void buildEmitterGizmo(Gizmo& gizmo, const Emitter& emitter, const Measure& measure);
void addShapeHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure);
void addTargetHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure);
void buildColliderGizmo(Gizmo& gizmo, const Collider& collider, const Measure& measure, const Bounds& view);
void buildFieldGizmo(Gizmo& gizmo, const ForceField& field, const Measure& measure, const Bounds& view);
void buildBodyGizmo(Gizmo& gizmo, const ListedBody& body, const Measure& measure);

/// Points along a circle, counterclockwise, in degrees.
std::vector<Vec2> arcPoints(Vec2 center, double radius, double start = 0, double sweep = 360);
/// The corners of a rectangle, counterclockwise from `min`, and `min` again.
std::vector<Vec2> boxPoints(Vec2 min, Vec2 max);

/// Speeds differ by orders of magnitude, so an arrow's length on the screen grows with their logarithm.
struct SpeedArrow {
    double restPixels = 24; ///< the length for a speed of 0

    double lengthFor(double speed, const Measure& measure) const;
    double speedFor(double length, const Measure& measure) const;
};

/// Passes over the points of a line that are too close to the last one kept to get a handle of their own.
class PointThinner {
public:
    explicit PointThinner(const Measure& measure) : room_(6 * measure.metersPerPixel) {}

    bool keeps(Vec2 point);

private:
    double room_;
    std::optional<Vec2> last_;
};

/// Whether a handle for a new point fits between two.
bool hasRoomBetween(Vec2 one, Vec2 other, const Measure& measure);

/// An arrow from `base`, and a handle at its tip that sets the velocity.
void addVelocityArrow(Gizmo& gizmo, Vec2 base, Vec2 velocity, const QString& name, const Measure& measure,
                      std::function<void(Effect&, Vec2 velocity)> set);

/// A handle that is dragged to a point, which is snapped before `set` gets it.
Handle pointHandle(Vec2 position, HandleLook look, const QString& name, const Measure& measure,
                   std::function<void(Effect&, Vec2)> set);

/// A circle's radius, which stays above 0.
Handle radiusHandle(Vec2 center, double radius, const Measure& measure,
                    std::function<void(Effect&, double)> set);

} // namespace driftless

#pragma once

#include "core/gravity/body.h"

namespace driftless {

/// Some bodies, taken as one rigid body.
struct RigidGroup {
    double mass = 0;
    Kinematics center;
    double inertia = 0;         ///< about the center
    double angularMomentum = 0; ///< the same

    void add(double bodyMass, const Kinematics& state) {
        const double share = bodyMass / (mass + bodyMass);
        const Vec2 arm = state.position - center.position;
        inertia += mass * share * lengthSquared(arm);
        angularMomentum += mass * share * cross(arm, state.velocity - center.velocity);
        center = {mix(center.position, state.position, share), mix(center.velocity, state.velocity, share)};
        mass += bodyMass;
    }

    /// The velocity that a turn with this angular momentum has at a place. None if it would not be finite.
    Vec2 turnAt(Vec2 position, double turning) const {
        const Vec2 velocity = perpendicular(position - center.position) * (turning / inertia);
        return isFinite(velocity) ? velocity : Vec2{};
    }
};

} // namespace driftless

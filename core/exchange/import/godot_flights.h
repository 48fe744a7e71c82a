#pragma once

#include "core/exchange/import/godot_particles.h"

// Godot pushes and brakes a particle along its way by a constant amount, which Driftless has no force for. So
// a crowd is stepped by Godot's rule, and a speed over life and an added velocity are fitted to it.

namespace driftless {

/// Godot's rule, in the effect's axes.
struct GodotRule {
    double lifetime = 1;
    double reach = 0; ///< how far from the node a particle typically starts
    Range speed;
    Range direction;
    Vec2 gravity;
    GodotParameter linear;
    GodotParameter radial;
    GodotParameter tangential;
    GodotParameter damping;
    GodotParameter radialVelocity;
    std::optional<Curve> limit;
    // These two are set only to try them out.
    double drag = 0;
    Range orbit; ///< degrees/s

    bool hasCentralForce() const { return !radial.isZero() || !tangential.isZero(); }
    bool launchesOutward() const {
        const Range outward = radialVelocity.steady();
        return std::abs(outward.min) + std::abs(outward.max) > std::abs(speed.min) + std::abs(speed.max);
    }
};

/// Changes a motion that has the rule's launch and forces, so that it brakes and pushes about as the rule
/// does.
void fitGodotFlights(const GodotRule& rule, Motion& motion);
Curve meanGodotSpeed(const GodotRule& rule);
/// How far from the node particles die.
Range godotEndRadii(const GodotRule& rule);

} // namespace driftless

#pragma once

#include "core/effect/gravity.h"
#include "core/gravity/event_log.h"

#include <array>

// What happens to two bodies that touch, as functions of the two alone.

namespace driftless {

/// The second body as the first one sees it.
struct RelativeMotion {
    RelativeMotion(const Kinematics& a, const Kinematics& b)
        : offset(b.position - a.position), velocity(b.velocity - a.velocity),
          speedsSquared(lengthSquared(a.velocity) + lengthSquared(b.velocity)) {}

    /// Allows for the rounding of a pair that was placed side by side.
    bool touches(double reach) const { return lengthSquared(offset) <= reach * reach * (1 + 1e-12); }

    /// A closing speed that is mere rounding does not count, or a dead bounce would repeat without end.
    bool approaching() const {
        const double closing = dot(offset, velocity);
        return closing < 0 && closing * closing > 1e-28 * lengthSquared(offset) * speedsSquared;
    }

    Vec2 offset;
    Vec2 velocity;
    double speedsSquared;
};

/// The E that the thresholds are compared with, in J.
double pairEnergy(EnergyMeasure measure, double massA, Vec2 velocityA, double massB, Vec2 velocityB);

/// Nothing happens to a pair that neither merges nor approaches.
std::optional<BodyEventKind> outcomeOf(const Gravity& rules, double energy, bool approaching,
                                       bool mayOnlyBounce);

/// Whether `a` is the one that survives a merge and stays whole in a split.
bool outranks(const Body& a, const Body& b);

Body mergedBody(const Body& survivor, const Body& absorbed);

/// Raises a pair's parting speed along its line of centers by `change`, and returns the kinetic energy that
/// this took.
double pushApart(Body& a, Body& b, double change);

/// The rebound up to which a pair stays together: one whose hop would be too low to matter. `pressing` is the
/// acceleration that closes the gap. Bounces that would die out anyway are cut short sooner than lively ones.
double restingSpeed(double pressing, double touching, double restitution);

/// Two halves, side by side along the unit vector `across`, that fly apart with `energy`, or with as much
/// of it as the speed limit allows.
std::array<Body, 2> fragmentsOf(const Body& whole, Vec2 across, double energy, double speedLimit);

} // namespace driftless

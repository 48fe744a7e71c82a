#pragma once

#include "core/gravity/body.h"

namespace driftless {

/// The conic on which one body moves about another, if nothing else acts.
class Conic {
public:
    /// `attraction` is G times both masses, and `relative` the second body as the first one sees it.
    Conic(double attraction, const Kinematics& relative);

    double distance() const { return distance_; }
    bool approaching() const { return radial_ < 0; }
    double pericenter() const;
    /// These two are infinite unless the pair is bound.
    double apocenter() const;
    double period() const;
    double speedAt(double distance) const;
    /// The least distance that is still to come.
    double closestAhead() const { return binding_ > 0 || approaching() ? pericenter() : distance_; }
    /// A bound on the speeds to come of a body whose velocity is `drift` plus `lever` times the relative one.
    double fastestAhead(Vec2 drift, double lever) const;

    /// Kepler's solution, in universal variables. It costs the same for any number of orbits, and a straight
    /// fall comes back the way it went, as the limit of ever narrower ellipses does.
    Kinematics after(double seconds) const;

private:
    double eccentricity() const;

    double attraction_;
    Kinematics start_;
    double distance_;
    double radial_;  ///< position times velocity
    double binding_; ///< -2 times the energy for each kg of reduced mass
};

} // namespace driftless

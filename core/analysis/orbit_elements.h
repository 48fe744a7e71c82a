#pragma once

#include "core/gravity/body.h"

#include <optional>
#include <span>
#include <vector>

namespace driftless {

/// The orbit that a body would follow about its main attractor if the two were alone from now on.
struct OrbitElements {
    BodyId attractor = 0;
    double semiMajorAxis =
        0; ///< m, of the distance between the two; negative or infinite if they are unbound
    double eccentricity = 0;
    std::optional<double> period; ///< s, if they are bound
    /// The body's own ellipse or hyperbola, about the pair's center of mass where that is now.
    std::vector<Vec2> path;
};

/// The main attractor is the body with the strongest tide, m / r^3, among those that are no lighter and that
/// `body` is bound to: so a moon's is its planet, though the sun pulls harder. Failing that, it is the one
/// that pulls hardest. Nothing if no other body pulls. `bodies` may include `body`.
std::optional<OrbitElements> orbitOf(const Body& body, std::span<const Body> bodies,
                                     double gravitationalConstant);

} // namespace driftless

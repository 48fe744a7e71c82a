#include "core/analysis/orbit_elements.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace driftless {
namespace {

constexpr int conicSteps = 256;

/// A body's motion as seen from another.
struct RelativeOrbit {
    Vec2 position;
    Vec2 velocity;
    double mu; ///< m^3/s^2: G times the two masses' sum

    RelativeOrbit(const Body& body, const Body& center, double gravitationalConstant)
        : position(body.position - center.position), velocity(body.velocity - center.velocity),
          mu(gravitationalConstant * (body.mass + center.mass)) {}

    double specificEnergy() const { return lengthSquared(velocity) / 2 - mu / length(position); }
    /// Points at the periapsis.
    Vec2 eccentricityVector() const {
        return (position * (lengthSquared(velocity) - mu / length(position)) -
                velocity * dot(position, velocity)) /
               mu;
    }
};

const Body* mainAttractorOf(const Body& body, std::span<const Body> bodies, double gravitationalConstant) {
    const Body* best = nullptr;
    std::pair<bool, double> bestClaim;
    for (const Body& other : bodies) {
        const RelativeOrbit orbit(body, other, gravitationalConstant);
        const double distance = length(orbit.position);
        if (other.id == body.id || distance == 0)
            continue;
        const bool holds = other.mass >= body.mass && orbit.specificEnergy() < 0;
        const std::pair claim(holds, other.mass / (distance * distance) / (holds ? distance : 1));
        if (best == nullptr || claim > bestClaim) {
            best = &other;
            bestClaim = claim;
        }
    }
    return best;
}

/// The conic about the origin, with its periapsis on +x. `share` runs from -1 to 1.
Vec2 pointOnConic(const RelativeOrbit& orbit, const OrbitElements& elements, double share) {
    const double e = elements.eccentricity;
    const double sweep = cross(orbit.position, orbit.velocity);
    const double semiLatusRectum = sweep * sweep / orbit.mu;
    if (elements.period) {
        // Even steps of the eccentric anomaly keep the far end of a thin ellipse smooth.
        const double a = elements.semiMajorAxis;
        const double anomaly = share * std::numbers::pi;
        return {a * (std::cos(anomaly) - e), std::sqrt(a * semiLatusRectum) * std::sin(anomaly)};
    }
    // An open path is drawn out to a hundred times the present distance, with most points at its bend.
    const double nearest = semiLatusRectum / (1 + e);
    const double distance = nearest + (100 * length(orbit.position) - nearest) * std::pow(share, 4);
    const double x = (semiLatusRectum - distance) / e;
    return {x, std::copysign(std::sqrt(std::max(0.0, distance * distance - x * x)), share)};
}

} // namespace

std::optional<OrbitElements> orbitOf(const Body& body, std::span<const Body> bodies,
                                     double gravitationalConstant) {
    const Body* attractor = mainAttractorOf(body, bodies, gravitationalConstant);
    if (attractor == nullptr || gravitationalConstant <= 0)
        return std::nullopt;
    const RelativeOrbit orbit(body, *attractor, gravitationalConstant);
    const Vec2 toPeriapsis = orbit.eccentricityVector();
    OrbitElements elements{attractor->id, -orbit.mu / (2 * orbit.specificEnergy()), length(toPeriapsis)};
    if (orbit.specificEnergy() < 0)
        elements.period = 2 * std::numbers::pi * std::sqrt(std::pow(elements.semiMajorAxis, 3) / orbit.mu);

    const double lever = attractor->mass / (attractor->mass + body.mass);
    const Vec2 centerOfMass = body.position - orbit.position * lever;
    const Vec2 axis = (elements.eccentricity > 0 ? toPeriapsis / elements.eccentricity : Vec2{1, 0}) * lever;
    for (int step = 0; step <= conicSteps; ++step) {
        const Vec2 point = pointOnConic(orbit, elements, 2.0 * step / conicSteps - 1);
        elements.path.push_back(centerOfMass + axis * point.x + perpendicular(axis) * point.y);
    }
    return elements;
}

} // namespace driftless

#include "core/gravity/contacts/encounter.h"

namespace driftless {
namespace {

double reducedMass(double a, double b) {
    return a * (b / (a + b));
}

} // namespace

double pairEnergy(EnergyMeasure measure, double massA, Vec2 velocityA, double massB, Vec2 velocityB) {
    if (measure == EnergyMeasure::Relative)
        return 0.5 * reducedMass(massA, massB) * lengthSquared(velocityB - velocityA);
    return 0.5 * massA * lengthSquared(velocityA) + 0.5 * massB * lengthSquared(velocityB);
}

std::optional<BodyEventKind> outcomeOf(const Gravity& rules, double energy, bool approaching,
                                       bool mayOnlyBounce) {
    if (!mayOnlyBounce && energy <= rules.mergeEnergyThreshold())
        return BodyEventKind::Merge;
    if (!approaching)
        return std::nullopt;
    return !mayOnlyBounce && energy >= rules.splitEnergyThreshold() ? BodyEventKind::Split
                                                                    : BodyEventKind::Bounce;
}

bool outranks(const Body& a, const Body& b) {
    return a.mass != b.mass ? a.mass > b.mass : a.id < b.id;
}

Body mergedBody(const Body& survivor, const Body& absorbed) {
    Body merged = survivor;
    merged.mass += absorbed.mass;
    const double share = absorbed.mass / merged.mass;
    merged.position = mix(survivor.position, absorbed.position, share);
    merged.velocity = mix(survivor.velocity, absorbed.velocity, share);
    merged.color = mix(survivor.color, absorbed.color, share);
    merged.radius = length({survivor.radius, absorbed.radius});
    merged.spin += absorbed.spin +
                   survivor.mass * share *
                       cross(absorbed.position - survivor.position, absorbed.velocity - survivor.velocity);
    return merged;
}

double pushApart(Body& a, Body& b, double change) {
    const Vec2 normal = normalizedOr(b.position - a.position, {1, 0});
    const double closingSpeed = dot(a.velocity - b.velocity, normal);
    a.velocity -= normal * change * (b.mass / (a.mass + b.mass));
    b.velocity += normal * change * (a.mass / (a.mass + b.mass));
    return reducedMass(a.mass, b.mass) * change * (closingSpeed - change / 2);
}

double restingSpeed(double pressing, double touching, double restitution) {
    const double height = touching * (1e-6 + 4e-3 * (1 - restitution * restitution));
    return std::sqrt(2 * pressing * height);
}

std::array<Body, 2> fragmentsOf(const Body& whole, Vec2 across, double energy, double speedLimit) {
    // The half that is kicked the way the body already goes reaches the limit first.
    const double sideways = std::abs(dot(whole.velocity, across));
    const double headroom = std::max(0.0, speedLimit * speedLimit - lengthSquared(whole.velocity));
    const double fastestKick = std::max(0.0, std::sqrt(sideways * sideways + headroom) - sideways);
    const double kick = std::min(fastestKick, std::sqrt(2 * energy / whole.mass));

    std::array<Body, 2> halves{whole, whole};
    for (std::size_t side = 0; side < halves.size(); ++side) {
        Body& half = halves[side];
        const Vec2 outward = side == 0 ? across : -across;
        half.mass /= 2;
        half.spin /= 2;
        half.radius *= std::sqrt(0.5);
        half.position += outward * half.radius;
        half.velocity += outward * kick;
        half.origin.key = subkey(whole.origin.key, side);
    }
    return halves;
}

} // namespace driftless

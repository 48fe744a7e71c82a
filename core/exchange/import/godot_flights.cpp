#include "core/exchange/import/godot_flights.h"

namespace driftless {
namespace {

constexpr std::size_t godotCrowdSize = 96;
constexpr std::size_t godotFlightSteps = 128;

struct GodotFlight {
    Vec2 heading;     ///< of the launch that Driftless gives it
    double speed = 0; ///< of that launch
    std::array<Vec2, godotFlightSteps> velocities;
    double distance = 0;
    double endRadius = 0;
};

GodotFlight flyByGodotRule(const GodotRule& rule, std::size_t index) {
    // Multiples of unrelated square roots spread the crowd evenly over all its draws.
    const auto draw = [&](double prime) {
        const double turns = static_cast<double>(index + 1) * std::sqrt(prime);
        return turns - std::floor(turns);
    };
    const double step = rule.lifetime / godotFlightSteps;
    const Vec2 side = directionOf(360 * draw(2));
    const Vec2 aim = directionOf(rule.direction.at(draw(3)));
    GodotFlight flight = rule.launchesOutward() ? GodotFlight{side, rule.radialVelocity.range.at(draw(7))}
                                                : GodotFlight{aim, rule.speed.at(draw(5))};
    const Vec2 turn = directionOf(rule.orbit.at(draw(23)) * step);
    Vec2 position = side * rule.reach;
    Vec2 velocity = aim * rule.speed.at(draw(5));
    for (std::size_t count = 0; count < godotFlightSteps; ++count) {
        const double life = (static_cast<double>(count) + 0.5) / godotFlightSteps;
        const Vec2 before = velocity;
        const Vec2 outward = normalizedOr(position, {});
        velocity += (rule.gravity + outward * rule.radial.at(draw(11), life) +
                     perpendicular(outward) * rule.tangential.at(draw(13), life)) *
                    step;
        const double change = rule.linear.at(draw(17), life) - std::max(0.0, rule.damping.at(draw(19), life));
        velocity += normalizedOr(velocity, {}) * std::max(change * step, -length(velocity));
        velocity = velocity / (1 + rule.drag * step);

        const double away = std::max(rule.radialVelocity.at(draw(7), life), -length(position) / step);
        Vec2 moving = mix(before, velocity, 0.5) + normalizedOr(position, flight.heading) * away;
        if (rule.limit)
            moving = normalizedOr(moving, {}) * std::min(length(moving), std::abs(rule.limit->at(life)));
        position = rotated(position, turn) + moving * step;
        flight.velocities[count] = moving;
        flight.distance += length(moving) * step;
    }
    flight.endRadius = length(position);
    return flight;
}

class GodotCrowd {
public:
    explicit GodotCrowd(const GodotRule& rule) {
        for (std::size_t index = 0; index < godotCrowdSize; ++index)
            flights_.push_back(flyByGodotRule(rule, index));
    }

    template <typename Measure>
    auto mean(Measure measure) const {
        decltype(measure(flights_[0])) sum{};
        for (const GodotFlight& flight : flights_)
            sum += measure(flight);
        return sum / static_cast<double>(godotCrowdSize);
    }

    static Curve overLife(const std::function<double(std::size_t step)>& measure) {
        Curve steps{{}};
        for (std::size_t step = 0; step < godotFlightSteps; ++step)
            steps.keys.push_back({(static_cast<double>(step) + 0.5) / godotFlightSteps, measure(step)});
        // The ends lie half a step beyond the samples, on the same line.
        const auto beyond = [&](std::size_t end, std::size_t next) {
            return mix(steps.keys[end].value, steps.keys[next].value, -0.5);
        };
        steps.keys.back() = {1, beyond(godotFlightSteps - 1, godotFlightSteps - 2)};
        steps.keys.front() = {0, beyond(0, 1)};
        return curveFollowing([&](double life) { return steps.at(life); });
    }

    /// Without gravity each flies straight. The launch speeds are spread as the distances are, late in life.
    void fitStraightFlights(Motion& motion) const {
        const auto along = [](const GodotFlight& flight, std::size_t step) {
            return dot(flight.velocities[step], flight.heading) * (flight.speed < 0 ? -1 : 1);
        };
        const double launch = mean([](const GodotFlight& flight) { return std::abs(flight.speed); });
        if (launch == 0)
            return;
        motion.speedOverLife = overLife([&](std::size_t step) {
            return mean([&](const GodotFlight& flight) { return along(flight, step); }) / launch;
        });
        const auto covered = [&](const GodotFlight& flight) {
            double sum = 0;
            for (std::size_t step = 0; step < godotFlightSteps * 3 / 4; ++step)
                sum += along(flight, step);
            return sum;
        };
        const double usual = mean(covered);
        if (usual <= 0 || motion.speed.min * motion.speed.max < 0)
            return;
        const double variance = mean([&](const GodotFlight& flight) {
            return (covered(flight) / usual - 1) * (covered(flight) / usual - 1);
        });
        const double share = variance < 1e-12 ? 0 : std::min(1.0, std::sqrt(3 * variance));
        motion.speed = scaledRange({1 - share, 1 + share}, motion.speed.at(0.5));
    }

    /// By least squares: at each age, a share of the launch plus one velocity for all.
    void fitFallingFlights(Motion& motion) const {
        const Vec2 launch = mean([](const GodotFlight& flight) { return flight.heading * flight.speed; });
        const auto lead = [&](const GodotFlight& flight) { return flight.heading * flight.speed - launch; };
        // Launches that are all alike keep their speed.
        constexpr double prior = 1e-6;
        const double variance = mean([&](const GodotFlight& flight) { return lengthSquared(lead(flight)); });
        const auto share = [&](std::size_t step) {
            const double covariance =
                mean([&](const GodotFlight& flight) { return dot(lead(flight), flight.velocities[step]); });
            return std::max(0.0, (covariance + prior) / (variance + prior));
        };
        const auto added = [&](double Vec2::*axis) {
            return lifeValueOf(1, overLife([&](std::size_t step) {
                                   const Vec2 velocity = mean(
                                       [&](const GodotFlight& flight) { return flight.velocities[step]; });
                                   return (velocity - launch * share(step)).*axis;
                               }));
        };
        const LifeValue x = added(&Vec2::x);
        const LifeValue y = added(&Vec2::y);
        motion.speedOverLife = overLife(share);
        motion.addedVelocity = {x.start, x.curve, y.start, y.curve};
        motion.acceleration = {};
    }

    double distance() const {
        return mean([](const GodotFlight& flight) { return flight.distance; });
    }

    /// The even range with the same mean and variance.
    Range endRadii() const {
        const double usual = mean([](const GodotFlight& flight) { return flight.endRadius; });
        const double half = std::sqrt(3 * mean([&](const GodotFlight& flight) {
                                          return (flight.endRadius - usual) * (flight.endRadius - usual);
                                      }));
        return {std::max(0.0, usual - half), usual + half};
    }

private:
    std::vector<GodotFlight> flights_;
};

/// A speed over life would slow the central forces too. So a push along the way is a radial one, and braking
/// is the drag that lets particles fly as far.
void fitCentralGodotFlights(GodotRule rule, double distance, Motion& motion) {
    const double net = rule.linear.steady().at(0.5) - rule.damping.steady().at(0.5);
    const double push = std::max(0.0, net) * (motion.radialAcceleration.at(0.5) < 0 ? -1 : 1);
    motion.radialAcceleration = {motion.radialAcceleration.min + push, motion.radialAcceleration.max + push};
    if (net >= 0)
        return;
    rule.linear = rule.damping = {};
    Range drags{0, 32 / rule.lifetime};
    for (int halving = 0; halving < 10; ++halving) {
        rule.drag = drags.at(0.5);
        (GodotCrowd(rule).distance() > distance ? drags.min : drags.max) = rule.drag;
    }
    motion.drag = drags.at(0.5);
}

} // namespace

void fitGodotFlights(const GodotRule& rule, Motion& motion) {
    const GodotCrowd crowd(rule);
    if (rule.hasCentralForce())
        fitCentralGodotFlights(rule, crowd.distance(), motion);
    else if (rule.gravity == Vec2())
        crowd.fitStraightFlights(motion);
    else
        crowd.fitFallingFlights(motion);
    for (CurveKey& key : motion.speedOverLife.keys)
        key.value = std::max(0.0, key.value);
}

Curve meanGodotSpeed(const GodotRule& rule) {
    const GodotCrowd crowd(rule);
    return GodotCrowd::overLife([&](std::size_t step) {
        return crowd.mean([&](const GodotFlight& flight) { return length(flight.velocities[step]); });
    });
}

Range godotEndRadii(const GodotRule& rule) {
    return GodotCrowd(rule).endRadii();
}

} // namespace driftless

#pragma once

#include "core/effect/gravity.h"
#include "core/gravity/forces/force_solver.h"
#include "core/math/random.h"

#include <numbers>
#include <vector>

// The scenes that the gravity tests and benchmarks share. G is 1.

namespace driftless {

inline Vec2 randomDirection(RandomKey key, std::uint64_t channel) {
    const double angle = 2 * std::numbers::pi * uniform(key, channel);
    return {std::cos(angle), std::sin(angle)};
}

/// Equal masses, 1 kg in all, spread evenly over a disc of radius 1 that turns at 1 rad/s.
inline std::vector<ListedBody> uniformDisc(std::size_t count, double bodyRadius = 0) {
    std::vector<ListedBody> bodies;
    for (std::size_t index = 0; index < count; ++index) {
        const RandomKey key = subkey(1, index);
        const Vec2 position = randomDirection(key, 0) * std::sqrt(uniform(key, 1));
        bodies.push_back({position, perpendicular(position), 1 / static_cast<double>(count), bodyRadius});
    }
    return bodies;
}

/// Twenty clumps of very different widths, each dense in the middle, with masses over two decades.
inline std::vector<ListedBody> clusteredDisc(std::size_t count) {
    std::vector<ListedBody> bodies;
    for (std::size_t index = 0; index < count; ++index) {
        const RandomKey key = subkey(2, index);
        const RandomKey clump = subkey(3, index % 20);
        const Vec2 center = randomDirection(clump, 0) * std::sqrt(uniform(clump, 1));
        const double width = 0.1 * std::pow(0.01, uniform(clump, 2));
        const double distance = width * std::sqrt(1 / (1 - uniform(key, 1)) - 1);
        const double mass = std::pow(100, uniform(key, 2)) / (20 * static_cast<double>(count));
        bodies.push_back({center + randomDirection(key, 0) * distance, {}, mass});
    }
    return bodies;
}

/// A light disc around one body that holds nearly all of the mass.
inline std::vector<ListedBody> discAroundStar(std::size_t count) {
    std::vector<ListedBody> bodies = uniformDisc(count);
    bodies[0] = {{}, {}, 100};
    return bodies;
}

/// Adds far bodies that are too light to pull. They only decide which method and solver serve the others.
inline std::vector<ListedBody> amongOnlookers(std::vector<ListedBody> bodies, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index)
        bodies.push_back({randomDirection(4, index) * (1000 + static_cast<double>(index)), {}, 1e-12});
    return bodies;
}

/// Two point masses at the far end of their orbit, with their center of mass at rest on the origin.
inline std::vector<ListedBody> orbitingPair(double semiMajorAxis, double eccentricity,
                                            double secondMass = 1) {
    const double mass = 1 + secondMass;
    const Vec2 offset{semiMajorAxis * (1 + eccentricity), 0};
    const Vec2 velocity{0, std::sqrt(mass * (1 - eccentricity) / offset.x)};
    return {{offset * (secondMass / mass), velocity * (secondMass / mass), 1},
            {offset / -mass, velocity / -mass, secondMass}};
}

/// Masses of 3, 4 and 5 kg, at rest opposite the sides of those lengths. The energy is -769/60 J.
inline std::vector<ListedBody> pythagoreanProblem() {
    return {{{1, 3}, {}, 3}, {{-2, -1}, {}, 4}, {{1, -1}, {}, 5}};
}

/// The uniform disc with random velocities of up to 1 m/s, which about hold it up.
inline std::vector<ListedBody> warmCloud(std::size_t count, RandomKey seed) {
    std::vector<ListedBody> bodies;
    for (std::size_t index = 0; index < count; ++index) {
        const RandomKey key = subkey(seed, index);
        bodies.push_back({randomDirection(key, 0) * std::sqrt(uniform(key, 1)),
                          randomDirection(key, 2) * std::sqrt(uniform(key, 3)),
                          1 / static_cast<double>(count)});
    }
    return bodies;
}

/// Rings of 1 kg and 0.1 m around one such body: 7, 19, 37, 61 and so on. Neighbors touch at a spacing of 1.
inline std::vector<ListedBody> hexagonalPile(int rings, double spacing = 1.01) {
    std::vector<ListedBody> bodies;
    for (int row = -rings; row <= rings; ++row) {
        for (int column = -rings; column <= rings; ++column) {
            if (std::abs(row + column) <= rings)
                bodies.push_back(
                    {Vec2{column + row / 2.0, row * std::sqrt(0.75)} * (0.2 * spacing), {}, 1, 0.1});
        }
    }
    return bodies;
}

/// 1 kg and 1 g on an orbit with a semi-major axis of 1 m, from the closest point.
struct KeplerOrbit {
    static constexpr double planetMass = 1e-3;
    static constexpr double totalMass = 1 + planetMass;

    static double period() { return 2 * std::numbers::pi / std::sqrt(totalMass); }

    static Gravity gravity(double eccentricity) {
        const Vec2 offset{1 - eccentricity, 0};
        const Vec2 velocity{0, std::sqrt(totalMass * (1 + eccentricity) / (1 - eccentricity))};
        const double share = planetMass / totalMass;
        Gravity made{.systemSpeedLimit = 1e6, .accuracy = GravityAccuracy::Precise};
        made.bodies = std::vector<ListedBody>{{offset * -share, velocity * -share, 1},
                                              {offset * (1 - share), velocity * (1 - share), planetMass}};
        return made;
    }
};

/// Bodies as the solvers take them, with plain sums to compare with.
class PointCloud {
public:
    explicit PointCloud(const std::vector<ListedBody>& bodies) {
        for (const ListedBody& body : bodies) {
            x_.push_back(body.position.x);
            y_.push_back(body.position.y);
            mass_.push_back(body.mass);
        }
    }

    std::size_t size() const { return x_.size(); }
    PointMasses points() const { return {x_.data(), y_.data(), mass_.data(), size()}; }

    std::vector<Vec2> solve(ForceSolver& solver, Executor& executor = serialExecutor()) const {
        std::vector<Vec2> accelerations(size());
        solver.accelerate(points(), accelerations.data(), executor);
        return accelerations;
    }

    Vec2 plainAcceleration(std::size_t index) const {
        Vec2 sum;
        for (std::size_t other = 0; other < size(); ++other) {
            const Vec2 offset = offsetBetween(index, other);
            if (const double distance = length(offset); distance > 0)
                sum += offset * (mass_[other] / (distance * distance * distance));
        }
        return sum;
    }

    double plainBinding() const {
        double sum = 0;
        for (std::size_t index = 0; index < size(); ++index) {
            double row = 0;
            for (std::size_t other = 0; other < index; ++other) {
                if (const double distance = length(offsetBetween(index, other)); distance > 0)
                    row += mass_[other] / distance;
            }
            sum += mass_[index] * row;
        }
        return sum;
    }

    /// The relative errors of about `samples` of the bodies, from the least to the greatest.
    std::vector<double> errorsOf(const std::vector<Vec2>& accelerations, std::size_t samples) const {
        std::vector<double> errors;
        for (std::size_t index = 0; index < size(); index += (size() / samples) | 1) {
            const Vec2 exact = plainAcceleration(index);
            errors.push_back(length(accelerations[index] - exact) / length(exact));
        }
        std::sort(errors.begin(), errors.end());
        return errors;
    }

    /// The net force, as a share of the sum of the forces' sizes.
    double imbalanceOf(const std::vector<Vec2>& accelerations) const {
        Vec2 net;
        double scale = 0;
        for (std::size_t index = 0; index < size(); ++index) {
            net += accelerations[index] * mass_[index];
            scale += length(accelerations[index]) * mass_[index];
        }
        return length(net) / scale;
    }

private:
    Vec2 offsetBetween(std::size_t from, std::size_t to) const {
        return {x_[to] - x_[from], y_[to] - y_[from]};
    }

    std::vector<double> x_, y_, mass_;
};

} // namespace driftless

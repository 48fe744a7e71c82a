#include "core/gravity/integrators/radau_step.h"

#include "core/gravity/forces/pair_law.h"

namespace driftless {
namespace {

/// Up to this many bodies, a plain loop over the pairs is the faster one.
constexpr std::size_t mostForPlainLoop = 12;
constexpr int mostCorrections = 12;
/// A longer step than this many of the last one is no place for its polynomial.
constexpr double farthestExtrapolation = 4;

/// Smallest terms first.
Vec2 weighted(const std::array<Vec2, radau::terms>& series, const radau::Row& weights,
              std::size_t first = 0) {
    Vec2 sum;
#pragma GCC unroll 8
    for (std::size_t k = radau::terms; k > first; --k)
        sum += series[k - 1] * weights[k - 1];
    return sum;
}

/// The polynomial that takes these values at the nodes.
std::array<Vec2, radau::terms> seriesThrough(const std::array<Vec2, radau::terms>& values,
                                             const radau::Basis& basis) {
    std::array<Vec2, radau::terms> series{values[0]};
#pragma GCC unroll 8
    for (std::size_t node = 1; node < radau::terms; ++node) {
        Vec2 unexplained = values[node] - values[0];
#pragma GCC unroll 8
        for (std::size_t k = 1; k < node; ++k)
            unexplained -= series[k] * basis.valuesAtNodes[node][k];
        series[node] = unexplained * basis.inverseOwnValues[node];
    }
    return series;
}

double largestPart(Vec2 vector) {
    return std::max(std::abs(vector.x), std::abs(vector.y));
}

} // namespace

RadauStep::RadauStep(std::size_t capacity)
    : series_(capacity), shifts_(capacity), pulls_(capacity), meanPulls_(capacity) {}

void RadauStep::transfer(StateStream& stream) {
    series_.transfer(stream, [&](Series& series) { stream.array(series.data(), series.size()); });
    if (curved())
        stream(seconds_);
}

void RadauStep::solve(const Dynamics& dynamics, double seconds, const QuickestPair& quickest,
                      std::span<const OverlappingPair> overlaps) {
    BodyStore& bodies = dynamics.bodies;
    if (curved() && seconds <= farthestExtrapolation * seconds_) {
        extrapolate(seconds / seconds_);
    } else {
        series_.clear();
        series_.reach(bodies.size() - 1);
    }
    seconds_ = seconds;
    focus_ = quickest.place;

    for (std::size_t index = 0; index < bodies.size(); ++index)
        shifts_[index][0] = bodies.remainder(index).position;
    evaluate<0, 1>(dynamics);
    weakenOverlaps(dynamics, overlaps, 0, 1);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        series_[index][0] = pulls_[index][0];
        meanPulls_[index] = weighted(series_[index], radau::basis().atEnd.velocity, 1);
    }

    // A round leaves about the square of the step's share of its change, and that error acts for one step.
    const double share = seconds / quickest.seconds;
    const double settled = 1e-18 / (share * share * share);
    double previous = std::numeric_limits<double>::infinity();
    for (int round = 0; round < mostCorrections; ++round) {
        dynamics.executor.throwIfCanceled();
        const double change = correct(dynamics, overlaps);
        if (!std::isfinite(change))
            return clear();
        if (change <= settled || (round > 1 && change >= previous))
            return;
        previous = change;
    }
}

void RadauStep::extrapolate(double ratio) {
    const radau::Basis& basis = radau::basis();
    for (Series& series : series_) {
        Series next{};
        double scale = 1;
#pragma GCC unroll 8
        for (std::size_t n = 1; n < radau::terms; ++n) {
            Vec2 coefficient;
#pragma GCC unroll 8
            for (std::size_t k = n; k < radau::terms; ++k)
                coefficient += series[k] * basis.powersPastEnd[k][n];
            scale *= ratio;
            coefficient = coefficient * scale;
#pragma GCC unroll 8
            for (std::size_t k = 1; k <= n; ++k)
                next[k] += coefficient * basis.fromPowers[n][k];
        }
        series = next;
    }
}

double RadauStep::correct(const Dynamics& dynamics, std::span<const OverlappingPair> overlaps) {
    const radau::Basis& basis = radau::basis();
    BodyStore& bodies = dynamics.bodies;
    // All nodes start from the last round's polynomial, so that none waits for another's square root.
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const Series series = series_[index];
        const Vec2 velocity = bodies.velocity(index);
        const Vec2 remainder = bodies.remainder(index).position;
        const double seconds = seconds_;
#pragma GCC unroll 8
        for (std::size_t node = 1; node < radau::terms; ++node) {
            const Vec2 bend = weighted(series, basis.atNodes[node].position) * (seconds * seconds);
            shifts_[index][node] = velocity * (seconds * basis.nodes[node]) + (bend + remainder);
        }
    }
    evaluate<1, radau::terms>(dynamics);
    weakenOverlaps(dynamics, overlaps, 1, radau::terms);

    double change = 0;
    double scale = std::numeric_limits<double>::min();
    for (std::size_t index = 0; index < series_.size(); ++index) {
        series_[index] = seriesThrough(pulls_[index], basis);
        const Vec2 mean = weighted(series_[index], basis.atEnd.velocity, 1);
        if (!isFinite(mean))
            return std::numeric_limits<double>::infinity();
        change = std::max(change, largestPart(mean - std::exchange(meanPulls_[index], mean)));
        scale = std::max(scale, largestPart(pulls_[index].back()));
    }
    return change / scale;
}

template <std::size_t FirstNode, std::size_t EndNode>
void RadauStep::evaluate(const Dynamics& dynamics) {
    const BodyStore& bodies = dynamics.bodies;
    Forces& forces = dynamics.forces;
    const std::size_t count = bodies.size();
    if (count > mostForPlainLoop) {
        for (std::size_t node = FirstNode; node < EndNode; ++node)
            evaluateWithSolver(dynamics, node);
        return;
    }
    const double constant = forces.constant();
    for (std::size_t a = 0; a < count; ++a) {
        std::fill(pulls_[a].begin() + FirstNode, pulls_[a].begin() + EndNode, Vec2{});
        for (std::size_t b = 0; b < a; ++b) {
            // Taking the two differences apart keeps a close pair's digits, however far from the origin it
            // is.
            const Vec2 apart = bodies.position(b) - bodies.position(a);
            const double massA = bodies.mass[a];
            const double massB = bodies.mass[b];
            for (std::size_t node = FirstNode; node < EndNode; ++node) {
                const Vec2 offset = apart + (shifts_[b][node] - shifts_[a][node]);
                const double squared = lengthSquared(offset);
                if (squared <= leastDistanceSquared)
                    continue;
                const Vec2 pull = offset * (constant / (squared * std::sqrt(squared)));
                pulls_[a][node] += pull * massB;
                pulls_[b][node] -= pull * massA;
            }
        }
    }
}

void RadauStep::evaluateWithSolver(const Dynamics& dynamics, std::size_t node) {
    const BodyStore& bodies = dynamics.bodies;
    Forces& forces = dynamics.forces;
    const std::size_t count = bodies.size();
    for (std::size_t index = 0; index < count; ++index) {
        forces.x[index] = (bodies.x[index] - focus_.x) + shifts_[index][node].x;
        forces.y[index] = (bodies.y[index] - focus_.y) + shifts_[index][node].y;
    }
    const Accelerations pulls = forces.accelerations(
        {forces.x.data(), forces.y.data(), bodies.mass.data(), count}, dynamics.executor);
    for (std::size_t index = 0; index < count; ++index)
        pulls_[index][node] = pulls[index];
}

void RadauStep::weakenOverlaps(const Dynamics& dynamics, std::span<const OverlappingPair> overlaps,
                               std::size_t firstNode, std::size_t endNode) {
    const BodyStore& bodies = dynamics.bodies;
    for (const auto [a, b] : overlaps) {
        const double touching = bodies.radius[a] + bodies.radius[b];
        for (std::size_t node = firstNode; node < endNode; ++node) {
            const Vec2 offset =
                bodies.position(b) - bodies.position(a) + (shifts_[b][node] - shifts_[a][node]);
            const Vec2 change = (offset / (touching * touching * touching) - pullToward(offset, 0)) *
                                dynamics.forces.constant();
            pulls_[a][node] += change * bodies.mass[b];
            pulls_[b][node] -= change * bodies.mass[a];
        }
    }
}

Kinematics RadauStep::change(std::size_t index, Vec2 velocity, double time,
                             const radau::Weights& weights) const {
    if (!curved())
        return {velocity * time, {}};
    return {velocity * time + weighted(series_[index], weights.position) * seconds_ * seconds_,
            weighted(series_[index], weights.velocity) * seconds_};
}

double RadauStep::greatestBend(std::size_t index) const {
    if (!curved())
        return 0;
    // No N[k] exceeds 1 in size, which bounds the acceleration.
    double strongest = 0;
    for (const Vec2 coefficient : series_[index])
        strongest += std::abs(coefficient.x) + std::abs(coefficient.y);
    return strongest * seconds_ * seconds_ / 8;
}

} // namespace driftless

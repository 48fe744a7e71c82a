#include "core/gravity/integrators/radau_step.h"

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

double largestPart(Vec2 vector) {
    return std::max(std::abs(vector.x), std::abs(vector.y));
}

} // namespace

RadauStep::RadauStep(std::size_t capacity)
    : series_(capacity), shifts_(capacity), pulls_(capacity), meanPulls_(capacity) {}

void RadauStep::solve(const Dynamics& dynamics, double seconds, const QuickestPair& quickest) {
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
        shifts_[index] = bodies.remainder(index).position;
    evaluate(dynamics);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        series_[index][0] = pulls_[index];
        meanPulls_[index] = weighted(series_[index], radau::basis().atEnd.velocity, 1);
    }

    // A round leaves about the square of the step's share of its change, and that error acts for one step.
    const double share = seconds / quickest.seconds;
    const double settled = 1e-18 / (share * share * share);
    double previous = std::numeric_limits<double>::infinity();
    for (int round = 0; round < mostCorrections; ++round) {
        const double change = correct(dynamics);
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

double RadauStep::correct(const Dynamics& dynamics) {
    const radau::Basis& basis = radau::basis();
    [&]<std::size_t... Nodes>(std::index_sequence<Nodes...>) {
        (correctAt<Nodes + 1>(dynamics, basis), ...);
    }
    (std::make_index_sequence<radau::terms - 1>());

    double change = 0;
    double scale = std::numeric_limits<double>::min();
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const Vec2 mean = weighted(series_[index], basis.atEnd.velocity, 1);
        if (!isFinite(mean))
            return std::numeric_limits<double>::infinity();
        change = std::max(change, largestPart(mean - std::exchange(meanPulls_[index], mean)));
        scale = std::max(scale, largestPart(pulls_[index]));
    }
    return change / scale;
}

template <std::size_t Node>
void RadauStep::correctAt(const Dynamics& dynamics, const radau::Basis& basis) {
    BodyStore& bodies = dynamics.bodies;
    const double time = seconds_ * basis.nodes[Node];
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const Vec2 bend = weighted(series_[index], basis.atNodes[Node].position) * (seconds_ * seconds_);
        shifts_[index] = bodies.velocity(index) * time + (bend + bodies.remainder(index).position);
    }
    evaluate(dynamics);
    for (std::size_t index = 0; index < series_.size(); ++index) {
        Series& series = series_[index];
        Vec2 explained;
#pragma GCC unroll 8
        for (std::size_t k = Node - 1; k > 0; --k)
            explained += series[k] * basis.valuesAtNodes[Node][k];
        series[Node] = (pulls_[index] - series[0] - explained) * basis.inverseOwnValues[Node];
    }
}

void RadauStep::evaluate(const Dynamics& dynamics) {
    const auto& [bodies, forces, books, executor] = dynamics;
    const std::size_t count = bodies.size();
    if (count > mostForPlainLoop) {
        for (std::size_t index = 0; index < count; ++index) {
            forces.x[index] = (bodies.x[index] - focus_.x) + shifts_[index].x;
            forces.y[index] = (bodies.y[index] - focus_.y) + shifts_[index].y;
        }
        const Accelerations pulls =
            forces.accelerations({forces.x.data(), forces.y.data(), bodies.mass.data(), count}, executor);
        for (std::size_t index = 0; index < count; ++index)
            pulls_[index] = pulls[index];
        return;
    }
    for (std::size_t a = 0; a < count; ++a) {
        Vec2 sum;
        for (std::size_t b = 0; b < a; ++b) {
            // Taking the two differences apart keeps a close pair's digits, however far from the origin it
            // is.
            const Vec2 offset = (bodies.position(b) - bodies.position(a)) + (shifts_[b] - shifts_[a]);
            const double squared = lengthSquared(offset);
            if (squared <= leastDistanceSquared)
                continue;
            const Vec2 pull = offset * (forces.constant() / (squared * std::sqrt(squared)));
            sum += pull * bodies.mass[b];
            pulls_[b] -= pull * bodies.mass[a];
        }
        pulls_[a] = sum;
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

#pragma once

#include "core/math/vec2.h"
#include "core/parallel/executor.h"

namespace driftless {

struct PointMasses {
    const double* x = nullptr;
    const double* y = nullptr;
    const double* mass = nullptr;
    std::size_t count = 0;
    const double* radius = nullptr; ///< null if none of them touch
    double exactWithin = 0;         ///< m: no closer pair is approximated

    double radiusOf(std::size_t index) const { return radius != nullptr ? radius[index] : 0; }
};

/// Sums over all pairs of bodies, for G = 1, in an order that no executor changes.
/// The law is that of pair_law.h.
class ForceSolver {
public:
    virtual ~ForceSolver() = default;

    /// Writes one acceleration for each point.
    virtual void accelerate(const PointMasses& points, Vec2* accelerations, Executor& executor) = 0;
    /// The sum of m1 m2 / r, which is minus the potential energy.
    virtual double binding(const PointMasses& points, Executor& executor) = 0;
};

/// Calls visit(a, b) for all a < b < count, in rounds. No two calls of a round share a number, so each may
/// write to both of its groups, and every group meets the others in a fixed order.
template <typename Visit>
void forEachPairOfGroups(Executor& executor, std::size_t count, const Visit& visit) {
    for (std::size_t round = 0; count > 1 && round < count; ++round) {
        parallelFor(executor, count, 1, [&](std::size_t a, std::size_t /*end*/) {
            if (const std::size_t b = (round + count - a) % count; a < b)
                visit(a, b);
        });
    }
}

} // namespace driftless

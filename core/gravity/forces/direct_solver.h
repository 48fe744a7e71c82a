#pragma once

#include "core/gravity/forces/force_solver.h"
#include "core/gravity/forces/pair_kernels.h"

namespace driftless {

/// Every pair once, right to rounding.
class DirectSolver final : public ForceSolver {
public:
    explicit DirectSolver(std::size_t capacity) : field_(PairRun::padded(capacity)) {}

    void accelerate(const PointMasses& points, Vec2* accelerations, Executor& executor) override;
    double binding(const PointMasses& points, Executor& executor) override;

private:
    void load(const PointMasses& points);

    PairField field_;
};

} // namespace driftless

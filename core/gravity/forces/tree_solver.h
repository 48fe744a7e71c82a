#pragma once

#include "core/gravity/forces/cell_tree.h"

namespace driftless {

/// A fast multipole method with mutual interactions (Dehnen 2002). Two cells that are far apart for their
/// size exchange expansions, and near bodies are summed in pairs. Either way the forces are equal and
/// opposite, so momentum is conserved to rounding. The cost is O(N).
class TreeSolver final : public ForceSolver {
public:
    explicit TreeSolver(std::size_t capacity) : tree_(capacity) {}

    void accelerate(const PointMasses& points, Vec2* accelerations, Executor& executor) override;
    double binding(const PointMasses& points, Executor& executor) override;

private:
    /// Builds the tree and fills its locals. Near leaves go to sumNear(domain, a, b).
    /// Returns the number of domains.
    template <typename SumNear>
    std::size_t interact(const PointMasses& points, Executor& executor, const SumNear& sumNear);

    CellTree tree_;
};

} // namespace driftless

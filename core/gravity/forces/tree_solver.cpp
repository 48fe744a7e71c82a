#include "core/gravity/forces/tree_solver.h"

#include <numeric>

namespace driftless {
namespace {

/// Two cells exchange expansions if the sum of their radii is under this share of their distance,
constexpr double openingAngle = 0.6;
/// and each radius under this one. The second bound guards the rim of a large cell near a compact mass.
constexpr double singleOpeningAngle = 0.35;

/// Descends two cells together, down to pairs that are far apart or are both leaves.
template <typename SumNear>
class MutualWalk {
public:
    MutualWalk(CellTree& tree, std::size_t domain, const SumNear& sumNear)
        : tree_(tree), domain_(domain), sumNear_(sumNear) {}

    void within(std::uint32_t index) {
        const Cell& cell = tree_.cells[index];
        if (cell.radius == 0)
            return;
        if (cell.isLeaf())
            return sumNear_(domain_, cell.run, cell.run);
        within(cell.children);
        within(cell.children + 1);
        between(cell.children, cell.children + 1);
    }

    void between(std::uint32_t first, std::uint32_t second) {
        const Cell& a = tree_.cells[first];
        const Cell& b = tree_.cells[second];
        const double squared = lengthSquared(b.center - a.center);
        const double nearest =
            std::max({(a.radius + b.radius) * (1 / openingAngle),
                      std::max(a.radius, b.radius) * (1 / singleOpeningAngle), CellTree::leastRange});
        if (squared > nearest * nearest && squared < CellTree::greatestRange * CellTree::greatestRange) {
            far_[farCount_++] = {&tree_.expansions[first], &tree_.expansions[second]};
            if (farCount_ == far_.size())
                flush();
        } else if (squared == 0 && a.radius + b.radius == 0) {
            return;
        } else if (a.isLeaf() && b.isLeaf()) {
            // The kernel's vectors run along the second.
            const bool swapped = a.run.count > b.run.count;
            sumNear_(domain_, (swapped ? b : a).run, (swapped ? a : b).run);
        } else if (b.isLeaf() || (!a.isLeaf() && a.radius > b.radius)) {
            between(a.children, second);
            between(a.children + 1, second);
        } else {
            between(first, b.children);
            between(first, b.children + 1);
        }
    }

    void flush() { exchangeFields({far_.data(), std::exchange(farCount_, 0)}); }

private:
    CellTree& tree_;
    std::size_t domain_;
    const SumNear& sumNear_;
    std::array<CellPair, 32> far_{};
    std::size_t farCount_ = 0;
};

/// Calls visit(domain, cell, inRange), parents first. A cell out of range has no usable expansions.
template <typename Visit>
void forEachCell(const CellTree& tree, std::size_t domains, Executor& executor, const Visit& visit) {
    parallelFor(executor, domains, 1, [&](std::size_t domain, std::size_t /*end*/) {
        for (std::uint32_t index = tree.rootOf(domain); index < tree.endOf(domain); ++index)
            visit(domain, index, tree.cells[index].radius < CellTree::greatestRange);
    });
}

} // namespace

template <typename SumNear>
std::size_t TreeSolver::interact(const PointMasses& points, Executor& executor, const SumNear& sumNear) {
    if (points.count == 0)
        return 0;
    const std::size_t domains = tree_.divide(points);
    parallelFor(executor, domains, 1, [&](std::size_t domain, std::size_t /*end*/) {
        tree_.build(domain, points);
        MutualWalk walk(tree_, domain, sumNear);
        walk.within(tree_.rootOf(domain));
        walk.flush();
    });
    forEachPairOfGroups(executor, domains, [&](std::size_t a, std::size_t b) {
        MutualWalk walk(tree_, a, sumNear);
        walk.between(tree_.rootOf(a), tree_.rootOf(b));
        walk.flush();
    });
    return domains;
}

void TreeSolver::accelerate(const PointMasses& points, Vec2* accelerations, Executor& executor) {
    PairField& field = tree_.field;
    const std::size_t domains = interact(
        points, executor, [&](std::size_t /*domain*/, PairRun a, PairRun b) { attractPairs(field, a, b); });
    forEachCell(tree_, domains, executor, [&](std::size_t /*domain*/, std::uint32_t index, bool inRange) {
        const Cell& cell = tree_.cells[index];
        if (!cell.isLeaf()) {
            for (std::uint32_t child = cell.children; inRange && child < cell.children + 2; ++child)
                addParentLocals(tree_.expansions[index], tree_.expansions[child]);
            return;
        }
        if (inRange)
            applyLocals(field, cell.run, tree_.expansions[index]);
        for (std::size_t number = 0; number < cell.run.count; ++number)
            accelerations[tree_.bodyOf(cell, number)] = {field.ax[cell.run.begin + number],
                                                         field.ay[cell.run.begin + number]};
    });
}

double TreeSolver::binding(const PointMasses& points, Executor& executor) {
    std::array<double, CellTree::mostDomains> sums{};
    const std::size_t domains = interact(points, executor, [&](std::size_t domain, PairRun a, PairRun b) {
        sums[domain] += bindingOfPairs(tree_.field, a, b);
    });
    // A cell's multipoles times its own locals is its binding to the cells it met; each pair shows up twice.
    forEachCell(tree_, domains, executor, [&](std::size_t domain, std::uint32_t index, bool inRange) {
        const CellExpansions& cell = tree_.expansions[index];
        if (inRange)
            sums[domain] +=
                std::inner_product(cell.multipoles.begin(), cell.multipoles.end(), cell.locals.begin(), 0.0) /
                2;
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

} // namespace driftless

#include "core/gravity/forces/tree_solver.h"

#include <numeric>

namespace driftless {
namespace {

/// Two cells exchange expansions if the sum of their radii is under this share of their distance,
constexpr double openingAngle = 0.6;
/// and each radius under this one. The second bound guards the rim of a large cell near a compact mass.
constexpr double singleOpeningAngle = 0.35;

/// From this many bodies on, an expansion for each body of a leaf costs less than the pairs.
constexpr std::size_t fewestMetSingly = 96;

bool farApart(Vec2 offset, double widerRadius, double otherRadius, double margins) {
    const double squared = lengthSquared(offset);
    const double nearest =
        std::max({(widerRadius + otherRadius) * (1 / openingAngle), widerRadius * (1 / singleOpeningAngle),
                  widerRadius + otherRadius + margins, CellTree::leastRange});
    return squared > nearest * nearest && squared < CellTree::greatestRange * CellTree::greatestRange;
}

/// Descends two cells together, down to pairs that are far apart or are both leaves.
template <typename SumNear>
class MutualWalk {
public:
    MutualWalk(CellTree& tree, std::size_t domain, const SumNear& sumNear)
        : tree_(tree), domain_(domain), sumNear_(sumNear) {}

    void within(std::uint32_t index) {
        const Cell& cell = tree_.cells[index];
        if (cell.radius == 0 && !cell.touches)
            return;
        if (cell.isLeaf())
            return sumNear_(domain_, cell.run, cell.run);
        within(cell.children);
        within(cell.children + 1);
        between(cell.children, cell.children + 1);
    }

    void between(std::uint32_t first, std::uint32_t second) {
        if (tree_.cells[first].radius < tree_.cells[second].radius)
            std::swap(first, second);
        const Cell& wider = tree_.cells[first];
        const Cell& other = tree_.cells[second];
        if (farApart(other.center - wider.center, wider.radius, other.radius, wider.margin + other.margin)) {
            exchange(tree_.expansions[first], tree_.expansions[second]);
        } else if (wider.radius == 0 && wider.center == other.center && !(wider.touches && other.touches)) {
            return;
        } else if (!wider.isLeaf()) {
            between(wider.children, second);
            between(wider.children + 1, second);
        } else if (other.isLeaf()) {
            // The kernel's vectors run along the second.
            const bool swapped = wider.run.count > other.run.count;
            sumNear_(domain_, (swapped ? other : wider).run, (swapped ? wider : other).run);
        } else if (other.run.count >= fewestMetSingly) {
            meetSingly(first, second);
        } else {
            between(first, other.children);
            between(first, other.children + 1);
        }
    }

    void flush() { exchangeFields({far_.data(), std::exchange(farCount_, 0)}); }

private:
    void exchange(CellExpansions& a, CellExpansions& b) {
        far_[farCount_++] = {&a, &b};
        if (farCount_ == far_.size())
            flush();
    }

    /// A wide leaf beside a dense clump is near all of it, while each of its bodies is far from most.
    void meetSingly(std::uint32_t leafIndex, std::uint32_t clump) {
        const Cell& leaf = tree_.cells[leafIndex];
        PairField& field = tree_.field;
        std::array<CellExpansions, CellTree::mostInLeaf> singles{};
        for (std::size_t number = 0; number < leaf.run.count; ++number) {
            const std::size_t place = leaf.run.begin + number;
            singles[number].center = {field.x[place], field.y[place]};
            singles[number].multipoles[0] = field.mass[place];
            meetBody(place, singles[number], leaf.margin, clump);
        }
        flush();
        for (std::size_t number = 0; number < leaf.run.count; ++number) {
            const Expansion& locals = singles[number].locals;
            field.ax[leaf.run.begin + number] += locals[termIndex(1, 0)];
            field.ay[leaf.run.begin + number] += locals[termIndex(0, 1)];
            // The constant term gives no force, and carries the body's binding.
            tree_.expansions[leafIndex].locals[0] += locals[0] * (singles[number].multipoles[0] / leaf.mass);
        }
    }

    void meetBody(std::size_t place, CellExpansions& body, double margin, std::uint32_t index) {
        const Cell& cell = tree_.cells[index];
        if (cell.isLeaf()) {
            sumNear_(domain_, {place, 1}, cell.run);
        } else if (farApart(cell.center - body.center, cell.radius, 0, margin + cell.margin)) {
            exchange(body, tree_.expansions[index]);
        } else {
            meetBody(place, body, margin, cell.children);
            meetBody(place, body, margin, cell.children + 1);
        }
    }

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

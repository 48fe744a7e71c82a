#include "core/gravity/forces/direct_solver.h"

#include <numeric>

namespace driftless {
namespace {

/// Cuts the bodies into blocks by their count alone.
class Blocks {
public:
    static constexpr std::size_t most = 128;

    explicit Blocks(std::size_t bodies)
        : bodies_(bodies), width_(std::max(leastWidth, PairRun::padded(bodies / most + 1))) {}

    std::size_t size() const { return (bodies_ + width_ - 1) / width_; }
    PairRun operator[](std::size_t block) const {
        return {block * width_, std::min(width_, bodies_ - block * width_)};
    }

    /// Calls visit(a, b) for all a <= b.
    template <typename Visit>
    void forEachTile(Executor& executor, const Visit& visit) const {
        parallelFor(executor, size(), 1,
                    [&](std::size_t block, std::size_t /*end*/) { visit(block, block); });
        forEachPairOfGroups(executor, size(), visit);
    }

private:
    static constexpr std::size_t leastWidth = 256;

    std::size_t bodies_;
    std::size_t width_;
};

} // namespace

void DirectSolver::load(const PointMasses& points) {
    for (std::size_t index = 0; index < points.count; ++index)
        field_.put(index, {points.x[index], points.y[index]}, points.mass[index], points.radiusOf(index));
    field_.pad({0, points.count});
}

void DirectSolver::accelerate(const PointMasses& points, Vec2* accelerations, Executor& executor) {
    load(points);
    const Blocks blocks(points.count);
    blocks.forEachTile(executor,
                       [&](std::size_t a, std::size_t b) { attractPairs(field_, blocks[a], blocks[b]); });
    for (std::size_t index = 0; index < points.count; ++index)
        accelerations[index] = {field_.ax[index], field_.ay[index]};
}

double DirectSolver::binding(const PointMasses& points, Executor& executor) {
    load(points);
    const Blocks blocks(points.count);
    std::array<double, Blocks::most> sums{};
    blocks.forEachTile(executor, [&](std::size_t a, std::size_t b) {
        sums[a] += bindingOfPairs(field_, blocks[a], blocks[b]);
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

} // namespace driftless

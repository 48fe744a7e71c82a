#include "core/gravity/forces/forces.h"

namespace driftless {
namespace {

/// Energy is measured seldom, so it stays exact for longer.
constexpr std::size_t fewestForTreeEnergy = 4097;

} // namespace

Forces::Forces(const Gravity& definition, std::size_t capacity)
    : x(capacity), y(capacity), constant_(definition.gravitationalConstant),
      choice_(definition.accuracy == GravityAccuracy::Precise ? GravitySolver::Direct : definition.solver),
      direct_(capacity), tree_(choice_ == GravitySolver::Direct ? 0 : capacity), accelerations_(capacity) {}

bool Forces::approximatesEnergy(std::size_t bodies) const {
    return choice_ != GravitySolver::Direct && bodies >= fewestForTreeEnergy;
}

Accelerations Forces::accelerations(const PointMasses& points, Executor& executor) {
    const bool tree =
        choice_ == GravitySolver::Auto ? points.count >= fewestForTree : choice_ == GravitySolver::Tree;
    solver(tree).accelerate(points, accelerations_.data(), executor);
    return {accelerations_.data(), constant_};
}

double Forces::potentialEnergy(const PointMasses& points, Executor& executor) {
    return act(points.count) ? -constant_ * solver(approximatesEnergy(points.count)).binding(points, executor)
                             : 0;
}

} // namespace driftless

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

Accelerations Forces::accelerations(const PointMasses& points, Executor& executor) {
    solverFor(points.count, choice_ == GravitySolver::Tree ? 0 : fewestForTree)
        .accelerate(points, accelerations_.data(), executor);
    return {accelerations_.data(), constant_};
}

double Forces::potentialEnergy(const PointMasses& points, Executor& executor) {
    return act(points.count)
               ? -constant_ * solverFor(points.count, fewestForTreeEnergy).binding(points, executor)
               : 0;
}

ForceSolver& Forces::solverFor(std::size_t bodies, std::size_t fewestWorthTree) {
    if (choice_ == GravitySolver::Direct || bodies < fewestWorthTree)
        return direct_;
    return tree_;
}

} // namespace driftless

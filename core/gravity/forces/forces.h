#pragma once

#include "core/effect/gravity.h"
#include "core/gravity/forces/direct_solver.h"
#include "core/gravity/forces/tree_solver.h"

namespace driftless {

/// In m/s^2, by index. Valid until the next sum.
struct Accelerations {
    const Vec2* perUnitConstant;
    double gravitationalConstant;

    Vec2 operator[](std::size_t index) const { return perUnitConstant[index] * gravitationalConstant; }
};

/// An effect's law of gravity, with the solver that its settings choose for a number of bodies.
/// It holds working memory and no state.
class Forces {
public:
    /// `auto` takes the tree from this many bodies on.
    static constexpr std::size_t fewestForTree = 1024;

    Forces(const Gravity& definition, std::size_t capacity);

    double constant() const { return constant_; }
    bool act(std::size_t bodies) const { return constant_ != 0 && bodies > 1; }

    /// Whether the potential energy of so many bodies is itself an approximation.
    bool approximatesEnergy(std::size_t bodies) const;

    Accelerations accelerations(const PointMasses& points, Executor& executor);
    double potentialEnergy(const PointMasses& points, Executor& executor);

    void place(std::size_t index, Vec2 position) {
        x[index] = position.x;
        y[index] = position.y;
    }
    Vec2 placeOf(std::size_t index) const { return {x[index], y[index]}; }
    /// The first `count` bodies, where they were placed.
    PointMasses placed(const BodyStore& bodies, std::size_t count, double exactWithin = 0) const {
        return {x.data(), y.data(), bodies.mass.data(), count, bodies.radius.data(), exactWithin};
    }

    /// Room for the positions of all bodies at some moment.
    Scratch<double> x, y;

private:
    ForceSolver& solver(bool tree) { return tree ? static_cast<ForceSolver&>(tree_) : direct_; }

    double constant_;
    GravitySolver choice_;
    DirectSolver direct_;
    TreeSolver tree_;
    Scratch<Vec2> accelerations_;
};

} // namespace driftless

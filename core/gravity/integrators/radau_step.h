#pragma once

#include "core/gravity/integrators/integrator.h"
#include "core/gravity/integrators/radau_basis.h"

#include <span>

namespace driftless {

/// The pair that limits a step.
struct QuickestPair {
    double seconds = 0; ///< its crossing or free-fall time
    Vec2 place;
    std::size_t first = 0;
    std::size_t second = 0;
};

/// Two bodies, by index, that stay within their touching distance for a whole step.
struct OverlappingPair {
    std::size_t first = 0;
    std::size_t second = 0;
};

/// Every body's acceleration over one step, as a polynomial that meets the force at the Gauss-Radau nodes.
class RadauStep {
public:
    explicit RadauStep(std::size_t capacity);

    /// False while no force bends the paths.
    bool curved() const { return !series_.empty(); }
    void clear() { series_.clear(); }
    void transfer(StateStream& stream);
    std::size_t usedBytes() const { return series_.usedBytes(); }

    /// Iterates to rounding, from the continuation of the last step unless `clear` came between.
    /// Leaves the paths straight if the forces overflow.
    void solve(const Dynamics& dynamics, double seconds, const QuickestPair& quickest,
               std::span<const OverlappingPair> overlaps);

    /// How far a body's position and velocity have changed where the weights were taken, `time` into the
    /// step.
    Kinematics change(std::size_t index, Vec2 velocity, double time, const radau::Weights& weights) const;
    /// No part of the body's path is farther than this from the straight line between its ends.
    double greatestBend(std::size_t index) const;

private:
    using Series = std::array<Vec2, radau::terms>;
    using AtNodes = std::array<Vec2, radau::terms>;

    void extrapolate(double ratio);
    /// Fits the polynomials to the forces along their own paths, and returns by how much that changed the
    /// result, relatively.
    double correct(const Dynamics& dynamics, std::span<const OverlappingPair> overlaps);
    /// Fills `pulls_` at these nodes, for the bodies moved by `shifts_`.
    template <std::size_t FirstNode, std::size_t EndNode>
    void evaluate(const Dynamics& dynamics);
    void evaluateWithSolver(const Dynamics& dynamics, std::size_t node);
    /// Exchanges these pairs' pull in `pulls_` for the one within an overlap. Each pair keeps to one branch
    /// of the law for the whole step, since no polynomial fits the corner between the two.
    void weakenOverlaps(const Dynamics& dynamics, std::span<const OverlappingPair> overlaps,
                        std::size_t firstNode, std::size_t endNode);

    BoundedList<Series> series_;
    double seconds_ = 0;
    Vec2 focus_; ///< positions are taken relative to this, where they need their digits most
    Scratch<AtNodes> shifts_;
    Scratch<AtNodes> pulls_;
    Scratch<Vec2> meanPulls_; ///< over the step, after the previous round of corrections
};

} // namespace driftless

#pragma once

#include "core/gravity/forces/pair_kernels.h"

#include <span>

// Cartesian expansions of the sum of m / r for bodies in a plane. A term (i, j) goes with x^i y^j / (i! j!).

namespace driftless {

/// The greatest combined order of a multipole and the local term that it feeds. Cutting both directions
/// off at one combined order is what makes two cells' forces equal and opposite.
constexpr int expansionOrder = 6;
constexpr std::size_t expansionTerms = (expansionOrder + 1) * (expansionOrder + 2) / 2;

constexpr std::size_t termIndex(int i, int j) {
    const int index = (i + j) * (i + j + 1) / 2 + j;
    return static_cast<std::size_t>(index);
}

using Expansion = std::array<double, expansionTerms>;

/// What a cell's bodies look like from afar, and the field of far bodies within it.
struct CellExpansions {
    Vec2 center;
    Expansion multipoles; ///< the sums of m x^i y^j / (i! j!)
    Expansion locals;     ///< the derivatives of the field at the center
};

using CellPair = std::array<CellExpansions*, 2>;

/// Sets the multipoles of a leaf about its center, and returns the distance to its farthest body.
double expandBodies(const PairField& field, PairRun run, CellExpansions& cell);
void addChildMultipoles(CellExpansions& parent, const CellExpansions& child);

/// Adds the field of each cell in a pair to the locals of the other.
void exchangeFields(std::span<const CellPair> pairs);

void addParentLocals(const CellExpansions& parent, CellExpansions& child);
/// Adds the acceleration that the locals give to each body of a leaf.
void applyLocals(PairField& field, PairRun run, const CellExpansions& cell);

} // namespace driftless

#pragma once

#include "core/gravity/forces/force_solver.h"
#include "core/gravity/forces/multipoles.h"
#include "core/gravity/storage/point_split.h"

namespace driftless {

struct Cell {
    Vec2 center;       ///< of mass
    double radius = 0; ///< about the center, holding all its bodies
    double mass = 0;
    double margin = 0;          ///< around its bodies, within which no other cell's are far
    bool touches = false;       ///< whether any of its bodies has a radius
    std::uint32_t children = 0; ///< the first of two, or 0 for a leaf
    std::uint32_t firstPoint = 0;
    PairRun run; ///< a leaf's bodies; other cells have only the count

    bool isLeaf() const { return children == 0; }
};

/// The bodies, cut into a few domains that threads can work on apart, each a binary tree of cells with
/// their multipoles. The cuts depend on the bodies alone.
class CellTree {
public:
    static constexpr std::size_t mostDomains = 32;
    static constexpr std::size_t mostInLeaf = 32;
    /// Expansions are used only between these distances, where their powers fit a double.
    static constexpr double leastRange = 1e-30;
    static constexpr double greatestRange = 1e30;

    explicit CellTree(std::size_t capacity);

    /// Returns the number of domains. Each then needs `build`.
    std::size_t divide(const PointMasses& bodies);
    void build(std::size_t domain, const PointMasses& bodies);

    std::uint32_t rootOf(std::size_t domain) const { return domains_[domain].firstCell; }
    /// Parents come before their children.
    std::uint32_t endOf(std::size_t domain) const { return domains_[domain].nextCell; }
    /// The index among the given bodies of the `number`th one in a leaf.
    std::uint32_t bodyOf(const Cell& leaf, std::size_t number) const {
        return points_[leaf.firstPoint + number].index;
    }

    Scratch<Cell> cells;
    Scratch<CellExpansions> expansions;
    PairField field;

private:
    struct Domain {
        std::uint32_t firstPoint = 0;
        std::uint32_t count = 0;
        int depth = 0;
        std::uint32_t firstCell = 0;
        std::uint32_t nextCell = 0;
        std::size_t nextPlace = 0;   ///< in the field
        std::size_t smallLeaves = 0; ///< how many more there is room for
    };

    void buildCell(Domain& domain, std::uint32_t index, std::span<IndexedPoint> points, int depth,
                   const PointMasses& bodies);
    void buildLeaf(Domain& domain, std::uint32_t index, std::span<const IndexedPoint> points,
                   const PointMasses& bodies);
    void joinChildren(std::uint32_t index, std::uint32_t children);

    Scratch<IndexedPoint> points_;
    std::array<Domain, mostDomains> domains_;
};

} // namespace driftless

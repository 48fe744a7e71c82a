#include "core/gravity/forces/cell_tree.h"

namespace driftless {
namespace {

/// A leaf with fewer is small. Those set strays apart, and are rationed so that memory has a tight bound.
constexpr std::size_t fewestInLeaf = 8;
constexpr std::size_t bodiesPerDomain = 1024;

constexpr std::size_t smallLeavesFor(std::size_t bodies) {
    return bodies / 16 + 8;
}

constexpr std::size_t leavesFor(std::size_t bodies) {
    return bodies / fewestInLeaf + smallLeavesFor(bodies) + 1;
}

constexpr std::size_t leavesInAll(std::size_t bodies) {
    return bodies == 0
               ? 0
               : leavesFor(bodies) + std::min(CellTree::mostDomains, bodies / bodiesPerDomain) * leavesFor(0);
}

} // namespace

CellTree::CellTree(std::size_t capacity)
    : cells(2 * leavesInAll(capacity)), expansions(cells.size()),
      field(capacity + PairRun::alignment * leavesInAll(capacity)), points_(capacity) {}

std::size_t CellTree::divide(const PointMasses& bodies) {
    const auto total = static_cast<std::uint32_t>(bodies.count);
    for (std::uint32_t index = 0; index < total; ++index)
        points_[index] = {{bodies.x[index], bodies.y[index]}, index};

    const std::size_t count = std::clamp<std::size_t>(total / bodiesPerDomain, 1, mostDomains);
    domains_[0] = {.count = total};
    for (std::size_t made = 1; made < count; ++made) {
        Domain& largest =
            *std::max_element(domains_.data(), domains_.data() + made,
                              [](const Domain& a, const Domain& b) { return a.count < b.count; });
        const auto kept = static_cast<std::uint32_t>(
            splitPoints({points_.data() + largest.firstPoint, largest.count}, largest.depth));
        domains_[made] = {largest.firstPoint + kept, largest.count - kept, ++largest.depth};
        largest.count = kept;
    }

    std::size_t cell = 0;
    std::size_t place = 0;
    for (Domain& domain : std::span(domains_.data(), count)) {
        domain.firstCell = static_cast<std::uint32_t>(cell);
        domain.nextCell = domain.firstCell + 1;
        domain.nextPlace = place;
        domain.smallLeaves = smallLeavesFor(domain.count);
        cell += 2 * leavesFor(domain.count);
        place += (domain.count / PairRun::alignment + leavesFor(domain.count)) * PairRun::alignment;
    }
    return count;
}

void CellTree::build(std::size_t domain, const PointMasses& bodies) {
    Domain own = domains_[domain];
    buildCell(own, own.firstCell, {points_.data() + own.firstPoint, own.count}, own.depth, bodies);
    domains_[domain] = own;
}

void CellTree::buildCell(Domain& domain, std::uint32_t index, std::span<IndexedPoint> points, int depth,
                         const PointMasses& bodies) {
    expansions[index].locals = {};
    if (points.size() <= mostInLeaf)
        return buildLeaf(domain, index, points, bodies);
    const std::size_t first = splitPoints(points, depth, domain.smallLeaves > 0 ? 1 : fewestInLeaf);
    if (std::min(first, points.size() - first) < fewestInLeaf)
        --domain.smallLeaves;
    const std::uint32_t children = std::exchange(domain.nextCell, domain.nextCell + 2);
    buildCell(domain, children, points.first(first), depth + 1, bodies);
    buildCell(domain, children + 1, points.subspan(first), depth + 1, bodies);
    joinChildren(index, children);
}

void CellTree::buildLeaf(Domain& domain, std::uint32_t index, std::span<const IndexedPoint> points,
                         const PointMasses& bodies) {
    Cell& leaf = cells[index];
    leaf = {.firstPoint = static_cast<std::uint32_t>(points.data() - points_.data()),
            .run = {domain.nextPlace, points.size()}};
    domain.nextPlace += PairRun::padded(points.size());
    // Taken about the first body, the center of coincident bodies is exactly their point.
    Vec2 moment;
    std::size_t place = leaf.run.begin;
    for (const IndexedPoint& point : points) {
        const double mass = bodies.mass[point.index];
        field.put(place++, point.position, mass, bodies.radiusOf(point.index));
        leaf.margin = std::max({leaf.margin, bodies.radiusOf(point.index), bodies.exactWithin / 2});
        leaf.touches |= bodies.radiusOf(point.index) > 0;
        leaf.mass += mass;
        moment += (point.position - points[0].position) * mass;
    }
    field.pad(leaf.run);
    expansions[index].center = leaf.center = points[0].position + moment / leaf.mass;
    leaf.radius = expandBodies(field, leaf.run, expansions[index]);
}

void CellTree::joinChildren(std::uint32_t index, std::uint32_t children) {
    Cell& cell = cells[index];
    cell = {.mass = cells[children].mass + cells[children + 1].mass, .children = children};
    cell.margin = std::max(cells[children].margin, cells[children + 1].margin);
    cell.touches = cells[children].touches || cells[children + 1].touches;
    cell.run.count = cells[children].run.count + cells[children + 1].run.count;
    cell.center =
        mix(cells[children].center, cells[children + 1].center, cells[children + 1].mass / cell.mass);
    expansions[index].center = cell.center;
    expansions[index].multipoles = {};
    for (const std::uint32_t child : {children, children + 1}) {
        addChildMultipoles(expansions[index], expansions[child]);
        // Circles around the grandchildren fit more tightly than one around the child.
        const Cell& part = cells[child];
        const auto reachOf = [&](const Cell& inner) {
            return length(inner.center - cell.center) + inner.radius;
        };
        double reach = reachOf(part);
        if (!part.isLeaf())
            reach =
                std::min(reach, std::max(reachOf(cells[part.children]), reachOf(cells[part.children + 1])));
        cell.radius = std::max(cell.radius, reach);
    }
}

} // namespace driftless

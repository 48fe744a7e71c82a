#include "core/gravity/storage/point_split.h"

#include "core/math/random.h"

#include <tuple>

namespace driftless {
namespace {

constexpr int deepestSplitBySpace = 56;

/// Has no branch on the data, which would be mispredicted every other time.
template <typename IsBelow>
std::size_t partitionBelow(std::span<IndexedPoint> points, IsBelow isBelow) {
    std::size_t below = 0;
    for (IndexedPoint& place : points) {
        const IndexedPoint point = place;
        place = points[below];
        points[below] = point;
        below += isBelow(point) ? 1 : 0;
    }
    return below;
}

/// Quickselect. The standard one leaves the points in an order that differs between libraries, and forces are
/// summed in that order.
template <double Vec2::*Axis>
void moveLowestToFront(std::span<IndexedPoint> points, std::size_t count) {
    while (count > 0 && count < points.size()) {
        std::swap(points[scrambled(points.size()) % points.size()], points.back());
        const IndexedPoint pivot = points.back();
        const std::size_t below =
            partitionBelow(points.first(points.size() - 1), [pivot](IndexedPoint point) {
                return std::tie(point.position.*Axis, point.index) <
                       std::tie(pivot.position.*Axis, pivot.index);
            });
        std::swap(points[below], points.back());
        if (count <= below) {
            points = points.first(below);
        } else {
            points = points.subspan(below + 1);
            count -= below + 1;
        }
    }
}

template <double Vec2::*Axis>
std::size_t splitAlong(std::span<IndexedPoint> points, double border, std::size_t fewest) {
    const std::size_t below =
        partitionBelow(points, [border](const IndexedPoint& point) { return point.position.*Axis < border; });
    const std::size_t wanted =
        below == 0 ? points.size() / 2 : std::clamp(below, fewest, points.size() - fewest);
    if (wanted < below)
        moveLowestToFront<Axis>(points.first(below), wanted);
    else
        moveLowestToFront<Axis>(points.subspan(below), wanted - below);
    return wanted;
}

/// Takes the points two at a time, from both ends, which halves the chain of dependent comparisons.
Bounds boundsOf(std::span<const IndexedPoint> points) {
    Bounds bounds;
    for (std::size_t front = 0; 2 * front < points.size(); ++front) {
        const Vec2 a = points[front].position;
        const Vec2 b = points[points.size() - 1 - front].position;
        bounds.min = {std::min(bounds.min.x, std::min(a.x, b.x)), std::min(bounds.min.y, std::min(a.y, b.y))};
        bounds.max = {std::max(bounds.max.x, std::max(a.x, b.x)), std::max(bounds.max.y, std::max(a.y, b.y))};
    }
    return bounds;
}

} // namespace

std::size_t splitPoints(std::span<IndexedPoint> points, int depth, std::size_t fewest) {
    if (depth >= deepestSplitBySpace)
        fewest = points.size() / 2;
    const Bounds bounds = boundsOf(points);
    return bounds.size().x >= bounds.size().y ? splitAlong<&Vec2::x>(points, bounds.center().x, fewest)
                                              : splitAlong<&Vec2::y>(points, bounds.center().y, fewest);
}

} // namespace driftless

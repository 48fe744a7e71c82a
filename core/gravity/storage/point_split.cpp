#include "core/gravity/storage/point_split.h"

namespace driftless {
namespace {

constexpr int deepestSplitBySpace = 56;

/// Has no branch on the data, which would be mispredicted every other time.
template <double Vec2::*Axis>
std::size_t partitionBelow(std::span<IndexedPoint> points, double border) {
    std::size_t below = 0;
    for (IndexedPoint& place : points) {
        const IndexedPoint point = place;
        place = points[below];
        points[below] = point;
        below += point.position.*Axis < border ? 1 : 0;
    }
    return below;
}

template <double Vec2::*Axis>
std::size_t splitAlong(std::span<IndexedPoint> points, double border, std::size_t fewest) {
    const std::size_t below = partitionBelow<Axis>(points, border);
    const std::size_t wanted =
        below == 0 ? points.size() / 2 : std::clamp(below, fewest, points.size() - fewest);
    if (wanted != below) {
        std::nth_element(
            points.begin(), points.begin() + static_cast<std::ptrdiff_t>(wanted), points.end(),
            [](const IndexedPoint& a, const IndexedPoint& b) { return a.position.*Axis < b.position.*Axis; });
    }
    return wanted;
}

} // namespace

Bounds boundsOf(std::span<const IndexedPoint> points) {
    Bounds bounds;
    for (const IndexedPoint& point : points)
        bounds.include(point.position);
    return bounds;
}

std::size_t splitPoints(std::span<IndexedPoint> points, int depth, std::size_t fewest) {
    if (depth >= deepestSplitBySpace)
        fewest = points.size() / 2;
    const Bounds bounds = boundsOf(points);
    return bounds.size().x >= bounds.size().y ? splitAlong<&Vec2::x>(points, bounds.center().x, fewest)
                                              : splitAlong<&Vec2::y>(points, bounds.center().y, fewest);
}

} // namespace driftless

#include "ui/preview/path_nodes.h"

#include "ui/widgets/number_text.h"

namespace driftless {
namespace {

/// De Casteljau's construction at one spot.
struct LegSplit {
    Vec2 leaving; ///< the new handle of the leg's first node
    Vec2 before;  ///< the handles on either side of `point`
    Vec2 point;
    Vec2 after;
    Vec2 arriving; ///< the new handle of its last node
};

LegSplit splitAtSpot(const CurvedPath& path, PathSpot spot) {
    const PathNode& from = path.nodes[spot.leg];
    const PathNode& to = path.nodes[(spot.leg + 1) % path.nodes.size()];
    const Vec2 leaving = from.point + from.out * spot.t;
    const Vec2 middle = mix(from.point + from.out, to.point + to.in, spot.t);
    const Vec2 arriving = to.point + to.in * (1 - spot.t);
    const Vec2 before = mix(leaving, middle, spot.t);
    const Vec2 after = mix(middle, arriving, spot.t);
    return {leaving, before, mix(before, after, spot.t), after, arriving};
}

/// Keeps the noise of arithmetic out of the file.
Vec2 tidied(Vec2 point) {
    const auto tidy = [&](double part) {
        return std::abs(part) <= 1e-9 * length(point) ? 0 : roundedToDigits(part, 5);
    };
    return {tidy(point.x), tidy(point.y)};
}

} // namespace

std::size_t legCount(const CurvedPath& path) {
    if (path.type != CurvedPathType::Bezier || path.nodes.size() < 2)
        return 0;
    return path.nodes.size() - (path.closed ? 0 : 1);
}

Vec2 pointAt(const CurvedPath& path, PathSpot spot) {
    return splitAtSpot(path, spot).point;
}

std::optional<PathSpot> spotNear(const CurvedPath& path, Vec2 point, double reach) {
    constexpr int steps = 1024;
    std::optional<PathSpot> nearest;
    for (std::size_t leg = 0; leg < legCount(path); ++leg) {
        for (int step = 1; step < steps; ++step) {
            const PathSpot spot{leg, 1.0 * step / steps};
            if (const double distance = length(pointAt(path, spot) - point); distance < reach) {
                reach = distance;
                nearest = spot;
            }
        }
    }
    return nearest;
}

void splitLeg(CurvedPath& path, PathSpot spot) {
    const LegSplit split = splitAtSpot(path, spot);
    PathNode& from = path.nodes[spot.leg];
    PathNode& to = path.nodes[(spot.leg + 1) % path.nodes.size()];
    PathNode node{tidied(split.point)};
    // A straight leg gets a corner.
    if (from.out != Vec2{} || to.in != Vec2{}) {
        node.in = tidied(split.before - split.point);
        node.out = tidied(split.after - split.point);
        from.out = tidied(split.leaving - from.point);
        to.in = tidied(split.arriving - to.point);
    }
    path.nodes.insert(path.nodes.begin() + static_cast<std::ptrdiff_t>(spot.leg + 1), node);
}

void setHandle(PathNode& node, Vec2 PathNode::*handle, Vec2 value) {
    constexpr double slack = 0.01; // radians
    Vec2& other = handle == &PathNode::in ? node.out : node.in;
    const Vec2 old = std::exchange(node.*handle, value);
    const bool wasSmooth =
        dot(old, other) < 0 && std::abs(cross(old, other)) <= slack * length(old) * length(other);
    if (wasSmooth && value != Vec2{})
        other = tidied(value * (-length(other) / length(value)));
}

} // namespace driftless

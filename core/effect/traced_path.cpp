#include "core/effect/traced_path.h"

#include <algorithm>

namespace driftless {
namespace {

/// A circle is then off by less than a ten-thousandth of its radius.
constexpr int piecesInCircle = 256;
constexpr int piecesBetweenNodes = 32;

std::vector<Vec2> circlePoints(const CurvedPath& path) {
    std::vector<Vec2> points;
    for (int index = 0; index <= piecesInCircle; ++index) {
        const Vec2 way = directionOf(path.arcStart + path.arcSweep * index / piecesInCircle);
        points.push_back(path.center + Vec2{way.x, way.y * path.heightRatio} * path.radius);
    }
    return points;
}

std::vector<Vec2> bezierPoints(const CurvedPath& path) {
    const std::vector<PathNode>& nodes = path.nodes;
    if (nodes.size() < 2)
        return std::vector(2, nodes.empty() ? Vec2{} : nodes.front().point);
    std::vector<Vec2> points{nodes.front().point};
    for (std::size_t index = 0; index < nodes.size() - (path.closed ? 0 : 1); ++index) {
        const PathNode& from = nodes[index];
        const PathNode& to = nodes[(index + 1) % nodes.size()];
        const Vec2 leaving = from.point + from.out;
        const Vec2 arriving = to.point + to.in;
        for (int piece = 1; piece < piecesBetweenNodes; ++piece) {
            const double t = static_cast<double>(piece) / piecesBetweenNodes;
            const Vec2 middle = mix(leaving, arriving, t);
            points.push_back(mix(mix(mix(from.point, leaving, t), middle, t),
                                 mix(middle, mix(arriving, to.point, t), t), t));
        }
        points.push_back(to.point);
    }
    return points;
}

} // namespace

TracedPath::TracedPath(const CurvedPath& path)
    : points_(path.type == CurvedPathType::Circle ? circlePoints(path) : bezierPoints(path)), shares_{0},
      closed_(path.type == CurvedPathType::Circle ? std::abs(path.arcSweep) == 360 : path.closed) {
    if (closed_)
        points_.back() = points_.front();
    const bool byLength =
        path.evenSpeed && std::ranges::count(points_, points_.front()) < std::ssize(points_);
    for (std::size_t index = 1; index < points_.size(); ++index)
        shares_.push_back(shares_.back() + (byLength ? length(points_[index] - points_[index - 1]) : 1));
    const double total = shares_.back();
    for (double& share : shares_)
        share = total > 0 ? share / total : 0;
}

TracedPath::Point TracedPath::at(double share) const {
    const double within = closed_ ? share - std::floor(share) : std::clamp(share, 0.0, 1.0);
    const auto next = static_cast<std::size_t>(
        std::upper_bound(shares_.begin() + 1, shares_.end() - 1, within) - shares_.begin());
    const double width = shares_[next] - shares_[next - 1];
    const Vec2 slope = width > 0 ? (points_[next] - points_[next - 1]) / width : Vec2{};
    return {points_[next - 1] + slope * (within - shares_[next - 1]),
            closed_ || within == share ? slope : Vec2{}};
}

} // namespace driftless

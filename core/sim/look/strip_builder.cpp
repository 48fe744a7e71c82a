#include "core/sim/look/strip_builder.h"

#include "core/math/assert.h"

namespace driftless {

StripBuilder::StripBuilder(Strips& strips, std::size_t mostStrips, std::size_t mostPoints) : strips_(strips) {
    strips.ends.reserve(mostStrips);
    strips.vertices.reserve(2 * mostPoints);
}

/// Until `finish`, the first vertex of a pair holds the center, with the half width in its v.
void StripBuilder::add(Vec2 position, double along, double width, Color color) {
    const StripVertex center{static_cast<float>(position.x), static_cast<float>(position.y),
                             static_cast<float>(along), static_cast<float>(width / 2), packed(color)};
    // A point on top of the one before has no direction to be wide in.
    if (end_ > begin_ && strips_.vertices[end_ - 2].x == center.x && strips_.vertices[end_ - 2].y == center.y)
        return;
    DRIFTLESS_ASSERT(end_ + 2 <= strips_.vertices.size());
    strips_.vertices[end_] = center;
    end_ += 2;
}

void StripBuilder::finish(std::optional<double> tileLength) {
    if (end_ - begin_ < 4) {
        end_ = begin_;
        return;
    }
    const auto centerAt = [&](std::size_t index) {
        return Vec2{strips_.vertices[index].x, strips_.vertices[index].y};
    };
    Vec2 arriving;
    double distance = 0;
    for (std::size_t index = begin_; index < end_; index += 2) {
        const StripVertex point = strips_.vertices[index];
        const Vec2 center = centerAt(index);
        const Vec2 step = index + 2 < end_ ? centerAt(index + 2) - center : Vec2{};
        const Vec2 leaving = normalizedOr(step, arriving);
        const Vec2 through = normalizedOr(arriving + leaving, leaving);
        // A miter keeps the width through a bend, up to a point.
        const Vec2 side = perpendicular(through) * (point.v / std::max(dot(through, leaving), 0.6));
        const float u = tileLength ? static_cast<float>(distance / *tileLength) : point.u;
        const auto vertexAt = [&](Vec2 position, float v) {
            return StripVertex{static_cast<float>(position.x), static_cast<float>(position.y), u, v,
                               point.color};
        };
        strips_.vertices[index] = vertexAt(center + side, 0);
        strips_.vertices[index + 1] = vertexAt(center - side, 1);
        distance += length(step);
        arriving = leaving;
    }
    strips_.ends[strips_.count++] = static_cast<std::uint32_t>(end_);
    begin_ = end_;
}

} // namespace driftless

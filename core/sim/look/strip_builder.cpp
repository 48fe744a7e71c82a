#include "core/sim/look/strip_builder.h"

#include "core/math/assert.h"
#include "core/sim/look/strip_edges.h"

namespace driftless {

StripBuilder::StripBuilder(Layer& layer, const StripRoom& room)
    : strips_(layer.strips), growth_(layer.growth().y),
      mostSharpCorners_(std::min(room.sharpCorners, room.pointsOfOne)) {
    const auto corners = static_cast<std::size_t>(
        std::min<std::uint64_t>(room.points, std::uint64_t{room.strips} * mostSharpCorners_));
    strips_.ends.reserve(room.strips);
    strips_.vertices.reserve(2 * (room.points + corners));
    strips_.joints.reserve(room.pointsOfOne + mostSharpCorners_);
    strips_.hasShade = layer.shading.has_value();
    strips_.shade.reserve(strips_.hasShade ? room.points + corners : 0);
}

void StripBuilder::add(Vec2 position, double along, double width, Color color, const ShadeValues& shade) {
    const Vec2 center{static_cast<float>(position.x), static_cast<float>(position.y)};
    if (joints_ > 0) {
        const Vec2 step = center - strips_.joints[joints_ - 1].center;
        // A point on top of the one before has no direction to be wide in.
        if (step == Vec2{})
            return;
        turnLastJoint(normalizedOr(step, {1, 0}));
    }
    const std::size_t pair = firstPair_ + joints_;
    DRIFTLESS_ASSERT(2 * pair < strips_.vertices.size() && joints_ < strips_.joints.size());
    StripJoint& joint = strips_.joints[joints_++];
    joint.center = center;
    joint.halfWidth = std::abs(width) / 2 * growth_;
    if (joints_ == 1)
        isMirrored_ = std::signbit(width);
    strips_.vertices[2 * pair] = {.u = static_cast<float>(along), .color = packed(color)};
    if (strips_.hasShade)
        strips_.shade[pair] = shade;
}

/// A sharp corner becomes two joints in one place, each with half the turn, which cuts off its spike.
void StripBuilder::turnLastJoint(Vec2 onward) {
    StripJoint& joint = strips_.joints[joints_ - 1];
    const Vec2 arriving = joints_ > 1 ? strips_.joints[joints_ - 2].onward : onward;
    joint.onward = onward;
    if (!(dot(arriving, onward) < 2 * sharpestMiter * sharpestMiter - 1) ||
        sharpCorners_ == mostSharpCorners_)
        return;
    ++sharpCorners_;
    const std::size_t pair = firstPair_ + joints_;
    strips_.joints[joints_++] = joint;
    strips_.vertices[2 * pair] = strips_.vertices[2 * pair - 2];
    if (strips_.hasShade)
        strips_.shade[pair] = strips_.shade[pair - 1];
    // A mirrored strip that goes straight back must turn the other way, too.
    const double turn = cross(arriving, onward);
    const bool turnsRight = turn == 0 ? isMirrored_ : turn < 0;
    joint.onward = perpendicular(normalizedOr(arriving - onward, arriving)) * (turnsRight ? -1 : 1);
}

void StripBuilder::finish(std::optional<double> tileLength) {
    const std::span<StripJoint> joints = strips_.joints.first(std::exchange(joints_, 0));
    sharpCorners_ = 0;
    if (joints.size() < 2)
        return;
    joints.back().onward = joints[joints.size() - 2].onward;
    layEdges(joints);
    double distance = 0;
    Vec2 previous = joints.front().center;
    for (const StripJoint& joint : joints) {
        StripVertex* pair = &strips_.vertices[2 * firstPair_++];
        if (tileLength) {
            distance += length(joint.center - std::exchange(previous, joint.center));
            pair[0].u = static_cast<float>(distance / *tileLength);
        }
        const Vec2 left = joint.edge[isMirrored_ ? 1 : 0];
        const Vec2 right = joint.edge[isMirrored_ ? 0 : 1];
        const Vec2 margin = (right - left) * ((1 - 1 / growth_) / 2);
        const auto vertexAt = [&](Vec2 position, float v) {
            return StripVertex{static_cast<float>(position.x), static_cast<float>(position.y), pair[0].u, v,
                               pair[0].color};
        };
        pair[1] = vertexAt(right - margin, 1);
        pair[0] = vertexAt(left + margin, 0);
    }
    strips_.ends[strips_.count++] = static_cast<std::uint32_t>(2 * firstPair_);
}

} // namespace driftless

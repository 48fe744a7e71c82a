#include "core/sim/look/jointed_strip.h"

#include "core/math/assert.h"
#include "core/sim/look/strip_edges.h"

namespace driftless {

JointedStrip::JointedStrip(Layer& layer, const StripRoom& room)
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

void JointedStrip::add(Vec2 center, double along, double width, Rgba8 color, const ShadeValues& shade) {
    if (joints_ == 0) {
        firstPair_ = strips_.vertexCount() / 2;
        isMirrored_ = std::signbit(width);
    } else {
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
    strips_.vertices[2 * pair] = {.u = static_cast<float>(along), .color = color};
    if (strips_.hasShade)
        strips_.shade[pair] = shade;
}

/// A sharp corner becomes two joints in one place, each with half the turn, which cuts off its spike.
void JointedStrip::turnLastJoint(Vec2 onward) {
    StripJoint& joint = strips_.joints[joints_ - 1];
    const Vec2 arriving = joints_ > 1 ? strips_.joints[joints_ - 2].onward : onward;
    joint.onward = onward;
    if (!(dot(arriving, onward) < sharpestTurn) || sharpCorners_ == mostSharpCorners_)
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

void JointedStrip::finish(std::optional<double> tileLength) {
    const std::span<StripJoint> joints = strips_.joints.first(std::exchange(joints_, 0));
    sharpCorners_ = 0;
    if (joints.size() < 2)
        return;
    joints.back().onward = joints[joints.size() - 2].onward;
    layEdges(joints);
    const double inset = insetOfVertices(growth_);
    double distance = 0;
    Vec2 previous = joints.front().center;
    for (const StripJoint& joint : joints) {
        StripVertex* pair = &strips_.vertices[2 * firstPair_++];
        if (tileLength) {
            distance += length(joint.center - std::exchange(previous, joint.center));
            pair[0].u = static_cast<float>(distance / *tileLength);
        }
        const Vec2 margin = (joint.edge[1] - joint.edge[0]) * inset;
        const std::array places{joint.edge[0] + margin, joint.edge[1] - margin};
        const auto vertexAt = [&](Vec2 position, float v) {
            return StripVertex{static_cast<float>(position.x), static_cast<float>(position.y), pair[0].u, v,
                               pair[0].color};
        };
        pair[1] = vertexAt(places[isMirrored_ ? 0 : 1], 1);
        pair[0] = vertexAt(places[isMirrored_ ? 1 : 0], 0);
    }
    strips_.ends[strips_.count++] = static_cast<std::uint32_t>(2 * firstPair_);
}

} // namespace driftless

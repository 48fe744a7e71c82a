// On the inside of a turn, an edge that keeps its distance from the center line runs backward for a while,
// and the band folds over itself. All the joints of that stretch get one vertex, where the edges before and
// after it cross, so their triangles form a fan. In a hairpin that point is too far away. There the fan stays
// near the tip, and each leg gives way to the other up to the line between them.

#include "core/sim/look/strip_edges.h"

namespace driftless {
namespace {

// In half widths.
constexpr double deepestFan = 3;
constexpr double deepestCleft = 40;
constexpr double cleftFade = 8; ///< over which parted legs come to overlap

Vec2 arrivingAt(std::span<const StripJoint> joints, std::size_t index) {
    return joints[index > 0 ? index - 1 : 0].onward;
}

/// The line between the legs of a hairpin.
struct Cleft {
    Vec2 tip;
    Vec2 down;
    double depth = 0;
};

/// One edge of a strip.
class StripEdge {
public:
    StripEdge(std::span<StripJoint> joints, std::size_t side)
        : joints_(joints), side_(side), sign_(side == 0 ? 1 : -1) {}

    void unfold() {
        bool hasFans = false;
        for (std::size_t last = 0; last < joints_.size(); ++last) {
            joints_[last].fanStart = static_cast<std::uint32_t>(last);
            joints_[last].isHairpin = false;
            for (; runsBackward(last); hasFans = true)
                joinPreviousFan(last);
        }
        if (!hasFans)
            return;
        for (std::size_t end = joints_.size(); end > 0; end = joints_[end - 1].fanStart) {
            for (std::size_t index = joints_[end - 1].fanStart; index < end; ++index) {
                vertex(index) = vertex(end - 1);
                joints_[index].isHairpin = joints_[end - 1].isHairpin;
            }
        }
        for (std::size_t end = joints_.size(); end > 0; end = joints_[end - 1].fanStart)
            if (joints_[end - 1].isHairpin)
                partLegs(joints_[end - 1].fanStart, end - 1);
    }

private:
    Vec2& vertex(std::size_t index) { return joints_[index].edge[side_]; }

    bool runsBackward(std::size_t last) {
        const std::size_t first = joints_[last].fanStart;
        return first > 0 && dot(vertex(last) - vertex(first - 1), joints_[first - 1].onward) < 0;
    }

    void joinPreviousFan(std::size_t last) {
        StripJoint& fan = joints_[last];
        const StripJoint& previous = joints_[fan.fanStart - 1];
        fan.fanStart = previous.fanStart;
        // A hairpin's vertex stays, or it would run down the legs with each joint that it takes in.
        if (previous.isHairpin) {
            fan.isHairpin = true;
            vertex(last) = previous.edge[side_];
        } else if (!fan.isHairpin) {
            placeFan(last);
        }
    }

    void placeFan(std::size_t last) {
        StripJoint& end = joints_[last];
        const StripJoint& start = joints_[end.fanStart];
        const Vec2 arriving = arrivingAt(joints_, end.fanStart);
        const Vec2 from = start.center + perpendicular(arriving) * (sign_ * start.halfWidth);
        const Vec2 to = end.center + perpendicular(end.onward) * (sign_ * end.halfWidth);
        const Vec2 through = arriving + end.onward;
        const Vec2 inward = end.onward - arriving;
        // The more nearly parallel the two edges are, the nearer to their middle this stays.
        const auto shift = [&](Vec2 way, Vec2 other) {
            return way *
                   (dot(to - from, other) /
                    (2 * std::max(lengthSquared(other), lengthSquared(way) / (deepestFan * deepestFan))));
        };
        const Vec2 crossing = mix(from, to, 0.5) - shift(inward, through) - shift(through, inward);
        end.isHairpin = lengthSquared(inward) > deepestFan * deepestFan * lengthSquared(through);
        vertex(last) = withinBand(crossing, std::max(start.halfWidth, end.halfWidth));
    }

    /// The edges of a strip that is shorter than it is wide may cross far outside it.
    Vec2 withinBand(Vec2 point, double halfWidth) {
        if (centers_.empty())
            for (const StripJoint& joint : joints_)
                centers_.include(joint.center);
        return {std::clamp(point.x, centers_.min.x - halfWidth, centers_.max.x + halfWidth),
                std::clamp(point.y, centers_.min.y - halfWidth, centers_.max.y + halfWidth)};
    }

    /// Calls visit(index, depth, how far it lies in the other leg's half) down one leg, until that is clear.
    /// No more than the half width counts, so that a leg which crosses the other is not turned inside out.
    template <typename Visit>
    void walkLeg(const Cleft& cleft, std::size_t from, std::ptrdiff_t step, const Visit& visit) {
        const Vec2 across = perpendicular(cleft.down) * (sign_ * static_cast<double>(step));
        for (std::size_t index = from + step; index < joints_.size(); index += step) {
            const double depth = dot(vertex(index) - cleft.tip, cleft.down);
            const double over = dot(vertex(index) - cleft.tip, across);
            if (!(over > 0) || depth > cleft.depth || joints_[index].isHairpin)
                return;
            visit(index, depth, across * std::min(over, joints_[index].halfWidth));
        }
    }

    /// Legs whose center lines coincide are left to overlap, as a band does that is folded back.
    void partLegs(std::size_t first, std::size_t last) {
        const double halfWidth = joints_[last].halfWidth;
        if (!(halfWidth > 0))
            return;
        Cleft cleft{vertex(last), normalizedOr(joints_[last].onward - arrivingAt(joints_, first), {}),
                    deepestCleft * halfWidth};
        // Past the end of one leg, the other needs to make no room.
        double shorterLeg = first == 0 || last + 1 == joints_.size() ? 0 : cleft.depth;
        std::array<double, 2> lastOver{};
        const auto measure = [&](std::size_t index, double depth, Vec2 over) {
            lastOver[index < first ? 0 : 1] = length(over) / halfWidth;
            if (index == 0 || index + 1 == joints_.size())
                shorterLeg = std::min(shorterLeg, depth);
        };
        walkLeg(cleft, first, -1, measure);
        walkLeg(cleft, last, 1, measure);
        cleft.depth = shorterLeg;
        const double apart = std::clamp(4 * (1 - std::max(lastOver[0], lastOver[1])), 0.0, 1.0);
        const auto giveWay = [&](std::size_t index, double depth, Vec2 over) {
            const double nearTip = 1 - depth / halfWidth / cleftFade;
            const double beforeEnd = (deepestCleft - depth / halfWidth) / cleftFade;
            const double share = std::clamp(std::max(nearTip, std::min(apart, beforeEnd)), 0.0, 1.0);
            vertex(index) = withinBand(vertex(index) - over * share, joints_[index].halfWidth);
        };
        walkLeg(cleft, first, -1, giveWay);
        walkLeg(cleft, last, 1, giveWay);
    }

    std::span<StripJoint> joints_;
    std::size_t side_;
    double sign_;
    Bounds centers_;
};

} // namespace

void layEdges(std::span<StripJoint> joints) {
    for (std::size_t index = 0; index < joints.size(); ++index) {
        StripJoint& joint = joints[index];
        const Vec2 through = normalizedOr(arrivingAt(joints, index) + joint.onward, joint.onward);
        const Vec2 side =
            perpendicular(through) * (joint.halfWidth / std::max(dot(through, joint.onward), sharpestMiter));
        joint.edge = {joint.center + side, joint.center - side};
    }
    StripEdge(joints, 0).unfold();
    StripEdge(joints, 1).unfold();
}

} // namespace driftless

#include "core/motion/aiming.h"

#include "core/motion/life_curve.h"

#include <algorithm>

namespace driftless {
namespace {

/// The value at `share`, with its change in a second if the whole curve takes `seconds`.
Phase curveAt(const std::vector<CurvePiece>& pieces, double share, double seconds) {
    const CurvePiece& piece =
        *std::ranges::upper_bound(pieces.begin(), pieces.end() - 1, share, {}, &CurvePiece::end);
    const double width = piece.end - piece.start;
    const double f = width > 0 ? (share - piece.start) / width : 1;
    return {piece.valueAt(f),
            width * seconds > 0 ? (piece.c1 + f * (2 * piece.c2 + 3 * f * piece.c3)) / (width * seconds) : 0};
}

} // namespace

Phase2 PathBlend::at(const Phase2& free, double draw, double age, double lifetime) const {
    const auto [covered, pace] = curveAt(progress_, lifeShare(age, lifetime), lifetime);
    const auto [grip, tightening] = curveAt(grip_, lifeShare(age, lifetime), lifetime);
    const auto [point, slope] = path_.at(start_.at(draw) + covered);
    return {free.position + point * grip, free.velocity + slope * (pace * grip) + point * tightening};
}

Phase2 ArrivalBlend::at(const Phase2& free, Vec2 target, Vec2 swing, double age, double lifetime) const {
    const double along = (lifeShare(age, lifetime) - start_) / (1 - start_);
    if (along < 0)
        return free;
    const auto [weight, pace] = curveAt(ease_, along, (1 - start_) * lifetime);
    return {free.position * (1 - weight) + target * weight + swing * (4 * weight * (1 - weight)),
            free.velocity * (1 - weight) + (target - free.position + swing * (4 - 8 * weight)) * pace};
}

Phase2 spanned(const Phase2& free, Vec2 origin, Vec2 end, Vec2 target) {
    const Vec2 way = target - origin;
    const Vec2 ownAxis = normalizedOr(end, {1, 0});
    const Vec2 side = perpendicular(normalizedOr(way, ownAxis));
    const auto mapped = [&](Vec2 v) {
        return way * (dot(v, end) / lengthSquared(end)) + side * cross(ownAxis, v);
    };
    return {origin + mapped(free.position - origin), mapped(free.velocity)};
}

} // namespace driftless

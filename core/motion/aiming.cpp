#include "core/motion/aiming.h"

#include "core/motion/life_curve.h"

#include <algorithm>

namespace driftless {

Phase2 ArrivalBlend::at(const Phase2& free, Vec2 target, Vec2 swing, double age, double lifetime) const {
    const double along = (lifeShare(age, lifetime) - start_) / (1 - start_);
    if (along < 0)
        return free;
    const CurvePiece& piece =
        *std::ranges::upper_bound(ease_.begin(), ease_.end() - 1, along, {}, &CurvePiece::end);
    const double width = piece.end - piece.start;
    const double f = width > 0 ? (along - piece.start) / width : 1;
    const double weight = piece.valueAt(f);
    const double seconds = width * (1 - start_) * lifetime;
    const double pace = seconds > 0 ? (piece.c1 + f * (2 * piece.c2 + 3 * f * piece.c3)) / seconds : 0;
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

#include "core/render/sprites/fields.h"

namespace driftless::sprites {

double distanceToDrop(Vec2 p, Vec2 head, double radius, Vec2 tip) {
    const double share = shareAlong(p, head, tip);
    return length(p - mix(head, tip, share)) - radius * (1 - share) * (1 + share * (1 - 1.3 * share));
}

double distanceToStar(Vec2 p) {
    // Mirrored into the right half of the top point.
    p.x = std::abs(p.x);
    for (const Vec2 mirror : {Vec2{0.809017, -0.587785}, Vec2{-0.809017, -0.587785}})
        p -= mirror * (2 * std::max(0.0, dot(p, mirror)));
    p.x = std::abs(p.x);
    constexpr Vec2 tip{0, 1};
    constexpr Vec2 notch{0.294, 0.405};
    return std::copysign(distanceToStroke(p, tip, notch), cross(notch - tip, p - tip));
}

double lumps(Vec2 p, RandomKey key, int period) {
    const Vec2 cell{std::floor(p.x), std::floor(p.y)};
    const auto wrapped = [&](double node) { return (static_cast<int>(node) + 512) & (period - 1); };
    const auto slope = [&](double right, double up) {
        const Vec2 node = cell + Vec2{right, up};
        const RandomKey nodeKey = subkey(key, wrapped(node.x) * 1024 + wrapped(node.y));
        return dot({uniform(nodeKey, 0) * 2 - 1, uniform(nodeKey, 1) * 2 - 1}, p - node);
    };
    const double x = smoothStep(0, 1, p.x - cell.x);
    return mix(mix(slope(0, 0), slope(1, 0), x), mix(slope(0, 1), slope(1, 1), x),
               smoothStep(0, 1, p.y - cell.y));
}

double clouds(Vec2 p, RandomKey key, int octaves) {
    double sum = 0;
    double weight = 1;
    for (int octave = 0; octave < octaves; ++octave, weight *= 0.52) {
        sum += weight * lumps(p, key + octave);
        p = rotated(p, {1.6, 1.2}) + Vec2{0.37, 0.71};
    }
    return sum;
}

} // namespace driftless::sprites

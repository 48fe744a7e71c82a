#include "core/render/sprites/fields.h"
#include "core/render/sprites/painters.h"

#include <array>

// Saved effects depend on these pixels.

namespace driftless::sprites {
namespace {

/// The width of a crisp edge: a texel and a half.
constexpr double crisp = 3.0 / 256;

double filled(double distance) {
    return smoothStep(crisp / 2, -crisp / 2, distance);
}

} // namespace

Shade softDisc(Vec2 p) {
    return {dome(length(p)) * mix(bell(length(p), 0.8), 1, 0.35)};
}

Shade glow(Vec2 p) {
    const double r = length(p);
    return {(0.42 * bell(r, 0.13) + 0.62 / (1 + 11 * r * r)) * dome(r)};
}

Shade disc(Vec2 p) {
    return {filled(length(p) - 1 + crisp), 1 - 0.2 * smoothStep(0.35, 1.5, length(p - Vec2{-0.3, 0.35}))};
}

/// A hot head with a tail behind it.
Shade spark(Vec2 p) {
    const double along = (p.x - 0.35) / (p.x > 0.35 ? 0.65 : 1.35);
    const double taper = mix(0.6, 0.3, smoothStep(0.35, -1, p.x));
    const double r = length({along, p.y / taper});
    return {dome(r) * (0.5 + 0.65 * bell(p.y / taper, 0.4))};
}

Shade star(Vec2 p) {
    const auto rays = [](Vec2 q, double reach) {
        const double along = std::max(std::abs(q.x), std::abs(q.y));
        const double rest = std::max(0.0, 1 - along / reach);
        return std::sqrt(rest) *
               bell(std::min(std::abs(q.x), std::abs(q.y)), 0.012 + 0.12 * reach * rest * rest);
    };
    const double r = length(p);
    const double halo = 0.9 * bell(r, 0.17) + 0.3 * bell(r, 0.45) * dome(r);
    return {1 - (1 - rays(p, 0.99)) * (1 - 0.6 * rays(rotated(p, directionOf(45)), 0.5)) *
                    (1 - std::min(halo, 1.0))};
}

/// Sharp outside and fading inward, as a shock wave is.
Shade ring(Vec2 p) {
    const double out = length(p) - 0.87;
    return {(0.72 * bell(out, 0.035) + 0.32 * bell(out, out > 0 ? 0.07 : 0.19)) *
            smoothStep(0.13, 0.08, out)};
}

Shade smoke(Vec2 p) {
    const Vec2 warped = p + Vec2{clouds(p * 1.9, 11, 3), clouds(p * 1.9, 23, 3)} * 0.24;
    const double billows = clouds(warped * 2.6, 37, 5);
    const double density = smoothStep(0, 1.15, 1 - length(warped) * 1.08 + 0.42 * billows + 0.1);
    return {density * smoothStep(1, 0.72, length(p)), 0.88 + 0.24 * billows};
}

/// A licking tongue with its tip at +x.
Shade flame(Vec2 p) {
    const auto tongue = [&](double tip, double girth, double lean, RandomKey key) {
        const double rise = std::clamp((p.x + 1) / (tip + 1), 0.0, 1.0);
        const double y =
            p.y - lean * rise +
            rise * (0.11 * directionOfRadians(rise * 9).y + 0.16 * clouds({p.x * 1.5, p.y * 2}, key, 2));
        const double side = girth * std::sqrt(rise) * portable::pow(1 - rise, 1.25) + 1e-6;
        const double streaks = 1 + 0.7 * rise * clouds({p.x * 1.4, y * 7}, key + 7, 2);
        return std::min(1.0, smoothStep(1, 0.25, std::abs(y) / side) * streaks * smoothStep(1.1, 0.6, rise));
    };
    const double dark = (1 - 0.88 * tongue(1, 1.75, 0, 5)) * (1 - 0.55 * tongue(0.5, 1.1, 0.55, 17)) *
                        (1 - 0.55 * tongue(0.3, 1.1, -0.52, 29));
    return {(1 - dark) * smoothStep(0.72, 0.1, length({std::min(p.x + 0.28, 0.0), p.y * 0.6}))};
}

Shade square(Vec2) {
    return {1};
}

Shade leaf(Vec2 p) {
    const double y = p.y - 0.1 * (p.x * p.x - 0.4);
    const double along = std::clamp((p.x + 0.68) / 1.65, 0.0, 1.0);
    const double veinPhase = (p.x - 1.1 * std::abs(y)) * 3.6;
    const double girth = 0.5 * directionOf(180 * portable::pow(along, 0.72)).y * (1 - 0.25 * along * along) *
                         (1 + 0.05 * (veinPhase * 2 - std::floor(veinPhase * 2)));
    const double blade = filled(std::abs(y) - girth + crisp);
    const double stem = filled(distanceToStroke({p.x, y}, {-0.95, 0}, {-0.5, 0}) - 0.024);
    const double veins =
        std::max(bell(y, 0.03 - 0.018 * along), 0.55 * bell(veinPhase - std::round(veinPhase), 0.07));
    const double gray = (y > 0 ? 1 : 0.84) - 0.16 * std::abs(y) - 0.28 * veins + 0.07 * clouds(p * 3, 3, 2);
    return {std::max(blade, stem), mix(0.6, gray, blade)};
}

Shade bubble(Vec2 p) {
    const double r = length(p) / (1 - crisp);
    const Vec2 light = directionOf(128);
    const double facing = dot(normalizedOr(p, {}), light);
    const double film = 0.05 + 0.32 * portable::pow(r, 5) + 0.5 * portable::pow(r, 30);
    const double glint =
        smoothStep(1.15, 0.6, length({(r - 0.68) / 0.11, cross(light, p) / 0.24})) * (facing > 0);
    const double bounce = 0.42 * bell(r - 0.8, 0.055) * smoothStep(-0.6, -1, facing);
    return {(film + 0.9 * glint + bounce) * filled(r - 1)};
}

Shade snowflake(Vec2 p) {
    // Folded into one half of one of the six arms.
    Vec2 q = rotated(p, directionOf(-90 - 60 * std::round((degreesOf(p) - 90) / 60)));
    q.y = std::abs(q.y);
    double distance =
        std::min(distanceToStroke(q, {}, {0.92, 0}) - 0.05 + 0.022 * q.x, std::abs(q.x - 0.19) - 0.025);
    for (const auto& [root, reach] : {std::pair{0.4, 0.29}, {0.59, 0.23}, {0.76, 0.12}})
        distance = std::min(distance,
                            distanceToStroke(q, {root, 0}, Vec2{root, 0} + directionOf(52) * reach) - 0.03);
    return {std::max(filled(distance), 0.2 * dome(length(p)))};
}

/// A splinter with four facets.
Shade shard(Vec2 p) {
    constexpr std::array<Vec2, 4> corners{{{0.97, 0.04}, {-0.3, 0.46}, {-0.95, -0.06}, {-0.12, -0.42}}};
    constexpr std::array grays{1.0, 0.84, 0.55, 0.7};
    constexpr Vec2 peak{-0.22, 0.06};
    double distance = -1;
    double gray = 0;
    double weights = 1e-9;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 to = corners[(side + 1) % corners.size()];
        const auto rightOf = [&](Vec2 a, Vec2 b) { return cross(p - a, b - a) / length(b - a); };
        distance = std::max(distance, rightOf(from, to));
        const double weight = filled(rightOf(peak, from)) * filled(rightOf(to, peak));
        gray += weight * grays[side];
        weights += weight;
    }
    return {filled(distance), mix(gray / weights, 1, 0.5 * bell(distance, 0.03))};
}

Shade beam(Vec2 p) {
    return {(0.5 * bell(p.y, 0.3) + 0.55) * dome(p.y)};
}

} // namespace driftless::sprites

#include "core/render/sprites/fields.h"
#include "core/render/sprites/painters.h"

#include <array>

namespace driftless::sprites {
namespace {

/// Light that is white from this depth on.
Shade glowing(const Canvas& canvas, double distance, double depth) {
    return {canvas.covered(distance), mix(0.4, 1, saturated(-distance / depth))};
}

/// Spikes around the center, with hollow flanks between them. Tips are in degrees and reach,
/// counterclockwise.
void paintSpikes(Canvas& canvas, std::span<const Vec2> tips, double valley, double hollow) {
    Vec2 before = tips.back() - Vec2{360, 0};
    for (const Vec2 tip : tips) {
        const Vec2 from = directionOf(before.x) * before.y;
        const Vec2 to = directionOf(tip.x) * tip.y;
        const Vec2 notch = directionOf((before.x + tip.x) / 2) * valley;
        const auto flank = [&](double share) {
            const Vec2 straight = share < 0.5 ? mix(from, notch, 2 * share) : mix(notch, to, 2 * share - 1);
            const Vec2 pull = notch * 2 - mix(from, to, 0.5);
            return mix(straight, mix(mix(from, pull, share), mix(pull, to, share), share), hollow);
        };
        constexpr int steps = 10;
        for (int step = 0; step < steps; ++step) {
            const Vec2 a = flank(1.0 * step / steps);
            const Vec2 b = flank((step + 1.0) / steps);
            const Vec2 side = normalizedOr(b - a, {});
            const Vec2 low{std::min({a.x, b.x, 0.0}), std::min({a.y, b.y, 0.0})};
            const Vec2 high{std::max({a.x, b.x, 0.0}), std::max({a.y, b.y, 0.0})};
            canvas.paint(Canvas::Mode::Lighten, mix(low, high, 0.5), (high - low) / 2, [&](Vec2 p) {
                if (cross(a, p) < 0 || cross(p, b) < 0)
                    return Shade{0};
                const double out = cross(p, side) / cross(a, side);
                const double distance = std::copysign(distanceToStroke(p, a, b), out - 1);
                return Shade{canvas.covered(distance), saturated(mix(1.12, 0.4, std::min(out * out, 1.0)))};
            });
        }
        before = tip;
    }
}

/// A zigzag between two points, which is thickest in its middle unless both ends are thick.
void paintZigzag(Canvas& canvas, Nib from, Nib to, double belly, int kinks, double sway, RandomKey key) {
    const Vec2 across = perpendicular(normalizedOr(to.at - from.at, {}));
    Nib last = from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const RandomKey kinkKey = subkey(key, kink);
        const double share = (kink + 0.8 * uniform(kinkKey, 0) - 0.4) / kinks;
        const double aside = sway * ((kink + key) % 2 == 0 ? 1 : -1) * mix(-0.1, 1, uniform(kinkKey, 1));
        const double radius = mix(from.radius, to.radius, share) + belly * wave(share / 2);
        const Nib next =
            kink == kinks ? to
                          : Nib{mix(from.at, to.at, share) + across * aside,
                                radius * mix(0.55, 1.3, uniform(kinkKey, 2)), mix(from.gray, to.gray, share)};
        canvas.stroke(last, next, 0.45);
        if (belly > 0 && kink % 3 == 0 && kink < kinks - 1) {
            const Vec2 tip = next.at + Vec2{0.3, std::copysign(mix(0.2, 0.45, uniform(kinkKey, 3)), aside)};
            paintZigzag(canvas, {next.at, radius * 0.55, 0.9}, {tip, 0.004, 0.7}, 0, 3, 0.1, kinkKey);
        }
        last = next;
    }
}

} // namespace

void burst(Canvas& canvas) {
    static constexpr Vec2 tips[]{{6, 0.97},   {37, 0.72},  {63, 0.96},  {96, 0.76},
                                 {124, 0.98}, {157, 0.7},  {184, 0.93}, {214, 0.78},
                                 {243, 0.97}, {274, 0.68}, {302, 0.94}, {335, 0.74}};
    paintSpikes(canvas, tips, 0.49, 0.7);
}

void impact(Canvas& canvas) {
    static constexpr Vec2 tips[]{{12, 0.98},  {47, 0.5},   {78, 0.84},  {112, 0.42}, {142, 0.98},
                                 {176, 0.55}, {207, 0.88}, {243, 0.46}, {284, 0.97}, {328, 0.6}};
    paintSpikes(canvas, tips, 0.19, 0.25);
}

void sparkle(Canvas& canvas) {
    static constexpr Vec2 tips[]{{0, 0.97}, {90, 0.97}, {180, 0.97}, {270, 0.97}};
    paintSpikes(canvas, tips, 0.27, 0.55);
}

void flare(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const auto blade = [&](double along, double across, double girth) {
            const double rest = saturated(1 - std::abs(along));
            return canvas.covered(std::abs(across) - girth * rest * (0.3 + 0.7 * rest * rest * rest)) *
                   saturated(rest * 6);
        };
        const double halo = 0.75 * dome(length({p.x / 0.4, p.y / 0.3})) + 0.3 * dome(length({p.x, p.y * 5}));
        return Shade{std::max({blade(p.x / 0.98, p.y, 0.12), blade(p.y / 0.42, p.x, 0.09), halo}),
                     1 - 0.35 * length(p)};
    });
}

void rays(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double r = length(p);
        const double place = fraction(degreesOf(p) / 360) * 14;
        const int ray = static_cast<int>(place);
        const bool wide = ray % 2 == 0;
        const double halfWidth = (wide ? 0.27 : 0.12) + 0.1 * uniform(5, ray);
        const double reach = (wide ? 0.99 : 0.8) - 0.12 * uniform(6, ray);
        const double wedge = canvas.covered((std::abs(place - ray - 0.5) - halfWidth) * r * 0.45);
        return Shade{mix(wedge * smoothStep(reach, 0.15, r), 1, dome(r / 0.36))};
    });
}

void streak(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double along = (0.97 - p.x) / 1.94;
        const double girth = 1.42 * along * (1 - along) / (0.7 + 1.2 * along) * (1.15 - 0.6 * along);
        return glowing(canvas, std::abs(p.y) - girth, 0.18);
    });
}

void crescent(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double outer = length(p) - 0.96;
        const double inner = 1.04 - length(p + Vec2{0.56, 0});
        const double across = saturated(outer / std::min(outer + inner, -1e-6));
        const double lines = 0.07 * wave(across * 3.5) * across;
        return Shade{canvas.covered(std::max(outer, inner)),
                     mix(1.1, 0.42, across) + lines - 0.2 * smoothStep(0.5, -0.5, p.x) * (1 - across)};
    });
}

/// A white edge at the top, which is an arc's outside, and speed lines below it.
void slash(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double down = (0.95 - p.y) / 1.9;
        const double lines = lumps({p.x, p.y * 7}, 3, 2) + 0.8 * lumps({p.x + 0.4, p.y * 4.3 + 0.5}, 8, 2) +
                             0.25 * wave(down * 5.5 + 0.5 * lumps({p.x, p.y * 2}, 4, 2));
        const double gray = 1.08 - 0.85 * down + 0.42 * lines * smoothStep(0, 0.45, down);
        return Shade{canvas.covered(std::abs(p.y) - 0.95) * smoothStep(0.29, 0.32, gray),
                     std::max(gray, 0.3)};
    });
}

void swirl(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double r = length(p);
        const double along = saturated((r - 0.08) / 0.89);
        const double aside = std::abs(fraction(degreesOf(p) / 120 + 1.9 * r) - 0.5);
        const double slope = length({1.9, 0.48 / r});
        return glowing(canvas, aside / slope - 0.125 * wave(along / 2) * (0.5 + 0.7 * along) + 0.006, 0.07);
    });
}

void bolt(Canvas& canvas) {
    // The neighbors on both sides reach in, so that it tiles.
    for (const double left : {-3.0, -1.0, 1.0}) {
        paintZigzag(canvas, {{left, 0}, 0.04, 0.7}, {{left + 2, 0}, 0.04, 0.7}, 0, 5, 0.75, 21);
        paintZigzag(canvas, {{left, 0}, 0.13}, {{left + 2, 0}, 0.13}, 0, 6, 0.42, 4);
    }
}

void cracklingBolt(Canvas& canvas) {
    paintZigzag(canvas, {{-0.95, 0}, 0.012}, {{0.95, 0}, 0.008}, 0.055, 9, 0.3, 40 + canvas.frame());
}

} // namespace driftless::sprites

#include "core/render/sprites/fields.h"
#include "core/render/sprites/painters.h"

#include <array>

namespace driftless::sprites {
namespace {

struct Ball {
    Vec2 center;
    double radius;
};

constexpr Ball puffBalls[]{{{0.14, 0.52}, 0.36},   {{0.52, 0.3}, 0.27},   {{-0.34, 0.38}, 0.43},
                           {{0.56, -0.14}, 0.38},  {{-0.66, -0.1}, 0.28}, {{0.2, -0.56}, 0.33},
                           {{-0.32, -0.44}, 0.38}, {{0.02, -0.02}, 0.5}};

/// Each lobe is lit on its own, and those toward the light outshine their neighbors, which gives scalloped
/// bands.
void paintLobe(Canvas& canvas, Ball ball) {
    canvas.paint(Canvas::Mode::Lighten, ball.center, {ball.radius, ball.radius}, [&](Vec2 p) {
        const Vec2 q = (p - ball.center) / ball.radius;
        const double gray = 0.9 + 0.24 * dot(ball.center, toLight) - 0.19 * lengthSquared(q - toLight * 0.4);
        return Shade{canvas.covered((length(q) - 1) * ball.radius), std::clamp(gray, 0.4, 1.0)};
    });
}

/// Tongues rise from a round body, narrow and tear off. It repeats when `time` has grown by 1.
void paintFire(Canvas& canvas, double time) {
    struct Tongue {
        Vec2 head;
        double radius;
        Vec2 tip;
    };
    std::array<Tongue, 5> tongues{{{{-0.45, 0}, 0.47, {0.62 + 0.1 * wave(2 * time), 0}}}};
    constexpr std::array lanes{0.33, -0.35, 0.16, -0.2};
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const double age = fraction(time + 0.25 * index);
        const double lane = lanes[index] * (0.55 + 0.75 * wave(age * 0.42));
        const Vec2 head{mix(-0.5, 0.8, age * (0.6 + 0.4 * age)), lane};
        const double size = wave(0.08 + age * 0.42);
        tongues[index + 1] = {head, 0.22 * size * (1 - 0.6 * age) - 0.01,
                              head + Vec2{0.1 + 0.55 * size, lanes[index] * 0.5 * size}};
    }
    canvas.paint(Canvas::Mode::Over, {}, {1, 0.75}, [&](Vec2 p) {
        p.y += 0.1 * smoothStep(-0.8, 0.5, p.x) * wave(p.x * 0.85 - 2 * time);
        double distance = 1;
        for (const Tongue& tongue : tongues)
            distance = melted(distance, distanceToDrop(p, tongue.head, tongue.radius, tongue.tip), 0.05);
        const double core = saturated(-distance / 0.4) * 0.5 + 0.2 * dome(length({p.x + 0.6, p.y * 1.6}));
        return Shade{canvas.covered(distance), 0.4 + core};
    });
}

/// A wandering, thinning split, which grows darker away from the center.
void paintFissure(Canvas& canvas, Nib from, double degrees, int steps, RandomKey key) {
    for (int step = steps; step > 0; --step) {
        const double turn = (step % 2 == 0 ? 1 : -1) * mix(8, 42, uniform(key, step));
        const Vec2 at = from.at + directionOf(degrees + turn) * mix(0.125, 0.21, uniform(key, step + 8));
        const Nib to{at, from.radius * (step - 0.9) / step, 1 - 0.65 * length(at)};
        canvas.stroke(from, to, 0.6);
        if (step == 4 || (step == 3 && steps == 6))
            paintFissure(canvas, {at, to.radius * 0.75, to.gray}, degrees + std::copysign(50, turn), 2,
                         subkey(key, step));
        from = to;
    }
}

/// A convex stone, with a bevel from each side of its outline to the same side of its top.
void paintStone(Canvas& canvas, std::span<const Vec2> outline, std::span<const Vec2> top) {
    canvas.facet(Canvas::Mode::Over, outline, 0.6);
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const std::size_t next = (side + 1) % outline.size();
        const double lit = cross(toLight, normalizedOr(outline[next] - outline[side], {}));
        canvas.facet({outline[side], outline[next], top[next], top[side]}, 0.69 + 0.29 * lit);
    }
    canvas.facet(Canvas::Mode::Inside, top, 0.8, 0.15);
}

/// A liquid with a dark rim.
Shade wet(const Canvas& canvas, double distance, double depth) {
    return {canvas.covered(distance), mix(0.42, 0.9, std::sqrt(saturated(-distance / depth)))};
}

} // namespace

void puff(Canvas& canvas) {
    for (const Ball& ball : puffBalls)
        paintLobe(canvas, ball);
}

void cloud(Canvas& canvas) {
    static constexpr Ball balls[]{{{0.3, 0.14}, 0.33},    {{-0.14, 0.2}, 0.4},    {{0.78, -0.2}, 0.18},
                                  {{-0.79, -0.21}, 0.17}, {{-0.52, -0.09}, 0.29}, {{0.52, -0.13}, 0.27},
                                  {{0.16, -0.19}, 0.27},  {{-0.21, -0.2}, 0.24}};
    for (const Ball& ball : balls)
        paintLobe(canvas, ball);
}

/// It swells, and then is eaten from its dark side until only wisps of its rim are left.
void billowingPuff(Canvas& canvas) {
    const double time = (canvas.frame() + 1) / 16.0;
    const double grown = 1 - 0.55 * (1 - time) * (1 - time) * (1 - time);
    const auto drifted = [&](const Ball& ball) {
        return rotated(ball.center, directionOf(time * 20)) * (grown * (0.88 + 0.2 * time));
    };
    for (const Ball& ball : puffBalls)
        paintLobe(canvas, {drifted(ball), ball.radius * grown * (1 - 0.15 * time * time)});
    for (const Ball& ball : puffBalls) {
        const double start = 0.4 + 0.24 * dot(ball.center, toLight);
        const double open = std::sqrt(saturated((time - start) / 0.52));
        const Nib hole{drifted(ball) - toLight * (ball.radius * (1.02 - open)), ball.radius * open * 0.93};
        if (open > 0.2)
            canvas.stroke(hole, hole, 1, Canvas::Mode::Erase);
    }
}

void toonFlame(Canvas& canvas) {
    paintFire(canvas, 0.27);
}

void burningFlame(Canvas& canvas) {
    paintFire(canvas, canvas.frame() / 16.0);
}

void crack(Canvas& canvas) {
    for (int arm = 0; arm < 7; ++arm)
        paintFissure(canvas, {{}, arm % 2 == 0 ? 0.06 : 0.045}, arm * 51.4 + 20 * uniform(2, arm),
                     6 - arm % 2, subkey(12, arm));
}

void rock(Canvas& canvas) {
    static constexpr Vec2 outline[]{{0.94, -0.2},  {0.66, 0.42}, {0.1, 0.8},   {-0.6, 0.6},
                                    {-0.93, -0.3}, {-0.5, -0.7}, {0.56, -0.66}};
    static constexpr Vec2 top[]{{0.36, -0.06}, {0.4, 0.3},    {0.04, 0.6},  {-0.42, 0.42},
                                {-0.52, 0.02}, {-0.3, -0.22}, {0.35, -0.07}};
    paintStone(canvas, outline, top);
}

void crystal(Canvas& canvas) {
    static constexpr Vec2 outline[]{{0.97, 0},  {0.42, 0.34},  {-0.7, 0.24},
                                    {-0.96, 0}, {-0.7, -0.24}, {0.42, -0.34}};
    static constexpr Vec2 top[]{{0.96, 0.001},  {0.38, 0.13},   {-0.66, 0.09},
                                {-0.95, 0.001}, {-0.66, -0.07}, {0.38, -0.1}};
    paintStone(canvas, outline, top);
    canvas.stroke({{0.38, 0.13}, 0.022}, {{-0.5, 0.095}, 0.004}, 1, Canvas::Mode::Inside);
    canvas.stroke({{0.38, 0.13}, 0.022}, {{0.9, 0.015}, 0.004}, 1, Canvas::Mode::Inside);
}

void droplet(Canvas& canvas) {
    canvas.fill([&](Vec2 p) { return wet(canvas, distanceToDrop(p, {0.46, 0}, 0.48, {-0.96, 0}), 0.35); });
    canvas.stroke({{0.58, 0.2}, 0.1}, {{0.26, 0.25}, 0.045}, 1, Canvas::Mode::Inside);
}

void splat(Canvas& canvas) {
    std::array<Ball, 9> blobs{};
    for (std::size_t arm = 0; arm < blobs.size(); ++arm) {
        const double reach = arm % 2 == 0 ? mix(0.66, 0.84, uniform(3, arm)) : 0.54;
        blobs[arm] = {directionOf(arm * 40 + 22 * uniform(4, arm)) * reach, mix(0.07, 0.13, uniform(7, arm))};
    }
    canvas.fill([&](Vec2 p) {
        double distance = length(p) - 0.42;
        for (const Ball& blob : blobs) {
            const double neck = distanceToStroke(p, {}, blob.center) - blob.radius * 0.4;
            distance = melted(distance, melted(neck, length(p - blob.center) - blob.radius, 0.08), 0.12);
        }
        for (std::size_t arm = 1; arm < blobs.size(); arm += 2)
            distance = std::min(distance, length(p - blobs[arm].center * 1.55) - blobs[arm].radius * 0.55);
        return wet(canvas, distance, 0.2);
    });
    canvas.stroke({{-0.08, 0.22}, 0.055}, {{-0.22, 0.08}, 0.03}, 1, Canvas::Mode::Inside);
}

void noise(Canvas& canvas) {
    canvas.fill([](Vec2 p) {
        return Shade{1, 0.5 + 0.8 * lumps(p * 2, 61, 4) + 0.42 * lumps(p * 4 + Vec2{0.3, 0.6}, 62, 8) +
                            0.18 * lumps(p * 8 + Vec2{0.7, 0.2}, 63, 16)};
    });
}

} // namespace driftless::sprites

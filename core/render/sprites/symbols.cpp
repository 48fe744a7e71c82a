#include "core/render/sprites/fields.h"
#include "core/render/sprites/painters.h"

#include <string_view>

namespace driftless::sprites {
namespace {

/// Lines through a grid of three by five points, lettered in rows from the top left. A space lifts the pen.
constexpr std::string_view glyphs[]{"nbfh gl",       "maf gl",       "bdhfb jl nn", "agc gio",
                                    "adfc hn jj ll", "cag il mo ee", "maic oo",     "bgnib hh",
                                    "ac bn gki",     "amic",         "afjo cc mm",  "df bk jnl",
                                    "ahc jl nn",     "dbf ehk jnl",  "cgo ii bn",   "adhfc hn mo"};

/// `up` runs from the rune's center to its top.
void paintRune(Canvas& canvas, int rune, Vec2 center, Vec2 up, double radius, double rim) {
    const auto nib = [&](char letter) {
        const int row = (letter - 'a') / 3;
        const int column = (letter - 'a') % 3;
        return Nib{center + up * (1 - row / 2.0) + perpendicular(up) * (0.62 * (1 - column)),
                   radius * (1.12 - 0.09 * row)};
    };
    const std::string_view glyph = glyphs[rune];
    for (std::size_t index = 1; index < glyph.size(); ++index)
        if (glyph[index - 1] != ' ' && glyph[index] != ' ')
            canvas.stroke(nib(glyph[index - 1]), nib(glyph[index]), rim);
}

/// A shape with a dark outline and a bevel that catches the light.
void paintBadge(Canvas& canvas, double (*distanceTo)(Vec2)) {
    canvas.fill([&](Vec2 p) {
        const double distance = distanceTo(p);
        const double shadow = canvas.covered(-0.075 - distanceTo(p - toLight * 0.13));
        const double shine = canvas.covered(-0.075 - distanceTo(p + toLight * 0.07));
        const double face = mix(mix(0.84 + 0.08 * dot(p, toLight), 1, shine), 0.64, shadow);
        return Shade{canvas.covered(distance), mix(0.4, face, canvas.covered(distance + 0.075))};
    });
}

/// `turn` is the cosine and the sine of its angle about the upright axis.
void paintCoin(Canvas& canvas, Vec2 turn) {
    constexpr double radius = 0.93;
    const double squeeze = std::max(std::abs(turn.x), 0.04);
    const double offset = std::copysign(0.13 * turn.y, turn.x);
    canvas.paint(Canvas::Mode::Over, {}, {squeeze + 0.13, 1}, [&](Vec2 p) {
        const auto coveredDisc = [&](Vec2 q, double reach) {
            const double r = length(q) + 1e-9;
            return canvas.covered((r - reach) * r / (length({q.x / squeeze, q.y}) + 1e-9));
        };
        const Vec2 face{(p.x - offset) / squeeze, p.y};
        const Vec2 edge{std::max(0.0, std::abs(p.x) - std::abs(offset)) / squeeze, p.y};
        const auto emblem = [&](Vec2 q) { return canvas.covered(distanceToStar(q / 0.42) * 0.42 - 0.04); };
        double field = mix(0.54, 0.72, coveredDisc(face + toLight * 0.08, 0.66));
        field = mix(mix(field, 0.5, emblem(face + toLight * 0.07)), 0.96, emblem(face));
        double gray = mix(0.86 + 0.14 * dot(face, toLight), field, coveredDisc(face, 0.66));
        gray += 0.13 * canvas.covered(std::abs(dot(face, toLight) - 0.25 - 2.5 * offset) - 0.13);
        const double milling = 0.5 + 0.07 * wave(p.y * 6) * std::abs(turn.y) + 0.1 * p.y * turn.y;
        gray = mix(milling, gray, coveredDisc(face, radius - 0.07));
        return Shade{coveredDisc(edge, radius), mix(0.4, gray, coveredDisc(edge, radius - 0.06))};
    });
}

} // namespace

void runes(Canvas& canvas) {
    paintRune(canvas, canvas.frame(), {}, {0, 0.76}, 0.115, 0.45);
}

void runeCircle(Canvas& canvas) {
    canvas.hoop(0.955, 0.02, 1);
    canvas.hoop(0.905, 0.007, 0.7);
    canvas.hoop(0.68, 0.014, 0.9);
    canvas.hoop(0.3, 0.012, 0.8);
    for (int rune = 0; rune < 16; ++rune) {
        const Vec2 out = directionOf(rune * 22.5);
        paintRune(canvas, rune, out * 0.795, out * 0.065, 0.013, 1);
        const Nib bead{directionOf(rune * 22.5 + 11.25) * 0.795, 0.014, 0.7};
        canvas.stroke(bead, bead);
    }
    for (int corner = 0; corner < 8; ++corner) {
        const Vec2 out = directionOf(corner * 45);
        const Nib tip{out * 0.67, 0.011, 0.75};
        canvas.stroke(tip, {perpendicular(tip.at), tip.radius, tip.gray});
        canvas.stroke({out * 0.31, 0.022, 0.6}, {out * 0.46, 0.003, 0.6});
        if (corner % 2 == 0)
            canvas.stroke({{}, 0.06}, {out * 0.24, 0.003});
    }
}

/// A honeycomb on a sphere, clear in the middle and dense at the rim.
void shield(Canvas& canvas) {
    canvas.fill([&](Vec2 p) {
        const double r = std::min(length(p) / 0.96, 1.0);
        const Vec2 q = p * (5.2 / (1 + 0.8 * std::sqrt(1 - 0.97 * r * r)));
        constexpr double rowHeight = 1.7320508;
        const auto inCell = [&](double shift) {
            return Vec2{fraction(q.x + shift) - 0.5, (fraction(q.y / rowHeight + shift) - 0.5) * rowHeight};
        };
        const Vec2 local = lengthSquared(inCell(0)) < lengthSquared(inCell(0.5)) ? inCell(0) : inCell(0.5);
        const double out = std::max(std::abs(local.x), dot(absolute(local), {0.5, rowHeight / 2}));
        const Vec2 cell = q - local;
        const double luck = uniform(1, std::lround(cell.x * 2 + 20) * 64 + std::lround(cell.y * 2 + 20));
        const double seam = canvas.covered((0.465 - out) / 3.5);
        const double rim = canvas.covered(0.925 - length(p));
        const double film =
            0.1 + 0.14 * luck + 0.5 * r * r * r * r * r + 0.2 * smoothStep(0.25, 0.5, out) * r;
        return Shade{canvas.covered(length(p) - 0.96) * mix(mix(film, 0.3 + 0.7 * r * r, seam), 1, rim),
                     mix(0.65 + 0.2 * luck, 1, std::max(seam, rim))};
    });
}

void coin(Canvas& canvas) {
    paintCoin(canvas, {1, 0});
}

/// Both faces are alike, so half a turn loops.
void spinningCoin(Canvas& canvas) {
    paintCoin(canvas, directionOf(canvas.frame() * 180.0 / 16));
}

void gem(Canvas& canvas) {
    static constexpr Vec2 outline[]{{0, -0.88}, {0.95, 0.26}, {0.53, 0.78}, {-0.53, 0.78}, {-0.95, 0.26}};
    constexpr Vec2 tip{0, -0.78};
    canvas.facet(Canvas::Mode::Over, outline, 0.4, 0);
    for (const double side : {-1.0, 1.0}) {
        const auto cut = [&](Vec2 a, Vec2 b, Vec2 c, double gray) {
            const auto mirrored = [&](Vec2 corner) { return Vec2{corner.x * side, corner.y}; };
            canvas.facet({mirrored(a), mirrored(side > 0 ? b : c), mirrored(side > 0 ? c : b)},
                         gray - 0.13 * side);
        };
        cut(tip, {0.87, 0.26}, {0.33, 0.26}, 0.63);
        cut({0.33, 0.26}, {0.87, 0.26}, {0.5, 0.715}, 0.76);
        cut({0.33, 0.26}, {0.5, 0.715}, {0, 0.715}, 0.89);
    }
    canvas.facet({tip, {0.335, 0.26}, {-0.335, 0.26}}, 0.68);
    canvas.facet({{-0.335, 0.255}, {0.335, 0.255}, {0, 0.715}}, 0.92);
}

void heart(Canvas& canvas) {
    paintBadge(canvas, [](Vec2 p) {
        const Vec2 half{std::abs(p.x), p.y};
        constexpr Vec2 lobe{0.43, 0.33};
        constexpr Vec2 flank{0.7, 0.714};
        const bool round = dot(half - lobe, flank) > 0 || p.y > lobe.y;
        return (round ? length(half - lobe) : cross(half - lobe, flank)) - 0.51;
    });
    canvas.stroke({{-0.46, 0.55}, 0.085}, {{-0.63, 0.37}, 0.055}, 1, Canvas::Mode::Inside);
}

void toonStar(Canvas& canvas) {
    paintBadge(canvas, [](Vec2 p) { return distanceToStar(p / 0.83) * 0.83 - 0.13; });
}

void plus(Canvas& canvas) {
    paintBadge(canvas, [](Vec2 p) {
        const Vec2 q = absolute(p);
        const Vec2 past{std::max(q.x, q.y) - 0.76, std::min(q.x, q.y) - 0.17};
        return length({std::max(past.x, 0.0), std::max(past.y, 0.0)}) - 0.16;
    });
}

void arrow(Canvas& canvas) {
    paintBadge(canvas, [](Vec2 p) {
        const double y = std::abs(p.y);
        const double head = -melted(p.x + 0.02, dot(Vec2{0.98 - p.x, -y}, {0.67, 0.742}), 0.15);
        const double shaft = -melted(0.36 - y, std::min(p.x + 0.92, 0.4 - p.x), 0.15);
        return std::min(head, shaft);
    });
}

} // namespace driftless::sprites

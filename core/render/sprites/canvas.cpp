#include "core/render/sprites/canvas.h"

#include "core/render/sprites/fields.h"

namespace driftless::sprites {
namespace {

Shade combined(Canvas::Mode mode, Shade below, Shade above) {
    switch (mode) {
    case Canvas::Mode::Replace:
        break;
    case Canvas::Mode::Over: {
        const double alpha = mix(below.alpha, 1, above.alpha);
        return {alpha, mix(below.gray, above.gray, above.alpha / alpha)};
    }
    case Canvas::Mode::Lighten: {
        const double alpha = std::max(below.alpha, above.alpha);
        return {alpha, std::max(below.gray * below.alpha, above.gray * above.alpha) / alpha};
    }
    case Canvas::Mode::Inside:
        return {below.alpha, mix(below.gray, above.gray, above.alpha)};
    case Canvas::Mode::Erase:
        return {below.alpha * (1 - above.alpha), below.gray};
    }
    return above;
}

} // namespace

// Bare texels have the gray of an edge, since a filter on straight alpha mixes them in.
Canvas::Canvas(int side, int frame) : side_(side), frame_(frame), shades_(side * side, {0, 0.5}) {}

double Canvas::covered(double distance) const {
    return smoothStep(1.5 / side_, -1.5 / side_, distance);
}

void Canvas::paint(Mode mode, Vec2 center, Vec2 reach, const Shader& shader) {
    const auto index = [&](double place, int margin) {
        return std::clamp(static_cast<int>((place + 1) * side_ / 2) + margin, 0, side_);
    };
    const auto place = [&](int texel) { return (2.0 * texel + 1) / side_ - 1; };
    const int left = index(center.x - reach.x, -2);
    const int right = index(center.x + reach.x, 3);
    const int bottom = index(reach.y - center.y, 3);
    for (int y = index(-center.y - reach.y, -2); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Shade shade = shader({place(x), -place(y)});
            if (shade.alpha > 0 || mode == Mode::Replace)
                shades_[y * side_ + x] = combined(mode, at(x, y), shade);
        }
    }
}

void Canvas::stroke(Nib from, Nib to, double rim, Mode mode) {
    const double widest = std::max(from.radius, to.radius);
    paint(mode, mix(from.at, to.at, 0.5), absolute(to.at - from.at) / 2 + Vec2{widest, widest}, [&](Vec2 p) {
        const double share = shareAlong(p, from.at, to.at);
        const double distance = length(p - mix(from.at, to.at, share));
        const double radius = mix(from.radius, to.radius, share) + 1e-9;
        return Shade{covered(distance - radius),
                     mix(from.gray, to.gray, share) * mix(1, rim, smoothStep(0.2, 1, distance / radius))};
    });
}

void Canvas::hoop(double radius, double halfWidth, double gray) {
    paint(Mode::Lighten, {}, {radius + halfWidth, radius + halfWidth}, [&](Vec2 p) {
        return Shade{covered(std::abs(length(p) - radius) - halfWidth), gray};
    });
}

void Canvas::facet(Mode mode, std::span<const Vec2> corners, double gray, double slope) {
    Vec2 low{1, 1};
    Vec2 high{-1, -1};
    std::vector<Vec2> sides;
    for (const Vec2 corner : corners) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
        sides.push_back(normalizedOr(corners[(sides.size() + 1) % corners.size()] - corner, {}));
    }
    const Vec2 center = mix(low, high, 0.5);
    paint(mode, center, high - center, [&](Vec2 p) {
        double distance = -1;
        for (std::size_t side = 0; side < sides.size(); ++side)
            distance = std::max(distance, cross(p - corners[side], sides[side]));
        return Shade{covered(distance), gray + slope * dot(p - center, toLight)};
    });
}

} // namespace driftless::sprites

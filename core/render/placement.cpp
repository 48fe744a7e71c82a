#include "core/render/placement.h"

namespace driftless {
namespace {

/// In pixels. Within it, no product in the kernels overflows a float.
constexpr double farthestPixel = 1e12;

/// A sprite under this size in pixels has no shape to show, and turning it would make it flicker.
constexpr double speckSize = 1.5;

bool withinReach(Vec2 point) {
    return std::abs(point.x) < farthestPixel && std::abs(point.y) < farthestPixel;
}

Footprint footprintOf(Vec2 low, Vec2 high, const Viewport& viewport) {
    // Shifted by one, so that truncation rounds down.
    const auto below = [](double place, int size) {
        return static_cast<std::int32_t>(std::min(std::max(place + 1, 0.0), size + 1.0)) - 1;
    };
    const Footprint footprint{below(low.x, viewport.width) + 1, below(low.y, viewport.height) + 1,
                              std::min(below(high.x, viewport.width), viewport.width - 1),
                              std::min(below(high.y, viewport.height), viewport.height - 1)};
    return footprint.bottom < footprint.top ? Footprint{} : footprint;
}

Footprint placeSprite(const SpriteColumns& sprites, std::size_t index, const Viewport& viewport,
                      PlacedSprite& placed) {
    const Rgba8 color = sprites.color[index];
    if (color >> 24 == 0)
        return {};
    const float worldWidth = sprites.width[index];
    const float worldHeight = sprites.hasHeight ? sprites.height[index] : worldWidth * sprites.aspect;
    const Vec2 turn = sprites.hasRotation
                          ? Vec2{std::cos(sprites.rotation[index]), std::sin(sprites.rotation[index])}
                          : Vec2{1, 0};
    Vec2 right = viewport.offsetOf(turn * worldWidth);
    Vec2 down = viewport.offsetOf(perpendicular(turn) * -worldHeight);
    const Vec2 center = viewport.pixelOf({sprites.x[index], sprites.y[index]}) +
                        right * (0.5 - sprites.pivotX) - down * (0.5 - sprites.pivotY);
    const double area = std::abs(cross(right, down));
    if (!(withinReach(center) && withinReach(right) && withinReach(down) && area > 1e-12))
        return {};

    // A view of another shape than the canvas shears a sprite, so sizes are measured between its sides.
    const double rightLength = length(right);
    const double downLength = length(down);
    const double width = std::max(area / downLength, 1.0);
    const double height = std::max(area / rightLength, 1.0);
    if (std::max(rightLength, downLength) < speckSize) {
        right = {width, 0};
        down = {0, height};
    } else {
        right = right * (width * downLength / area);
        down = down * (height * rightLength / area);
    }
    const double perArea = 1 / cross(right, down);
    const auto single = [](double value) { return static_cast<float>(value); };
    placed = {single(center.x),
              single(center.y),
              single(down.y * perArea * width),
              single(-down.x * perArea * width),
              single(-right.y * perArea * height),
              single(right.x * perArea * height),
              single(width),
              single(height),
              single(area * std::abs(perArea)),
              color,
              sprites.hasFrame ? std::min(sprites.frame[index], sprites.frameColumns * sprites.frameRows - 1)
                               : 0};

    // The margin covers the soft edge, and what rounding to floats moves it by.
    right = right * (0.5 + 0.51 / width);
    down = down * (0.5 + 0.51 / height);
    const Vec2 reach{std::abs(right.x) + std::abs(down.x), std::abs(right.y) + std::abs(down.y)};
    Footprint footprint = footprintOf(center - reach, center + reach, viewport);
    footprint.level = levelFor(placed.width, placed.height);
    return footprint;
}

/// A rib that is out of reach gets a width of 0.
Rib placeRib(std::span<const StripVertex> strip, std::size_t pair, const Viewport& viewport) {
    const auto at = [&](std::size_t index) { return viewport.pixelOf({strip[index].x, strip[index].y}); };
    const auto across = [&](std::size_t index) { return at(2 * index + 1) - at(2 * index); };
    const StripVertex& left = strip[2 * pair];
    const StripVertex& right = strip[2 * pair + 1];
    if (!withinReach(at(2 * pair)) || !withinReach(at(2 * pair + 1)) || !(std::abs(left.u) < 1e6F))
        return {};

    const Vec2 middle = mix(at(2 * pair), at(2 * pair + 1), 0.5);
    const double trueWidth = length(across(pair));
    // The tip of a tapered strip has no direction of its own.
    const Vec2 direction =
        normalizedOr(trueWidth > 1e-3 ? across(pair) : across(pair == 0 ? 1 : pair - 1), {1, 0});
    const double width = std::max(trueWidth, 1.0);
    const Vec2 from = middle - direction * (width / 2 + 0.5);
    const Vec2 to = middle + direction * (width / 2 + 0.5);
    return {{static_cast<float>(from.x), static_cast<float>(to.x)},
            {static_cast<float>(from.y), static_cast<float>(to.y)},
            {left.color, right.color},
            static_cast<float>(width),
            static_cast<float>(trueWidth / width),
            left.u};
}

Footprint segmentFootprint(const Rib& a, const Rib& b, const Viewport& viewport) {
    if (a.width == 0 || b.width == 0 || (a.color[0] | a.color[1] | b.color[0] | b.color[1]) >> 24 == 0)
        return {};
    const auto [left, right] = std::minmax({a.x[0], a.x[1], b.x[0], b.x[1]});
    const auto [top, bottom] = std::minmax({a.y[0], a.y[1], b.y[0], b.y[1]});
    Footprint footprint = footprintOf({left - 0.01, top - 0.01}, {right + 0.01, bottom + 0.01}, viewport);
    const double run = length({b.x[0] + b.x[1] - a.x[0] - a.x[1], b.y[0] + b.y[1] - a.y[0] - a.y[1]}) / 2;
    footprint.level =
        levelFor(static_cast<float>(run) / std::max(std::abs(b.u - a.u), 1e-6F), (a.width + b.width) / 2);
    return footprint;
}

} // namespace

void placeSprites(const SpriteColumns& sprites, std::span<const std::uint32_t> order,
                  const Viewport& viewport, PlacedLayer& layer, Executor& executor) {
    layer.isStrips = false;
    layer.count = sprites.count;
    makeRoom(layer.footprints, layer.count);
    makeRoom(layer.sprites, layer.count);
    parallelFor(executor, layer.count, 2048, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            layer.footprints[index] =
                placeSprite(sprites, order.empty() ? index : order[index], viewport, layer.sprites[index]);
    });
}

void placeStrips(const Strips& strips, const Viewport& viewport, PlacedLayer& layer, Executor& executor) {
    layer.isStrips = true;
    layer.count = strips.count == 0 ? 0 : strips.ends[strips.count - 1] / 2;
    makeRoom(layer.footprints, layer.count);
    makeRoom(layer.ribs, layer.count);
    std::fill_n(layer.footprints.data(), layer.count, Footprint{});
    parallelFor(executor, strips.count, 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const std::span<const StripVertex> strip = strips[index];
            const std::size_t pairs = strip.size() / 2;
            if (pairs < 2)
                continue;
            const std::size_t first = strips.ends[index] / 2 - pairs;
            for (std::size_t pair = 0; pair < pairs; ++pair)
                layer.ribs[first + pair] = placeRib(strip, pair, viewport);
            for (std::size_t rib = first; rib + 1 < first + pairs; ++rib)
                layer.footprints[rib] = segmentFootprint(layer.ribs[rib], layer.ribs[rib + 1], viewport);
        }
    });
}

} // namespace driftless

#include "core/render/placement.h"

#include "core/math/angle.h"

namespace driftless {
namespace {

/// In pixels. Within it, no product in the kernels overflows a float.
constexpr double farthestPixel = 1e12;

/// A sprite under this size in pixels has no shape to show, and turning it would make it flicker.
constexpr double speckSize = 1.5;

bool withinReach(Vec2 point) {
    return std::abs(point.x) < farthestPixel && std::abs(point.y) < farthestPixel;
}

inline PixelBox footprintOf(Vec2 low, Vec2 high, const CanvasView& viewport) {
    // Shifted by one, so that truncation rounds down.
    const auto below = [](double place, int size) {
        return static_cast<std::int32_t>(std::min(std::max(place + 1, 0.0), size + 1.0)) - 1;
    };
    const PixelBox footprint{below(low.x, viewport.width) + 1, below(low.y, viewport.height) + 1,
                             std::min(below(high.x, viewport.width), viewport.width - 1),
                             std::min(below(high.y, viewport.height), viewport.height - 1)};
    return footprint.bottom < footprint.top ? PixelBox{} : footprint;
}

LevelCode levelIn(const PlacedLayer& layer, float width, float height) {
    return layer.hasMaterial ? materialLevelFor(width, height) : levelFor(width, height);
}

template <typename Shapes>
std::uint32_t cellOf(const Shapes& shapes, std::uint32_t frame) {
    return std::min(frame, shapes.frameColumns * shapes.frameRows - 1);
}

PlacedShade placeShade(const SpriteColumns& sprites, std::size_t index) {
    if (!sprites.hasFrame || !sprites.hasFrameBlend)
        return {sprites.shadeAt(index), 0, 0};
    return {sprites.shadeAt(index), cellOf(sprites, sprites.nextFrame[index]), sprites.frameBlend[index]};
}

PixelBox placeSprite(const SpriteColumns& sprites, std::size_t index, const CanvasView& viewport,
                     const PlacedLayer& layer, PlacedSprite& placed) {
    const Vec2 growth = layer.growth;
    const Rgba8 color = sprites.color[index];
    if (color >> 24 == 0)
        return {};
    const float worldWidth = sprites.width[index];
    const float worldHeight = sprites.hasHeight ? sprites.height[index] : worldWidth * sprites.aspect;
    const Vec2 turn = sprites.hasRotation ? directionOfRadians(sprites.rotation[index]) : Vec2{1, 0};
    // A meter along each of the sprite's axes, on the canvas.
    const Vec2 right = viewport.offsetOf(turn) * std::copysign(1.0F, worldWidth);
    const Vec2 down = viewport.offsetOf(perpendicular(turn)) * -std::copysign(1.0F, worldHeight);
    const Vec2 size{std::abs(worldWidth), std::abs(worldHeight)};
    const Vec2 center = viewport.pixelOf({sprites.x[index], sprites.y[index]}) +
                        right * (size.x * (0.5 - sprites.pivotX)) - down * (size.y * (0.5 - sprites.pivotY));

    // A view of another shape than the canvas shears a sprite, so sizes are measured between its sides.
    const Vec2 perLength = viewport.isEven ? Vec2{viewport.metersPerPixel, viewport.metersPerPixel}
                                           : Vec2{1 / length(down), 1 / length(right)};
    const double meterArea = -viewport.scale.x * viewport.scale.y;
    const Vec2 trueSize{size.x * meterArea * perLength.x, size.y * meterArea * perLength.y};
    if (!(withinReach(center) && withinReach(trueSize) && trueSize.x > 0 && trueSize.y > 0))
        return {};
    const double width = std::max(trueSize.x, 1.0) * growth.x;
    const double height = std::max(trueSize.y, 1.0) * growth.y;
    const double slant = meterArea * perLength.x * perLength.y; // the sine of the angle between the sides
    const double handedness = std::copysign(1.0F, worldWidth) * std::copysign(1.0F, worldHeight);
    const bool isSpeck = std::max(trueSize.x, trueSize.y) < speckSize * slant;
    const Vec2 toRight = isSpeck ? Vec2{1, 0} : perpendicular(down) * (-handedness * perLength.x);
    const Vec2 toBottom = isSpeck ? Vec2{0, 1} : perpendicular(right) * (handedness * perLength.y);

    const auto single = [](double value) { return static_cast<float>(value); };
    placed = {single(center.x),
              single(center.y),
              single(toRight.x),
              single(toRight.y),
              single(toBottom.x),
              single(toBottom.y),
              single(width),
              single(height),
              single(std::min(trueSize.x, 1.0) * std::min(trueSize.y, 1.0)),
              color,
              sprites.hasFrame ? cellOf(sprites, sprites.frame[index]) : 0,
              slant < 0.5};

    // The margin covers the soft edge: half a pixel, or a little more when drawn from a stamp.
    const Vec2 half = Vec2{width / 2 + 0.55, height / 2 + 0.55} * (viewport.isEven ? 1.0 : 1 / slant);
    const Vec2 reach{half.x * std::abs(toBottom.y) + half.y * std::abs(toRight.y),
                     half.x * std::abs(toBottom.x) + half.y * std::abs(toRight.x)};
    if (!isFinite(reach))
        return {};
    PixelBox footprint = footprintOf(center - reach, center + reach, viewport);
    footprint.level = levelIn(layer, placed.width / single(growth.x), placed.height / single(growth.y));
    return placed.footprint = footprint;
}

/// A rib that is out of reach gets a width of 0.
Rib placeRib(std::span<const StripVertex> strip, std::size_t pair, const CanvasView& viewport,
             double growth) {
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
    const double width = std::max(trueWidth, 1.0) * growth;
    const Vec2 from = middle - direction * (width / 2 + 0.5);
    const Vec2 to = middle + direction * (width / 2 + 0.5);
    return {{static_cast<float>(from.x), static_cast<float>(to.x)},
            {static_cast<float>(from.y), static_cast<float>(to.y)},
            {left.color, right.color},
            static_cast<float>(width),
            static_cast<float>(std::min(trueWidth, 1.0)),
            left.u};
}

PixelBox segmentFootprint(const Rib& a, const Rib& b, const CanvasView& viewport, const PlacedLayer& layer) {
    if (a.width == 0 || b.width == 0 || (a.color[0] | a.color[1] | b.color[0] | b.color[1]) >> 24 == 0)
        return {};
    const auto [left, right] = std::minmax({a.x[0], a.x[1], b.x[0], b.x[1]});
    const auto [top, bottom] = std::minmax({a.y[0], a.y[1], b.y[0], b.y[1]});
    PixelBox footprint = footprintOf({left - 0.01, top - 0.01}, {right + 0.01, bottom + 0.01}, viewport);
    footprint.level =
        levelIn(layer, pictureLength(a, b), (a.width + b.width) / static_cast<float>(2 * layer.growth.y));
    return footprint;
}

} // namespace

void placeSprites(const SpriteColumns& sprites, std::span<const std::uint32_t> order,
                  const CanvasView& viewport, PlacedLayer& layer, Executor& executor) {
    layer.isStrips = false;
    layer.count = sprites.count;
    makeRoom(layer.footprints, layer.count);
    makeRoom(layer.sprites, layer.count);
    makeRoom(layer.shading.shades, layer.isShaded ? layer.count : 0);
    parallelFor(executor, layer.count, 2048, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const std::size_t row = order.empty() ? index : order[index];
            layer.footprints[index] = placeSprite(sprites, row, viewport, layer, layer.sprites[index]);
            if (layer.isShaded)
                layer.shading.shades[index] = placeShade(sprites, row);
        }
    });
}

void placeStrips(const Strips& strips, const CanvasView& viewport, PlacedLayer& layer, Executor& executor) {
    layer.isStrips = true;
    layer.count = strips.count == 0 ? 0 : strips.ends[strips.count - 1] / 2;
    makeRoom(layer.footprints, layer.count);
    makeRoom(layer.ribs, layer.count);
    makeRoom(layer.shading.shades, layer.isShaded ? layer.count : 0);
    std::fill_n(layer.footprints.data(), layer.count, PixelBox{});
    parallelFor(executor, strips.count, 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const std::span<const StripVertex> strip = strips[index];
            const std::size_t pairs = strip.size() / 2;
            if (pairs < 2)
                continue;
            const std::size_t first = strips.ends[index] / 2 - pairs;
            for (std::size_t pair = 0; pair < pairs; ++pair) {
                Rib& rib = layer.ribs[first + pair] = placeRib(strip, pair, viewport, layer.growth.y);
                rib.frame = strips.hasFrame ? cellOf(strips, strips.frame[index]) : 0;
                if (layer.isShaded)
                    layer.shading.shades[first + pair] = {strips.shadeAt(2 * (first + pair)), 0, 0};
            }
            for (std::size_t rib = first; rib + 1 < first + pairs; ++rib)
                layer.footprints[rib] =
                    segmentFootprint(layer.ribs[rib], layer.ribs[rib + 1], viewport, layer);
        }
    });
}

} // namespace driftless

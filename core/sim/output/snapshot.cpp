#include "core/sim/output/snapshot.h"

#include "core/math/angle.h"

namespace driftless {
namespace {

void includeSprites(Bounds& bounds, const SpriteColumns& sprites, Vec2 growth) {
    for (std::size_t index = 0; index < sprites.count; ++index) {
        const Sprite sprite = sprites[index];
        if (sprite.color >> 24 == 0)
            continue;
        const Vec2 turn = sprites.hasRotation ? directionOfRadians(sprite.rotation) : Vec2{1, 0};
        const Vec2 toCenter{(0.5 - sprites.pivotX) * sprite.width, (0.5 - sprites.pivotY) * sprite.height};
        const Vec2 center = Vec2{sprite.x, sprite.y} + rotated(toCenter, turn);
        const Vec2 half{sprite.width * growth.x / 2, sprite.height * growth.y / 2};
        const Vec2 reach{std::abs(turn.x * half.x) + std::abs(turn.y * half.y),
                         std::abs(turn.y * half.x) + std::abs(turn.x * half.y)};
        if (isFinite(center) && isFinite(reach))
            bounds.include(Bounds{center - reach, center + reach});
    }
}

} // namespace

Sprite SpriteColumns::operator[](std::size_t index) const {
    Sprite sprite{x[index],
                  y[index],
                  width[index],
                  hasHeight ? height[index] : width[index] * aspect,
                  hasRotation ? rotation[index] : 0,
                  color[index]};
    if (hasFrame) {
        const std::uint32_t column = frame[index] % frameColumns;
        const std::uint32_t row = frame[index] / frameColumns;
        const auto share = [](std::uint32_t part, std::uint32_t whole) {
            return static_cast<float>(part) / static_cast<float>(whole);
        };
        sprite.uv = {share(column, frameColumns), share(row, frameRows), share(column + 1, frameColumns),
                     share(row + 1, frameRows)};
    }
    return sprite;
}

Vec2 Layer::grownVertex(std::size_t index) const {
    const Vec2 own{strips.vertices[index].x, strips.vertices[index].y};
    const Vec2 other{strips.vertices[index ^ 1].x, strips.vertices[index ^ 1].y};
    return shading ? own + (own - other) * shading->margin[1] : own;
}

std::size_t Snapshot::spriteCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.sprites.count;
    return count;
}

Bounds Snapshot::bounds() const {
    Bounds bounds;
    for (const Layer& layer : layers) {
        includeSprites(bounds, layer.sprites, layer.growth());
        for (std::size_t index = 0; index < layer.strips.vertexCount(); ++index)
            if (const Vec2 place = layer.grownVertex(index);
                layer.strips.vertices[index].color >> 24 != 0 && isFinite(place))
                bounds.include(place);
    }
    return bounds;
}

} // namespace driftless

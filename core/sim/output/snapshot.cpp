#include "core/sim/output/snapshot.h"

#include "core/math/angle.h"

namespace driftless {
namespace {

void includeSprites(Bounds& bounds, const SpriteColumns& sprites) {
    for (std::size_t index = 0; index < sprites.count; ++index) {
        const Sprite sprite = sprites[index];
        if (sprite.color >> 24 == 0)
            continue;
        const Vec2 turn = sprites.hasRotation ? directionOfRadians(sprite.rotation) : Vec2{1, 0};
        const Vec2 toCenter{(0.5 - sprites.pivotX) * sprite.width, (0.5 - sprites.pivotY) * sprite.height};
        const Vec2 center = Vec2{sprite.x, sprite.y} + rotated(toCenter, turn);
        const Vec2 reach = Vec2{std::abs(turn.x * sprite.width) + std::abs(turn.y * sprite.height),
                                std::abs(turn.y * sprite.width) + std::abs(turn.x * sprite.height)} /
                           2;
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

std::size_t Snapshot::spriteCount() const {
    std::size_t count = 0;
    for (const Layer& layer : layers)
        count += layer.sprites.count;
    return count;
}

Bounds Snapshot::bounds() const {
    Bounds bounds;
    for (const Layer& layer : layers) {
        includeSprites(bounds, layer.sprites);
        for (std::size_t strip = 0; strip < layer.strips.count; ++strip)
            for (const StripVertex& vertex : layer.strips[strip])
                if (vertex.color >> 24 != 0 && isFinite({vertex.x, vertex.y}))
                    bounds.include(Vec2{vertex.x, vertex.y});
    }
    return bounds;
}

} // namespace driftless

#include "core/render/triangles.h"

#include "core/math/angle.h"
#include "core/render/drawing_order.h"

#include <algorithm>

namespace driftless {
namespace {

/// Two triangles over four vertices from `first` on, which come in pairs as in a strip.
void writeQuad(std::uint32_t* indices, std::uint32_t first) {
    indices[0] = first;
    indices[1] = indices[4] = first + 1;
    indices[2] = indices[3] = first + 2;
    indices[5] = first + 3;
}

} // namespace

void TriangleList::reserveFor(std::span<const TriangleSource> sources) {
    std::size_t sprites = 0;
    std::size_t stripVertices = 0;
    std::size_t layers = 0;
    for (const TriangleSource& source : sources) {
        sprites += spriteCapacity(*source.snapshot, order_);
        for (const Layer& layer : source.snapshot->layers)
            stripVertices += layer.strips.vertices.size();
        layers += source.snapshot->layers.size();
    }
    // The pages that are not written cost nothing, so a list that grows can be generous.
    const auto reserve = [](auto& buffer, std::size_t size) {
        if (size > buffer.size())
            buffer.reserve(std::max(size, 2 * buffer.size()));
    };
    reserve(vertices_, 4 * sprites + stripVertices);
    reserve(indices_, 6 * sprites + 3 * stripVertices);
    if (layers > batches_.capacity())
        batches_.reserve(2 * layers);
}

[[gnu::flatten]] void TriangleList::addSprites(const SpriteColumns& sprites) {
    Vertex* quad = vertices_.data() + vertexCount_;
    forEachInDrawingOrder(
        sprites, order_, [&, pivotX = sprites.pivotX, pivotY = sprites.pivotY](const Sprite& sprite) {
            const Vec2 turn = sprite.rotation != 0 ? directionOfRadians(sprite.rotation) : Vec2{1, 0};
            const auto cosine = static_cast<float>(turn.x);
            const auto sine = static_cast<float>(turn.y);
            const auto corner = [&](float across, float up, float u, float v) {
                const float x = (across - pivotX) * sprite.width;
                const float y = (up - pivotY) * sprite.height;
                return Vertex{sprite.x + (x * cosine - y * sine), sprite.y + (x * sine + y * cosine), u, v,
                              sprite.color};
            };
            *quad++ = corner(0, 1, sprite.uv.left, sprite.uv.top);
            *quad++ = corner(0, 0, sprite.uv.left, sprite.uv.bottom);
            *quad++ = corner(1, 1, sprite.uv.right, sprite.uv.top);
            *quad++ = corner(1, 0, sprite.uv.right, sprite.uv.bottom);
        });
    addQuads(static_cast<std::uint32_t>(sprites.count), 4);
    vertexCount_ += static_cast<std::uint32_t>(4 * sprites.count);
}

void TriangleList::addQuads(std::uint32_t count, std::uint32_t stride) {
    std::uint32_t* indices = indices_.data() + indexCount_;
    const std::uint32_t first = vertexCount_;
    for (std::uint32_t quad = 0; quad < count; ++quad)
        writeQuad(indices + 6 * quad, first + stride * quad);
    indexCount_ += 6 * count;
}

void TriangleList::addStrip(std::span<const StripVertex> strip) {
    if (strip.size() < 4)
        return;
    addQuads(static_cast<std::uint32_t>(strip.size() / 2 - 1), 2);
    std::copy(strip.begin(), strip.end(), vertices_.data() + vertexCount_);
    vertexCount_ += static_cast<std::uint32_t>(strip.size());
}

void TriangleList::addLayer(const Layer& layer, DrawState material) {
    const std::uint32_t firstIndex = indexCount_;
    for (std::size_t strip = 0; strip < layer.strips.count; ++strip)
        addStrip(layer.strips[strip]);
    addSprites(layer.sprites);
    if (indexCount_ == firstIndex)
        return;
    if (batches_.empty() || batches_.back().material != material)
        batches_.push_back({material, firstIndex, 0});
    batches_.back().indexCount += indexCount_ - firstIndex;
}

void TriangleList::build(std::span<const TriangleSource> sources) {
    reserveFor(sources);
    vertexCount_ = indexCount_ = 0;
    batches_.clear();
    for (const auto& [snapshot, textures] : sources) {
        for (const Layer& layer : snapshot->layers) {
            DrawState material = layer.material;
            if (material.texture < textures.size())
                material.texture = textures[material.texture];
            addLayer(layer, material);
        }
    }
}

} // namespace driftless

#include "core/api/draw_data.h"

#include <bit>
#include <cmath>

namespace driftless {
namespace {

static_assert(std::endian::native == std::endian::little, "Rgba8 is handed out as the bytes R, G, B, A.");
static_assert(sizeof(DriftlessVertex) == 20 && offsetof(DriftlessVertex, color) == 16);
static_assert(sizeof(DriftlessSprite) == 40);
static_assert(static_cast<int>(Blend::Normal) == DRIFTLESS_BLEND_NORMAL &&
              static_cast<int>(Blend::Additive) == DRIFTLESS_BLEND_ADDITIVE &&
              static_cast<int>(Blend::Multiply) == DRIFTLESS_BLEND_MULTIPLY &&
              static_cast<int>(Blend::Screen) == DRIFTLESS_BLEND_SCREEN);

DriftlessMaterial publicMaterial(const Material& material) {
    return {material.texture, static_cast<std::int32_t>(material.blend), material.filter == Filter::Nearest,
            material.repeats};
}

/// Room for the sprites of all layers. `order` gets room for any one of them.
std::size_t spriteCapacity(const Snapshot& snapshot, SpriteOrder& order) {
    std::size_t capacity = 0;
    for (const Layer& layer : snapshot.layers) {
        capacity += layer.sprites.x.size();
        if (layer.sprites.hasRank)
            order.reserve(layer.sprites.x.size());
    }
    return capacity;
}

template <typename Visit>
void forEachInDrawingOrder(const SpriteColumns& sprites, SpriteOrder& order, const Visit& visit) {
    const std::uint32_t* sorted = sprites.hasRank ? order.of(sprites).data() : nullptr;
    for (std::size_t index = 0; index < sprites.count; ++index)
        visit(sprites[sorted != nullptr ? sorted[index] : index]);
}

} // namespace

DriftlessSprites SpriteList::of(const Snapshot& snapshot) {
    sprites_.reserve(spriteCapacity(snapshot, order_));
    batches_.clear();
    batches_.reserve(snapshot.layers.size());
    std::uint32_t count = 0;
    for (const Layer& layer : snapshot.layers) {
        if (layer.sprites.count == 0)
            continue;
        batches_.push_back({publicMaterial(layer.material), layer.emitter, layer.sprites.pivotX,
                            layer.sprites.pivotY, count, static_cast<std::uint32_t>(layer.sprites.count)});
        forEachInDrawingOrder(layer.sprites, order_, [&](const Sprite& sprite) {
            sprites_[count++] = {sprite.x,         sprite.y,
                                 sprite.width,     sprite.height,
                                 sprite.rotation,  sprite.uv.left,
                                 sprite.uv.top,    sprite.uv.right,
                                 sprite.uv.bottom, std::bit_cast<DriftlessColor>(sprite.color)};
        });
    }
    return {sprites_.data(), batches_.data(), count, static_cast<std::uint32_t>(batches_.size())};
}

void TriangleList::reserveFor(const Snapshot& snapshot) {
    const std::size_t sprites = spriteCapacity(snapshot, order_);
    std::size_t stripVertices = 0;
    for (const Layer& layer : snapshot.layers)
        stripVertices += layer.strips.vertices.size();
    vertices_.reserve(4 * sprites + stripVertices);
    indices_.reserve(6 * sprites + 3 * stripVertices);
    batches_.reserve(snapshot.layers.size());
}

void TriangleList::addQuad(std::uint32_t first) {
    std::uint32_t* index = &indices_[indexCount_];
    for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3})
        *index++ = first + corner;
    indexCount_ += 6;
}

void TriangleList::addSprites(const SpriteColumns& sprites) {
    forEachInDrawingOrder(sprites, order_, [&](const Sprite& sprite) {
        const float cosine = sprites.hasRotation ? std::cos(sprite.rotation) : 1;
        const float sine = sprites.hasRotation ? std::sin(sprite.rotation) : 0;
        const auto corner = [&](float across, float up, float u, float v) {
            const float x = (across - sprites.pivotX) * sprite.width;
            const float y = (up - sprites.pivotY) * sprite.height;
            return DriftlessVertex{sprite.x + (x * cosine - y * sine), sprite.y + (x * sine + y * cosine), u,
                                   v, std::bit_cast<DriftlessColor>(sprite.color)};
        };
        DriftlessVertex* quad = &vertices_[vertexCount_];
        quad[0] = corner(0, 1, sprite.uv.left, sprite.uv.top);
        quad[1] = corner(0, 0, sprite.uv.left, sprite.uv.bottom);
        quad[2] = corner(1, 1, sprite.uv.right, sprite.uv.top);
        quad[3] = corner(1, 0, sprite.uv.right, sprite.uv.bottom);
        addQuad(vertexCount_);
        vertexCount_ += 4;
    });
}

void TriangleList::addStrip(std::span<const StripVertex> strip) {
    for (std::uint32_t first = 0; first + 4 <= strip.size(); first += 2)
        addQuad(vertexCount_ + first);
    for (const StripVertex& vertex : strip)
        vertices_[vertexCount_++] = {vertex.x, vertex.y, vertex.u, vertex.v,
                                     std::bit_cast<DriftlessColor>(vertex.color)};
}

DriftlessTriangles TriangleList::of(const Snapshot& snapshot) {
    reserveFor(snapshot);
    vertexCount_ = indexCount_ = 0;
    batches_.clear();
    const Material* last = nullptr;
    for (const Layer& layer : snapshot.layers) {
        const std::uint32_t firstIndex = indexCount_;
        for (std::size_t strip = 0; strip < layer.strips.count; ++strip)
            addStrip(layer.strips[strip]);
        addSprites(layer.sprites);
        if (indexCount_ == firstIndex)
            continue;
        if (last == nullptr || *last != layer.material)
            batches_.push_back({publicMaterial(layer.material), firstIndex, 0});
        batches_.back().indexCount += indexCount_ - firstIndex;
        last = &layer.material;
    }
    return {vertices_.data(), indices_.data(), batches_.data(),
            vertexCount_,     indexCount_,     static_cast<std::uint32_t>(batches_.size())};
}

} // namespace driftless

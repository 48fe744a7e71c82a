#include "core/api/draw_data.h"

#include "core/pool/prefetch.h"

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

/// Like `sprites[index]`, but inline and with the columns' addresses in locals, which the visitor's stores
/// cannot change. That is most of the cost of a frame.
template <typename Visit>
void forEachInDrawingOrder(const SpriteColumns& sprites, SpriteOrder& order, const Visit& visit) {
    const std::uint32_t* sorted = sprites.hasRank ? order.of(sprites).data() : nullptr;
    const float* x = sprites.x.data();
    const float* y = sprites.y.data();
    const float* width = sprites.width.data();
    const float* height = sprites.hasHeight ? sprites.height.data() : width;
    const float aspect = sprites.hasHeight ? 1 : sprites.aspect;
    const float* rotation = sprites.hasRotation ? sprites.rotation.data() : nullptr;
    const Rgba8* color = sprites.color.data();
    const auto visitAll = [&, count = sprites.count](const auto& uvOf) {
        for (std::size_t place = 0; place < count; ++place) {
            const std::size_t index = sorted != nullptr ? sorted[place] : place;
            visit(Sprite{x[index], y[index], width[index], height[index] * aspect,
                         rotation != nullptr ? rotation[index] : 0, color[index], uvOf(index)});
        }
    };
    if (sprites.hasFrame)
        visitAll([&](std::size_t index) { return sprites[index].uv; });
    else
        visitAll([](std::size_t) { return UvRect(); });
}

/// Two triangles over four vertices from `first` on, which come in pairs as in a strip.
void writeQuad(std::uint32_t* indices, std::uint32_t first) {
    indices[0] = first;
    indices[1] = indices[4] = first + 1;
    indices[2] = indices[3] = first + 2;
    indices[5] = first + 3;
}

} // namespace

void SpriteList::prefetch() const {
    prefetchFar(batches_.data());
    for (std::size_t index = 0; index < std::min(lookAhead, sprites_.size()); ++index)
        prefetchFar(&sprites_[index]);
}

[[gnu::flatten]] DriftlessSprites SpriteList::of(const Snapshot& snapshot) {
    sprites_.reserve(spriteCapacity(snapshot, order_) + lookAhead);
    batches_.clear();
    batches_.reserve(snapshot.layers.size());
    std::uint32_t count = 0;
    DriftlessSprite* const list = sprites_.data();
    for (const Layer& layer : snapshot.layers) {
        if (layer.sprites.count == 0)
            continue;
        batches_.push_back({publicMaterial(layer.material), layer.emitter, layer.sprites.pivotX,
                            layer.sprites.pivotY, count, static_cast<std::uint32_t>(layer.sprites.count)});
        forEachInDrawingOrder(layer.sprites, order_, [&](const Sprite& sprite) {
            prefetchFar(list + count + lookAhead);
            list[count++] = {sprite.x,         sprite.y,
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

[[gnu::flatten]] void TriangleList::addSprites(const SpriteColumns& sprites) {
    DriftlessVertex* quad = vertices_.data() + vertexCount_;
    forEachInDrawingOrder(
        sprites, order_, [&, pivotX = sprites.pivotX, pivotY = sprites.pivotY](const Sprite& sprite) {
            const float cosine = sprite.rotation != 0 ? std::cos(sprite.rotation) : 1;
            const float sine = sprite.rotation != 0 ? std::sin(sprite.rotation) : 0;
            const auto corner = [&](float across, float up, float u, float v) {
                const float x = (across - pivotX) * sprite.width;
                const float y = (up - pivotY) * sprite.height;
                return DriftlessVertex{sprite.x + (x * cosine - y * sine), sprite.y + (x * sine + y * cosine),
                                       u, v, std::bit_cast<DriftlessColor>(sprite.color)};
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

#include "core/render/mesh/mesh.h"

#include "core/pool/prefetch.h"
#include "core/render/quads.h"

#include <bit>
#include <cstring>
#include <numbers>

namespace driftless {
namespace {

/// In pixels. A sprite under this size has no shape to show, and turning it would make it flicker.
constexpr float speckPixels = 1.5F;

struct Turn {
    float cosine = 1;
    float sine = 0;
};

/// Good to five digits, and several times as quick as `directionOfRadians`.
inline Turn turnOf(float radians) {
    // Adding this rounds to a whole number of half turns, and leaves it in the lowest bits.
    constexpr double shift = 0x1.8p52;
    const double shifted = radians * std::numbers::inv_pi + shift;
    const auto x = static_cast<float>(radians - (shifted - shift) * std::numbers::pi);
    const auto flip = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(shifted)) << 31;
    const auto flipped = [flip](float value) {
        return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) ^ flip);
    };
    const float x2 = x * x;
    const float x4 = x2 * x2;
    return {flipped(1 - x2 * 0.5F + x4 * (1.0F / 24 - x2 * (1.0F / 720) + x4 * 2.4122e-5F)),
            flipped(x * (1 - x2 * (1.0F / 6) + x4 * (1.0F / 120 - x2 * (1.0F / 5040) + x4 * 2.6949e-6F)))};
}

/// Storing a vertex as two vectors takes half as long as storing its eight members.
inline void join(MeshVertex& vertex, FourFloats place, FourFloats rest) {
    static_assert(offsetof(MeshVertex, color) == sizeof place && sizeof vertex == 2 * sizeof place);
    std::memcpy(&vertex, &place, sizeof place);
    std::memcpy(reinterpret_cast<std::byte*>(&vertex) + sizeof place, &rest, sizeof rest);
}

/// How far a quad reaches from the middle of a picture of this size.
inline float reachOfQuad(float size, float growth, float pixelSize) {
    return 0.5F * (std::max(size, pixelSize) * growth + pixelSize);
}

ShadeValues plainValuesOf(const Layer& layer) {
    return {.additive = layer.material.blend == Blend::Additive ? 1.0F : 0.0F};
}

bool spritesHaveRecords(const Layer& layer) {
    return layer.sprites.hasShade || layer.sprites.hasFrame;
}

/// Calls visit(layer, its pictures) for each that has something to draw.
template <typename Visit>
void forEachShownLayer(std::span<const MeshSource> sources, const Visit& visit) {
    for (const MeshSource& source : sources)
        for (std::size_t index = 0; source.shows && index < source.layers.size(); ++index)
            if (const Layer& layer = source.snapshot->layers[index]; !layer.empty())
                visit(layer, source.layers[index]);
}

/// A pair of a strip's vertices as the mesh has them, but for the picture's length.
struct MeshRib {
    FourFloats left; ///< x, y, u and v
    FourFloats right;
    Rgba8 color;
    float record;
    float height;
};

inline MeshRib ribOf(std::span<const StripVertex> strip, std::size_t first, float growth, float pixelSize) {
    const auto across = [&](std::size_t pair) {
        return Vec2{strip[pair + 1].x - strip[pair].x, strip[pair + 1].y - strip[pair].y};
    };
    const StripVertex& left = strip[first];
    const StripVertex& right = strip[first + 1];
    const double width = length(across(first));
    // The tip of a tapered strip has no direction of its own.
    const Vec2 direction = width > 1e-3 * pixelSize
                               ? across(first) / width
                               : normalizedOr(across(first == 0 ? 2 : first - 2), {1, 0});
    const auto size = static_cast<float>(width);
    const float reach = reachOfQuad(size, growth, pixelSize);
    const auto outX = static_cast<float>(direction.x * (reach - width / 2));
    const auto outY = static_cast<float>(direction.y * (reach - width / 2));
    return {FourFloats{left.x - outX, left.y - outY, left.u - 0.5F, -reach},
            FourFloats{right.x + outX, right.y + outY, left.u - 0.5F, reach}, left.color, 0, size};
}

/// Joins two ribs, and measures the picture's length between them in meters.
inline void writeSegment(const MeshRib& a, const MeshRib& b, MeshVertex* quad) {
    const FourFloats twice = b.left + b.right - a.left - a.right;
    const double run = length({twice[0], twice[1]}) / 2;
    const float size =
        std::max(static_cast<float>(run) / std::max(std::abs(b.left[2] - a.left[2]), 1e-4F), 1e-9F);
    const FourFloats toMeters{1, 1, size, 1};
    for (const MeshRib* rib : {&a, &b}) {
        const FourFloats rest{std::bit_cast<float>(rib->color), rib->record, size, rib->height};
        join(*quad++, rib->left * toMeters, rest);
        join(*quad++, rib->right * toMeters, rest);
    }
}

} // namespace

void Mesh::reserveFor(std::span<const MeshSource> sources) {
    std::size_t quads = 0;
    std::size_t records = 0;
    std::size_t layers = 0;
    for (const MeshSource& source : sources) {
        quads += spriteCapacity(*source.snapshot, order_);
        for (const Layer& layer : source.snapshot->layers) {
            const std::size_t ribs = layer.strips.vertices.size() / 2;
            quads += ribs;
            records += 1 + (spritesHaveRecords(layer) ? layer.sprites.x.size() : 0) +
                       (layer.shading ? ribs : layer.strips.ends.size());
        }
        layers += source.layers.size();
    }
    reserveGenerously(vertices_, 4 * quads);
    if (6 * quads > indices_.size())
        indexedQuads_ = 0;
    reserveGenerously(indices_, 6 * quads);
    reserveGenerously(styles_, layers);
    batches_.reserve(styles_.size());
    table_.start(layers, records);
}

[[gnu::flatten]] void Mesh::addSprites(const Layer& layer, float style) {
    const SpriteColumns& sprites = layer.sprites;
    const ShadeValues plain = plainValuesOf(layer);
    const auto growthX = static_cast<float>(layer.growth().x);
    const auto growthY = static_cast<float>(layer.growth().y);
    const float toMiddleX = 0.5F - sprites.pivotX;
    const float toMiddleY = 0.5F - sprites.pivotY;
    const float pixel = pixelSize_;
    const bool turns = sprites.hasRotation;
    MeshVertex* quad = &vertices_[std::size_t{4} * quads_];

    const auto add = [&](const Sprite& sprite, float record) {
        Turn turn = turns ? turnOf(sprite.rotation) : Turn{};
        const float offX = toMiddleX * sprite.width;
        const float offY = toMiddleY * sprite.height;
        const float x = sprite.x + (offX * turn.cosine - offY * turn.sine);
        const float y = sprite.y + (offX * turn.sine + offY * turn.cosine);
        const float width = std::abs(sprite.width);
        const float height = std::abs(sprite.height);
        if (std::max(width, height) < speckPixels * pixel)
            turn = {};
        const float reachX = reachOfQuad(width, growthX, pixel);
        const float reachY = reachOfQuad(height, growthY, pixel);
        const float u = std::copysign(reachX, sprite.width);
        const float v = std::copysign(reachY, sprite.height);
        const FourFloats middle{x, y, 0, 0};
        const FourFloats right{reachX * turn.cosine, reachX * turn.sine, u, 0};
        const FourFloats up{-reachY * turn.sine, reachY * turn.cosine, 0, -v};
        const FourFloats rest{std::bit_cast<float>(sprite.color), record, width, height};
        prefetchAhead(quad, 4);
        join(quad[0], middle - right + up, rest);
        join(quad[1], middle - right - up, rest);
        join(quad[2], middle + right + up, rest);
        join(quad[3], middle + right - up, rest);
        quad += 4;
    };
    if (spritesHaveRecords(layer)) {
        forEachInDrawingOrder(sprites, order_.of(sprites), [&](const Sprite& sprite, std::size_t index) {
            const bool blends = sprites.hasFrameBlend;
            add(sprite,
                table_.addRecord({style, sprites.hasFrame ? static_cast<float>(sprites.frame[index]) : 0,
                                  blends ? static_cast<float>(sprites.nextFrame[index]) : 0,
                                  blends ? sprites.frameBlend[index] : 0},
                                 sprites.hasShade ? sprites.shade[index] : plain));
        });
    } else {
        const float record = table_.addRecord({style}, plain);
        forEachInDrawingOrder(sprites, order_.of(sprites),
                              [&](const Sprite& sprite, std::size_t) { add(sprite, record); });
    }
    quads_ += static_cast<std::uint32_t>(sprites.count);
}

void Mesh::addStrips(const Layer& layer, float style) {
    const Strips& strips = layer.strips;
    const auto growth = static_cast<float>(layer.growth().y);
    const float pixelSize = pixelSize_;
    float record = 0;
    for (std::size_t index = 0; index < strips.count; ++index) {
        const std::span<const StripVertex> strip = strips[index];
        const MeshTable::Texel frames{style, strips.hasFrame ? static_cast<float>(strips.frame[index]) : 0};
        if (!strips.hasShade && (index == 0 || strips.hasFrame))
            record = table_.addRecord(frames, plainValuesOf(layer));
        // The ribs of a stretch come first, so that their square roots need not wait for each other.
        std::array<MeshRib, 33> ribs;
        const std::size_t pairs = strip.size() / 2;
        for (std::size_t first = 0; first + 1 < pairs; first += ribs.size() - 1) {
            const std::size_t count = std::min(ribs.size(), pairs - first);
            if (first > 0)
                ribs.front() = ribs.back();
            for (std::size_t rib = first > 0 ? 1 : 0; rib < count; ++rib) {
                ribs[rib] = ribOf(strip, 2 * (first + rib), growth, pixelSize);
                if (strips.hasShade)
                    record =
                        table_.addRecord(frames, strips.shade[strips.ends[index] / 2 - pairs + first + rib]);
                ribs[rib].record = record;
            }
            MeshVertex* quads = &vertices_[std::size_t{4} * quads_];
            for (std::size_t rib = 1; rib < count; ++rib)
                writeSegment(ribs[rib - 1], ribs[rib], quads + 4 * (rib - 1));
            quads_ += static_cast<std::uint32_t>(count - 1);
        }
    }
}

void Mesh::addLayer(const Layer& layer, std::uint32_t page, float style) {
    const std::uint32_t first = quads_;
    if (layer.strips.count > 0)
        addStrips(layer, style);
    else
        addSprites(layer, style);
    if (quads_ == first)
        return;
    const Blend blend = layer.material.blend == Blend::Additive ? Blend::Normal : layer.material.blend;
    if (batches_.empty() || batches_.back().page != page || batches_.back().blend != blend)
        batches_.push_back({page, blend, 6 * first, 0});
    batches_.back().indexCount += 6 * (quads_ - first);
}

void Mesh::build(std::span<const MeshSource> sources, float pixelSize) {
    reserveFor(sources);
    pixelSize_ = pixelSize;
    quads_ = 0;
    batches_.clear();
    // Styles come first, since only a small place survives being interpolated on its way to a fragment.
    std::size_t shown = 0;
    forEachShownLayer(sources, [&](const Layer& layer, const PackedLayer& packed) {
        styles_[shown++] = table_.addStyle(layer, packed, pixelSize);
    });
    shown = 0;
    forEachShownLayer(sources, [&](const Layer& layer, const PackedLayer& packed) {
        addLayer(layer, packed.page, styles_[shown++]);
    });
    if (indexedQuads_ < quads_)
        writeQuadIndices(&indices_[std::size_t{6} * indexedQuads_], quads_ - indexedQuads_, 4 * indexedQuads_,
                         4);
    indexedQuads_ = std::max(indexedQuads_, quads_);
}

} // namespace driftless

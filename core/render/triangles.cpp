#include "core/render/triangles.h"

#include "core/pool/prefetch.h"
#include "core/render/plain/turn_kernel.h"
#include "core/render/quads.h"

#include <algorithm>
#include <cstring>

namespace driftless {
namespace {

/// How often a layer's strips may repeat their texture in all. Beyond it the tiles are drawn longer.
std::size_t mostTilesOf(const Strips& strips) {
    return 16384 + strips.vertices.size();
}

/// A segment has up to two quads more than it has whole tiles.
std::size_t mostStripQuadsOf(const Layer& layer) {
    const std::size_t ribs = layer.strips.vertices.size() / 2;
    return ribs > 0 && PlainPass::tiles(layer) ? 2 * ribs + mostTilesOf(layer.strips) + 1 : ribs;
}

/// What brings the repeats of a pass's strips down to the most.
double squeezeOf(const PlainPass& pass) {
    const Strips& strips = pass.layer().strips;
    double all = 0;
    for (std::size_t index = 0, vertex = 0; index < strips.count; vertex = strips.ends[index++]) {
        for (; vertex + 4 <= strips.ends[index]; vertex += 2) {
            const double tiles = std::abs(double{pass.uOf(vertex + 2)} - pass.uOf(vertex));
            all += std::isfinite(tiles) ? tiles : 0;
        }
    }
    return std::min(1.0, static_cast<double>(mostTilesOf(strips)) / std::max(all, 1.0));
}

inline float placeBetween(float from, float to, float share) {
    return std::min(std::max(from + (to - from) * share, from), to);
}

/// Takes a pair of vertices from a cell's own coordinates to the texture's.
inline void putInCell(Vertex* pair, const UvRect& cell) {
    pair[0].u = pair[1].u = placeBetween(cell.left, cell.right, pair[0].u);
    pair[0].v = cell.top;
    pair[1].v = placeBetween(cell.top, cell.bottom, 1);
}

} // namespace

void TriangleList::reserveFor(std::span<const TriangleSource> sources) {
    std::size_t quads = 0;
    std::size_t passes = 0;
    for (const TriangleSource& source : sources) {
        const PlainRoom room = plainRoomFor(*source.snapshot, order_);
        quads += room.sprites;
        passes += room.passes;
        for (const Layer& layer : source.snapshot->layers) {
            quads += PlainPass::countFor(layer) * mostStripQuadsOf(layer);
            if (PlainPass::tiles(layer))
                reserveGenerously(ribs_, layer.strips.vertices.size());
            reserveGenerously(cosines_, layer.sprites.x.size());
            reserveGenerously(sines_, layer.sprites.x.size());
        }
    }
    reserveGenerously(vertices_, 4 * quads);
    if (6 * quads > indices_.size())
        separateQuads_ = 0;
    reserveGenerously(indices_, 6 * quads);
    if (passes > batches_.capacity())
        batches_.reserve(2 * passes);
}

[[gnu::flatten]] void TriangleList::addSprites(PlainPass& pass, std::span<const std::uint32_t> order) {
    Vertex* const start = vertices_.data() + vertexCount_;
    Vertex* quad = start;
    const auto pivotX = static_cast<float>(pass.pivot().x);
    const auto pivotY = static_cast<float>(pass.pivot().y);
    // Each vector holds the x and the y of a left corner, and then those of a right one.
    const FourFloats across{0 - pivotX, 0 - pivotX, 1 - pivotX, 1 - pivotX};
    const auto all = [](float value) { return FourFloats{value, value, value, value}; };
    const FourFloats toTop = all(1 - pivotY);
    const FourFloats toBottom = all(0 - pivotY);
    const auto add = [&](const Sprite& sprite, float cosine, float sine) {
        const FourFloats center{sprite.x, sprite.y, sprite.x, sprite.y};
        const FourFloats sideways = across * all(sprite.width) * FourFloats{cosine, sine, cosine, sine};
        const FourFloats up{-sine, cosine, -sine, cosine};
        const FourFloats top = center + (sideways + toTop * all(sprite.height) * up);
        const FourFloats bottom = center + (sideways + toBottom * all(sprite.height) * up);
        const auto corner = [&](FourFloats place) {
            std::memcpy(static_cast<void*>(quad), &place, sizeof place);
            quad++->color = sprite.color;
        };
        prefetchAhead(quad, 4);
        corner(FourFloats{top[0], top[1], sprite.uv.left, sprite.uv.top});
        corner(FourFloats{bottom[0], bottom[1], sprite.uv.left, sprite.uv.bottom});
        corner(FourFloats{top[2], top[3], sprite.uv.right, sprite.uv.top});
        corner(FourFloats{bottom[2], bottom[3], sprite.uv.right, sprite.uv.bottom});
    };
    if (pass.layer().sprites.hasRotation)
        pass.forEachSprite(order, [&, cosines = cosines_.data(), sines = sines_.data()](const Sprite& sprite,
                                                                                        std::size_t index) {
            add(sprite, cosines[index], sines[index]);
        });
    else
        pass.forEachSprite(order, [&](const Sprite& sprite, std::size_t) { add(sprite, 1, 0); });
    addQuads(std::exchange(vertexCount_, vertexCount_ + static_cast<std::uint32_t>(quad - start)), 4);
}

void TriangleList::addQuads(std::uint32_t firstVertex, std::uint32_t stride) {
    const std::uint32_t count =
        stride == 4 ? (vertexCount_ - firstVertex) / 4 : (vertexCount_ - firstVertex) / 2 - 1;
    const std::uint32_t first = indexCount_ / 6;
    indexCount_ += 6 * count;
    std::uint32_t known = 0;
    if (stride == 4 && firstVertex == 4 * first && first <= separateQuads_) {
        known = std::min(separateQuads_ - first, count);
        separateQuads_ = std::max(separateQuads_, first + count);
    } else if (count > 0) {
        separateQuads_ = std::min(separateQuads_, first);
    }
    writeQuadIndices(&indices_[std::size_t{6} * (first + known)], count - known, firstVertex + stride * known,
                     stride);
}

void TriangleList::addTiles(const Vertex* segment, const UvRect& cell, double squeeze) {
    const double from = segment[0].u * squeeze;
    const double to = segment[2].u * squeeze;
    if (!std::isfinite(to - from))
        return;
    const double first = std::floor(std::min(from, to));
    const auto count = static_cast<int>(std::max(std::ceil(std::max(from, to)) - first, 1.0));
    Vertex* pair = &vertices_[vertexCount_];
    for (int index = 0; index < 2 * count; ++index, pair += 2) {
        const int tilesBefore = index / 2;
        const double tile = first + tilesBefore;
        const double u = std::clamp(index % 2 == 0 ? from : to, tile, tile + 1);
        const double share = count > 1 ? (u - from) / (to - from) : index;
        const Rgba8 color = share == 0 ? segment[0].color
                            : share == 1
                                ? segment[2].color
                                : packed(mix(unpacked(segment[0].color), unpacked(segment[2].color), share));
        for (int side = 0; side < 2; ++side)
            pair[side] = {static_cast<float>(mix(segment[side].x, segment[2 + side].x, share)),
                          static_cast<float>(mix(segment[side].y, segment[2 + side].y, share)),
                          static_cast<float>(u - tile), 0, color};
        putInCell(pair, cell);
    }
    vertexCount_ += 4 * count;
}

void TriangleList::addStrips(PlainPass& pass) {
    const Strips& strips = pass.layer().strips;
    const bool repeats = pass.state().repeats;
    const double squeeze = repeats ? squeezeOf(pass) : 1;
    UvRect cell = pass.cell(0);
    for (std::size_t index = 0, first = 0; index < strips.count; first = strips.ends[index++]) {
        const auto size = static_cast<std::uint32_t>(strips.ends[index] - first);
        Vertex* ribs = repeats ? ribs_.data() : &vertices_[vertexCount_];
        if (size < 4 || !pass.writeRibs(first, first + size, ribs))
            continue;
        if (strips.hasFrame)
            cell = pass.cell(strips.frame[index]);
        if (repeats) {
            const std::uint32_t before = vertexCount_;
            for (std::size_t rib = 0; rib + 4 <= size; rib += 2)
                addTiles(&ribs[rib], cell, squeeze);
            addQuads(before, 4);
        } else {
            for (std::size_t rib = 0; rib < size; rib += 2)
                putInCell(&ribs[rib], cell);
            addQuads(std::exchange(vertexCount_, vertexCount_ + size), 2);
        }
    }
}

void TriangleList::addLayer(const TriangleSource& source, std::size_t index) {
    static const Likeness none;
    const Layer& layer = source.snapshot->layers[index];
    const SpriteColumns& sprites = layer.sprites;
    const std::span<const std::uint32_t> order = order_.of(sprites);
    if (sprites.hasRotation)
        findTurns(sprites.rotation.data(), sprites.count, cosines_.data(), sines_.data());
    PlainPass::forEach(*source.snapshot, index, source.likeness != nullptr ? *source.likeness : none,
                       [&](PlainPass& pass) {
                           const std::uint32_t firstIndex = indexCount_;
                           if (layer.strips.count > 0)
                               addStrips(pass);
                           if (sprites.count > 0)
                               addSprites(pass, order);
                           if (indexCount_ == firstIndex)
                               return;
                           DrawState state = pass.state();
                           if (state.texture < source.textures.size())
                               state.texture = source.textures[state.texture];
                           if (batches_.empty() || batches_.back().material != state)
                               batches_.push_back({state, firstIndex, 0});
                           batches_.back().indexCount += indexCount_ - firstIndex;
                       });
}

void TriangleList::build(std::span<const TriangleSource> sources) {
    reserveFor(sources);
    vertexCount_ = indexCount_ = 0;
    batches_.clear();
    for (const TriangleSource& source : sources)
        for (std::size_t index = 0; index < source.snapshot->layers.size(); ++index)
            if (!source.snapshot->layers[index].empty())
                addLayer(source, index);
}

} // namespace driftless

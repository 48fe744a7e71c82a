#include "core/render/triangles.h"

#include "core/math/angle.h"
#include "core/render/quads.h"

#include <algorithm>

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

double tilesBetween(const Vertex& from, const Vertex& to) {
    const double tiles = std::abs(double{to.u} - from.u);
    return std::isfinite(tiles) ? tiles : 0;
}

Vertex inCell(Vertex vertex, const UvRect& cell) {
    vertex.u = std::clamp(cell.left + (cell.right - cell.left) * vertex.u, cell.left, cell.right);
    vertex.v = std::clamp(cell.top + (cell.bottom - cell.top) * vertex.v, cell.top, cell.bottom);
    return vertex;
}

Vertex vertexBetween(const Vertex& from, const Vertex& to, double share, double u) {
    const auto mixed = [share](float a, float b) { return static_cast<float>(mix(a, b, share)); };
    return {mixed(from.x, to.x), mixed(from.y, to.y), static_cast<float>(u), mixed(from.v, to.v),
            packed(mix(unpacked(from.color), unpacked(to.color), share))};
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
            reserveGenerously(ribs_, layer.strips.vertices.size());
        }
    }
    reserveGenerously(vertices_, 4 * quads);
    reserveGenerously(indices_, 6 * quads);
    if (passes > batches_.capacity())
        batches_.reserve(2 * passes);
}

[[gnu::flatten]] void TriangleList::addSprites(PlainPass& pass) {
    Vertex* const start = vertices_.data() + vertexCount_;
    Vertex* quad = start;
    const auto pivotX = static_cast<float>(pass.pivot().x);
    const auto pivotY = static_cast<float>(pass.pivot().y);
    pass.forEachSprite(order_, [&](const Sprite& sprite) {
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
    const auto count = static_cast<std::uint32_t>(quad - start);
    addQuads(count / 4, 4);
    vertexCount_ += count;
}

void TriangleList::addQuads(std::uint32_t count, std::uint32_t stride) {
    std::uint32_t* indices = indices_.data() + indexCount_;
    const std::uint32_t first = vertexCount_;
    for (std::uint32_t quad = 0; quad < count; ++quad)
        writeQuadIndices(indices + 6 * quad, first + stride * quad);
    indexCount_ += 6 * count;
}

void TriangleList::addTiles(const Vertex* segment, const UvRect& cell, double squeeze) {
    const double from = segment[0].u * squeeze;
    const double to = segment[2].u * squeeze;
    if (!std::isfinite(to - from))
        return;
    const double first = std::floor(std::min(from, to));
    const auto count = static_cast<int>(std::max(std::ceil(std::max(from, to)) - first, 1.0));
    for (int index = 0; index < count; ++index) {
        const double tile = first + index;
        addQuads(1, 4);
        for (int corner = 0; corner < 4; ++corner) {
            const double u = std::clamp(corner < 2 ? from : to, tile, tile + 1);
            const double share = count > 1 ? (u - from) / (to - from) : corner < 2 ? 0 : 1;
            vertices_[vertexCount_++] =
                inCell(vertexBetween(segment[corner % 2], segment[2 + corner % 2], share, u - tile), cell);
        }
    }
}

void TriangleList::addStrips(PlainPass& pass) {
    const Strips& strips = pass.layer().strips;
    const auto stripAt = [&](std::size_t index) {
        return ribs_.first(strips.ends[index]).last(strips[index].size());
    };
    for (std::size_t index = 0; index < strips.vertexCount(); ++index)
        ribs_[index] = pass.stripVertex(index);
    double tiles = 0;
    for (std::size_t index = 0; pass.state().repeats && index < strips.count; ++index)
        for (std::span<const Vertex> rest = stripAt(index); rest.size() >= 4; rest = rest.subspan(2))
            tiles += tilesBetween(rest[0], rest[2]);
    const double squeeze = std::min(1.0, static_cast<double>(mostTilesOf(strips)) / std::max(tiles, 1.0));

    for (std::size_t index = 0; index < strips.count; ++index) {
        const std::span<const Vertex> strip = stripAt(index);
        const auto isClear = [](const Vertex& vertex) { return vertex.color >> 24 == 0; };
        if (strip.size() < 4 || (pass.layer().shading && std::ranges::all_of(strip, isClear)))
            continue;
        const UvRect cell = pass.cell(strips.hasFrame ? strips.frame[index] : 0);
        if (pass.state().repeats) {
            for (std::size_t first = 0; first + 4 <= strip.size(); first += 2)
                addTiles(&strip[first], cell, squeeze);
        } else {
            addQuads(static_cast<std::uint32_t>(strip.size() / 2 - 1), 2);
            for (const Vertex& vertex : strip)
                vertices_[vertexCount_++] = inCell(vertex, cell);
        }
    }
}

void TriangleList::addPass(PlainPass& pass, DrawState state) {
    const std::uint32_t firstIndex = indexCount_;
    addStrips(pass);
    addSprites(pass);
    if (indexCount_ == firstIndex)
        return;
    if (batches_.empty() || batches_.back().material != state)
        batches_.push_back({state, firstIndex, 0});
    batches_.back().indexCount += indexCount_ - firstIndex;
}

void TriangleList::build(std::span<const TriangleSource> sources) {
    const Likeness none;
    reserveFor(sources);
    vertexCount_ = indexCount_ = 0;
    batches_.clear();
    for (const TriangleSource& source : sources) {
        const Likeness& likeness = source.likeness != nullptr ? *source.likeness : none;
        for (std::size_t index = 0; index < source.snapshot->layers.size(); ++index) {
            PlainPass::forEach(*source.snapshot, index, likeness, [&](PlainPass& pass) {
                DrawState state = pass.state();
                if (state.texture < source.textures.size())
                    state.texture = source.textures[state.texture];
                addPass(pass, state);
            });
        }
    }
}

} // namespace driftless

#pragma once

#include "core/render/plain/passes.h"

namespace driftless {

/// Sprites and strips end up in one list, so they share a vertex.
using Vertex = StripVertex;

/// One draw call.
struct TriangleBatch {
    DrawState material;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

struct TriangleSource {
    const Snapshot* snapshot = nullptr;
    /// The number that each of its textures has in the list; the same if this is empty.
    std::span<const std::uint32_t> textures;
    const Likeness* likeness = nullptr; ///< without one, no texture is baked and no cell is inset
};

/// Snapshots as indexed triangles for a renderer without shaders, from back to front. Texture coordinates
/// stay within 0 to 1. It takes room for their full pools, and allocates only when those are more than ever
/// before.
class TriangleList {
public:
    void build(std::span<const TriangleSource> sources);

    std::span<const Vertex> vertices() const { return {vertices_.data(), vertexCount_}; }
    std::span<const std::uint32_t> indices() const { return {indices_.data(), indexCount_}; }
    std::span<const TriangleBatch> batches() const { return batches_; }
    std::size_t mostBatches() const { return batches_.capacity(); }

private:
    void reserveFor(std::span<const TriangleSource> sources);
    void addLayer(const TriangleSource& source, std::size_t index);
    void addSprites(PlainPass& pass, std::span<const std::uint32_t> order);
    void addStrips(PlainPass& pass);
    /// Cuts a segment wherever its texture begins again.
    void addTiles(const Vertex* segment, const UvRect& cell, double squeeze);
    /// Indices for the vertices from `firstVertex` on. Separate quads have a `stride` of 4, and a strip's
    /// of 2.
    void addQuads(std::uint32_t firstVertex, std::uint32_t stride);

    SpriteOrder order_;
    Buffer<float> cosines_; ///< of one layer's sprites
    Buffer<float> sines_;
    Buffer<Vertex> ribs_; ///< of one strip, before it is cut
    Buffer<Vertex> vertices_;
    Buffer<std::uint32_t> indices_;
    std::uint32_t vertexCount_ = 0;
    std::uint32_t indexCount_ = 0;
    /// So many quads from the start on have the indices of separate ones, which need not be written again.
    std::uint32_t separateQuads_ = 0;
    std::vector<TriangleBatch> batches_;
};

} // namespace driftless

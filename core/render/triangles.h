#pragma once

#include "core/render/drawing_order.h"
#include "core/sim/output/snapshot.h"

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
};

/// Snapshots as indexed triangles, from back to front. It takes room for their full pools, and allocates only
/// when those are more than ever before.
class TriangleList {
public:
    void build(std::span<const TriangleSource> sources);

    std::span<const Vertex> vertices() const { return {vertices_.data(), vertexCount_}; }
    std::span<const std::uint32_t> indices() const { return {indices_.data(), indexCount_}; }
    std::span<const TriangleBatch> batches() const { return batches_; }
    std::size_t mostBatches() const { return batches_.capacity(); }

private:
    void reserveFor(std::span<const TriangleSource> sources);
    void addLayer(const Layer& layer, DrawState material);
    void addSprites(const SpriteColumns& sprites);
    void addStrip(std::span<const StripVertex> strip);
    /// Indices for quads that begin every `stride` vertices, from the next vertex on.
    void addQuads(std::uint32_t count, std::uint32_t stride);

    SpriteOrder order_;
    Buffer<Vertex> vertices_;
    Buffer<std::uint32_t> indices_;
    std::uint32_t vertexCount_ = 0;
    std::uint32_t indexCount_ = 0;
    std::vector<TriangleBatch> batches_;
};

} // namespace driftless

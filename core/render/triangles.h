#pragma once

#include "core/render/drawing_order.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

/// Sprites and strips end up in one list, so they share a vertex.
using Vertex = StripVertex;

/// One draw call.
struct TriangleBatch {
    Material material;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// A snapshot as indexed triangles, from back to front. It takes room for the snapshot's full pools the first
/// time, and allocates nothing after that.
class TriangleList {
public:
    void build(const Snapshot& snapshot);

    std::span<const Vertex> vertices() const { return {vertices_.data(), vertexCount_}; }
    std::span<const std::uint32_t> indices() const { return {indices_.data(), indexCount_}; }
    std::span<const TriangleBatch> batches() const { return batches_; }

private:
    void reserveFor(const Snapshot& snapshot);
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

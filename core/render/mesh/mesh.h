#pragma once

#include "core/render/drawing_order.h"
#include "core/render/mesh/table.h"

namespace driftless {

/// (u, v) is measured from the middle of a picture of this width and height. All four are in meters.
/// Dividing only for each fragment keeps a tapered strip free of zigzags, and
/// lets the shader see what is thinner than a pixel.
struct MeshVertex {
    float x;
    float y;
    float u;
    float v;
    Rgba8 color;  ///< straight alpha
    float record; ///< its place in the table
    float width;
    float height;
};

/// One draw call. Its blend is never additive: added light is drawn normally, without alpha.
struct MeshBatch {
    std::uint32_t page = 0;
    Blend blend = Blend::Normal;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

struct MeshSource {
    const Snapshot* snapshot = nullptr;
    std::span<const PackedLayer> layers;
    bool shows = true; ///< otherwise it only gets room
};

/// Snapshots as quads for the reference shader, from back to front. It takes room for their full pools, and
/// allocates only when those are more than ever before.
class Mesh {
public:
    /// Quads get a rim for smooth edges at this many meters to a pixel; none for 0.
    void build(std::span<const MeshSource> sources, float pixelSize);

    std::span<const MeshVertex> vertices() const { return vertices_.first(std::size_t{4} * quads_); }
    std::span<const std::uint32_t> indices() const { return indices_.first(std::size_t{6} * quads_); }
    std::span<const MeshBatch> batches() const { return batches_; }
    const MeshTable& table() const { return table_; }

private:
    void reserveFor(std::span<const MeshSource> sources);
    void addLayer(const Layer& layer, std::uint32_t page, float style);
    void addSprites(const Layer& layer, float style);
    void addStrips(const Layer& layer, float style);

    SpriteOrder order_;
    MeshTable table_;
    Buffer<float> styles_; ///< of each layer that shows
    Buffer<MeshVertex> vertices_;
    Buffer<std::uint32_t> indices_;
    std::vector<MeshBatch> batches_;
    std::uint32_t quads_ = 0;
    std::uint32_t indexedQuads_ = 0; ///< indices never change, so each is written once
    float pixelSize_ = 0;
};

} // namespace driftless

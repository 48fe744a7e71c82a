#include "core/api/draw_data.h"

#include "core/pool/prefetch.h"
#include "core/render/drawing_order.h"

#include <bit>

namespace driftless {
namespace {

static_assert(std::endian::native == std::endian::little, "Rgba8 is handed out as the bytes R, G, B, A.");
static_assert(sizeof(DriftlessVertex) == 20 && offsetof(DriftlessVertex, color) == 16);
static_assert(sizeof(Vertex) == sizeof(DriftlessVertex) &&
              offsetof(Vertex, u) == offsetof(DriftlessVertex, u) &&
              offsetof(Vertex, color) == offsetof(DriftlessVertex, color));
static_assert(sizeof(DriftlessSprite) == 40);
static_assert(sizeof(DriftlessMeshVertex) == 32 && sizeof(MeshVertex) == 32 &&
              offsetof(MeshVertex, color) == offsetof(DriftlessMeshVertex, color));
static_assert(sizeof(MeshBatch) == sizeof(DriftlessMeshBatch) &&
              offsetof(MeshBatch, firstIndex) == offsetof(DriftlessMeshBatch, firstIndex));
static_assert(MeshTable::width == DRIFTLESS_TABLE_WIDTH);
static_assert(static_cast<int>(Blend::Normal) == DRIFTLESS_BLEND_NORMAL &&
              static_cast<int>(Blend::Additive) == DRIFTLESS_BLEND_ADDITIVE &&
              static_cast<int>(Blend::Multiply) == DRIFTLESS_BLEND_MULTIPLY &&
              static_cast<int>(Blend::Screen) == DRIFTLESS_BLEND_SCREEN);

DriftlessMaterial publicMaterial(const DrawState& material) {
    return {material.texture, static_cast<std::int32_t>(material.blend), material.filter == Filter::Nearest,
            material.repeats};
}

} // namespace

void SpriteExport::prefetch() const {
    prefetchFar(batches_.data());
    for (std::size_t index = 0; index < std::min(lookAhead, sprites_.size()); ++index)
        prefetchFar(&sprites_[index]);
}

[[gnu::flatten]] DriftlessSprites SpriteExport::of(const Snapshot& snapshot, const Likeness& likeness) {
    const PlainRoom room = plainRoomFor(snapshot, order_);
    sprites_.reserve(room.sprites + lookAhead);
    batches_.clear();
    batches_.reserve(room.passes);
    std::uint32_t count = 0;
    DriftlessSprite* const list = sprites_.data();
    std::span<const std::uint32_t> order;
    const auto addPass = [&](PlainPass& pass) {
        const std::uint32_t first = count;
        pass.forEachSprite(order, [&](const Sprite& sprite, std::size_t) {
            prefetchFar(list + count + lookAhead);
            list[count++] = {sprite.x,         sprite.y,
                             sprite.width,     sprite.height,
                             sprite.rotation,  sprite.uv.left,
                             sprite.uv.top,    sprite.uv.right,
                             sprite.uv.bottom, std::bit_cast<DriftlessColor>(sprite.color)};
        });
        if (count > first)
            batches_.push_back({publicMaterial(pass.state()), pass.layer().emitter,
                                static_cast<float>(pass.pivot().x), static_cast<float>(pass.pivot().y), first,
                                count - first});
    };
    for (std::size_t index = 0; index < snapshot.layers.size(); ++index) {
        order = order_.of(snapshot.layers[index].sprites);
        PlainPass::forEach(snapshot, index, likeness, addPass);
    }
    return {sprites_.data(), batches_.data(), count, static_cast<std::uint32_t>(batches_.size())};
}

DriftlessTriangles TriangleExport::of(std::span<const TriangleSource> sources) {
    triangles_.build(sources);
    batches_.clear();
    batches_.reserve(triangles_.mostBatches());
    for (const TriangleBatch& batch : triangles_.batches())
        batches_.push_back({publicMaterial(batch.material), batch.firstIndex, batch.indexCount});
    return {reinterpret_cast<const DriftlessVertex*>(triangles_.vertices().data()),
            triangles_.indices().data(),
            batches_.data(),
            static_cast<std::uint32_t>(triangles_.vertices().size()),
            static_cast<std::uint32_t>(triangles_.indices().size()),
            static_cast<std::uint32_t>(batches_.size())};
}

DriftlessMesh publicMesh(Mesh& mesh, std::span<const MeshSource> sources, double pixelSize) {
    mesh.build(sources, static_cast<float>(pixelSize));
    return {reinterpret_cast<const DriftlessMeshVertex*>(mesh.vertices().data()),
            mesh.indices().data(),
            reinterpret_cast<const DriftlessMeshBatch*>(mesh.batches().data()),
            mesh.table().floats(),
            static_cast<std::uint32_t>(mesh.vertices().size()),
            static_cast<std::uint32_t>(mesh.indices().size()),
            static_cast<std::uint32_t>(mesh.batches().size()),
            mesh.table().rows()};
}

} // namespace driftless

#include "runtimes/godot/extension/surfaces.h"

#include <algorithm>
#include <cstring>

namespace driftless::godot {
namespace {

/// Godot keeps positions in one buffer, and all else in another.
constexpr std::size_t positionSize = offsetof(DriftlessMeshVertex, u);
constexpr std::size_t attributeSize = sizeof(DriftlessMeshVertex) - positionSize;
/// Godot takes the size of an index from the number of vertices.
constexpr std::uint32_t mostVerticesForShortIndices = 65'536;

template <typename Index>
Bytes indicesOf(const DriftlessMesh& mesh, std::uint32_t count) {
    Bytes bytes(count * sizeof(Index));
    // Every batch has the same pattern, once its vertices are counted from its own first.
    std::copy_n(mesh.indices, count, reinterpret_cast<Index*>(bytes.data()));
    return bytes;
}

Dictionary surfaceOf(const DriftlessMesh& mesh, const DriftlessMeshBatch& batch) {
    const DriftlessMeshVertex* vertices = mesh.vertices + batch.firstIndex / 6 * 4;
    const std::uint32_t count = batch.indexCount / 6 * 4;
    Bytes positions(count * positionSize);
    Bytes attributes(count * attributeSize);
    for (std::size_t index = 0; index < count; ++index) {
        const auto* vertex = reinterpret_cast<const std::uint8_t*>(vertices + index);
        std::memcpy(positions.data() + index * positionSize, vertex, positionSize);
        std::memcpy(attributes.data() + index * attributeSize, vertex + positionSize, attributeSize);
    }
    return {{"page", batch.page},
            {"blend", batch.blend},
            {"vertex_count", count},
            {"vertex_data", positions},
            {"attribute_data", attributes},
            {"index_count", batch.indexCount},
            {"index_data", count <= mostVerticesForShortIndices
                               ? indicesOf<std::uint16_t>(mesh, batch.indexCount)
                               : indicesOf<std::uint32_t>(mesh, batch.indexCount)}};
}

} // namespace

Array surfacesOf(const DriftlessMesh& mesh) {
    Array surfaces;
    for (const DriftlessMeshBatch& batch : std::span(mesh.batches, mesh.batchCount))
        surfaces.append(surfaceOf(mesh, batch));
    return surfaces;
}

} // namespace driftless::godot

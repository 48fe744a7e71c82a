#include "runtimes/godot/extension/surfaces.h"

#include <algorithm>

namespace driftless::godot {
namespace {

/// Godot keeps positions in one buffer, and all else in another. The color is in floats, since the
/// Compatibility renderer reads only the first byte of a custom attribute of bytes.
using Position = std::array<float, 2>;
using Attributes = std::array<float, 9>;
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
    Bytes positions(count * sizeof(Position));
    Bytes attributes(count * sizeof(Attributes));
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [x, y, u, v, color, data] = vertices[index];
        const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
        reinterpret_cast<Position*>(positions.data())[index] = {x, y};
        reinterpret_cast<Attributes*>(attributes.data())[index] = {
            u, v, unit(color.r), unit(color.g), unit(color.b), unit(color.a), data[0], data[1], data[2]};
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

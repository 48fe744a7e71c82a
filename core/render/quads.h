#pragma once

#include "core/sim/output/snapshot.h"

// What the lists of triangles and the mesh for the shader share.

namespace driftless {

/// Two triangles over four vertices from `first` on, which come in pairs as in a strip.
inline void writeQuadIndices(std::uint32_t* indices, std::uint32_t first) {
    indices[0] = first;
    indices[1] = indices[4] = first + 1;
    indices[2] = indices[3] = first + 2;
    indices[5] = first + 3;
}

/// The pages that are not written cost nothing, so a list that grows can be generous. It drops its contents.
template <typename Item>
void reserveGenerously(Buffer<Item>& buffer, std::size_t size) {
    if (size > buffer.size())
        buffer.reserve(std::max(size, 2 * buffer.size()));
}

/// The cells of the layer's picture.
inline CellGrid cellGridOf(const Layer& layer) {
    const auto gridIn = [](const auto& items) {
        return CellGrid{static_cast<int>(items.frameColumns), static_cast<int>(items.frameRows)};
    };
    return layer.strips.hasFrame    ? gridIn(layer.strips)
           : layer.sprites.hasFrame ? gridIn(layer.sprites)
                                    : CellGrid{};
}

} // namespace driftless

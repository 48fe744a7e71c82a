#pragma once

#include "core/sim/output/snapshot.h"

#include <functional>

// What the lists of triangles and the mesh for the shader share.

namespace driftless {

/// The compiler's own vector, for code that is too small to be worth choosing by the processor.
#ifdef __GNUC__
using FourFloats [[gnu::vector_size(16)]] = float;
#else
struct FourFloats {
    float parts[4];

    float operator[](int index) const { return parts[index]; }
    template <typename Combine>
    FourFloats with(FourFloats o, Combine combine) const {
        return {combine(parts[0], o[0]), combine(parts[1], o[1]), combine(parts[2], o[2]),
                combine(parts[3], o[3])};
    }
    FourFloats operator+(FourFloats o) const { return with(o, std::plus()); }
    FourFloats operator-(FourFloats o) const { return with(o, std::minus()); }
    FourFloats operator*(FourFloats o) const { return with(o, std::multiplies()); }
};
#endif

/// Two triangles for each of `count` quads, whose vertices come in pairs as in a strip. The quads begin every
/// `stride` vertices from `first` on. It may write one more.
inline void writeQuadIndices(std::uint32_t* indices, std::uint32_t count, std::uint32_t first,
                             std::uint32_t stride) {
    // Two quads are three vectors.
    const std::array<std::uint32_t, 12> corners{
        0, 1, 2, 2, 1, 3, stride, stride + 1, stride + 2, stride + 2, stride + 1, stride + 3};
    for (std::uint32_t quad = 0; quad < count; quad += 2, first += 2 * stride)
        for (const std::uint32_t corner : corners)
            *indices++ = first + corner;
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

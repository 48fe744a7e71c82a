#pragma once

#include "core/render/mesh/packed_layers.h"

// All that the reference shader knows beside a vertex comes from one texture of floats, so that no material
// ends a draw call. It holds styles, and after them records. Neither crosses the end of a row.
//
// A style is what a layer's fragments share. Its texels, which the shader calls parts, hold:
//
//   0       the pixel size along u and along v, or 0 where edges are not smoothed; repeats; has a material
//   1, 2    the picture's left, top, cell width and cell height; its columns and rows, its first reduction
//           along both axes or -1 for none, and 0 for the nearest filter
//
// and only with a material:
//
//   3 to 8  the same for the mask, the noise and the halo
//   9       tiling, drift
//   10      wraps, has a mask, is a strip
//   11      warp, bands, the alpha gain or 0 without a ramp, erodes
//   12      the noise's scale or 0, softness, edge width
//   13      the halo's margin, the glow's strength or 0
//   14      the warp's scale and drift
//   15      the weights of the channels that erode
//   16, 17  the colors of the edge and of the glow
//   18 on   the ramp, if there is one
//
// A record is what one sprite or one rib of a strip has for itself, or what all of a plain layer have:
//
//   0       the style, the frame, the next frame, and that one's share
//   1       erosion, shift, intensity, additive
//   2       age, random

namespace driftless {

class MeshTable {
public:
    using Texel = std::array<float, 4>;

    static constexpr std::uint32_t width = 1024;
    static constexpr std::uint32_t recordTexels = 3;

    /// Empties it, and makes room. Allocates only for more than ever before.
    void start(std::size_t styles, std::size_t records);

    // These two return the place of what they add. It is a float, as the shader gets it.

    /// Layers that look alike, such as those of two instances of an effect, share one.
    float addStyle(const Layer& layer, const PackedLayer& packed, float pixelSize);
    float addRecord(const Texel& frames, const ShadeValues& values) {
        const std::uint32_t first = take(recordTexels);
        texels_[first] = frames;
        texels_[first + 1] = {values.erosion, values.shift, values.intensity, values.additive};
        texels_[first + 2] = {values.age, values.random};
        return static_cast<float>(first);
    }

    const float* floats() const { return texels_.data()->data(); }
    /// At least one, so that there is always a texture to make.
    std::uint32_t rows() const { return std::max(1U, (used_ + width - 1) / width); }

private:
    struct KnownStyle {
        const Layer* layer = nullptr;
        const PackedLayer* packed = nullptr;
        float place = 0;
    };

    std::uint32_t take(std::uint32_t count) {
        if (used_ % width + count > width)
            used_ += width - used_ % width;
        return std::exchange(used_, used_ + count);
    }

    Buffer<Texel> texels_;
    std::uint32_t used_ = 0;
    std::vector<KnownStyle> styles_;
};

} // namespace driftless

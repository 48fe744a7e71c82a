#include "core/render/mesh/table.h"

#include "core/render/quads.h"

namespace driftless {
namespace {

using Texel = MeshTable::Texel;

constexpr std::uint32_t plainParts = 3;
constexpr std::uint32_t materialParts = 18;
constexpr std::uint32_t mostParts = materialParts + RampShading::most;
/// A search through all styles would be slow where tracks make each instance's differ.
constexpr std::ptrdiff_t stylesSearched = 128;

template <typename... Numbers>
Texel texelOf(Numbers... numbers) {
    return {static_cast<float>(numbers)...};
}

Texel colorTexel(Rgba8 color) {
    const auto channel = [color](int shift) {
        return static_cast<float>(color >> shift & 255) * (1.0F / 255);
    };
    return {channel(0), channel(8), channel(16), channel(24)};
}

void writePicture(Texel* parts, const PackedPicture& picture, Filter filter) {
    const Reductions& layout = picture.layout;
    parts[0] = texelOf(picture.left, picture.top, layout.width, layout.height);
    parts[1] = texelOf(layout.grid.columns, layout.grid.rows,
                       layout.isReduced ? int{layout.halvesBothFirst()} : -1, filter == Filter::Linear);
}

void writeMaterial(Texel* parts, const Layer& layer, const Shading& shading, const PackedLayer& packed) {
    writePicture(parts + 3, packed.mask.value_or(packed.picture), layer.material.filter);
    writePicture(parts + 5, packed.noise.value_or(packed.picture), Filter::Linear);
    writePicture(parts + 7, packed.halo.value_or(packed.picture), Filter::Linear);
    const FlowShading& flow = shading.flow;
    const ErosionShading erosion = shading.erosion.value_or(ErosionShading{});
    const GlowShading glow = shading.glow.value_or(GlowShading{});
    const std::array<float, 2> noiseScale = erosion.byNoise ? erosion.noiseScale : std::array<float, 2>{};
    parts[9] = {flow.tiling[0], flow.tiling[1], flow.drift[0], flow.drift[1]};
    parts[10] = texelOf(shading.wraps[0], shading.wraps[1], shading.mask.has_value(), layer.strips.count > 0);
    parts[11] = texelOf(flow.warp, shading.ramp ? shading.ramp->bands : 0,
                        shading.ramp ? shading.ramp->alphaGain : 0, shading.erosion.has_value());
    parts[12] = {noiseScale[0], noiseScale[1], erosion.softness, erosion.edgeWidth};
    parts[13] = {glow.shape.margin[0], glow.shape.margin[1], glow.strength};
    parts[14] = {flow.warpScale[0], flow.warpScale[1], flow.warpDrift[0], flow.warpDrift[1]};
    parts[15] = erosion.byNoise ? Texel{1, 0, 0, 0} : erosion.weights;
    parts[16] = colorTexel(erosion.edgeColor);
    parts[17] = colorTexel(glow.color);
    if (shading.ramp)
        std::ranges::transform(shading.ramp->colors, parts + materialParts, colorTexel);
}

} // namespace

void MeshTable::start(std::size_t styles, std::size_t records) {
    const std::size_t rows = (styles * mostParts + records * recordTexels) / (width - mostParts) + 1;
    reserveGenerously(texels_, rows * width);
    if (styles > styles_.capacity())
        styles_.reserve(2 * styles);
    styles_.clear();
    used_ = 0;
}

float MeshTable::addStyle(const Layer& layer, const PackedLayer& packed, float pixelSize) {
    const auto oldest = styles_.rbegin() + std::min(std::ssize(styles_), stylesSearched);
    const auto known = std::find_if(styles_.rbegin(), oldest, [&](const KnownStyle& style) {
        return style.packed == &packed && style.layer->material == layer.material &&
               style.layer->shading == layer.shading;
    });
    if (known != oldest)
        return known->place;

    const std::uint32_t first = take(!layer.shading        ? plainParts
                                     : layer.shading->ramp ? mostParts
                                                           : materialParts);
    Texel* parts = &texels_[first];
    parts[0] = texelOf(layer.strips.count > 0 ? 0 : pixelSize, pixelSize, layer.material.repeats,
                       layer.shading.has_value());
    writePicture(parts + 1, packed.picture, layer.material.filter);
    if (layer.shading)
        writeMaterial(parts, layer, *layer.shading, packed);
    styles_.push_back({&layer, &packed, static_cast<float>(first)});
    return styles_.back().place;
}

} // namespace driftless

#include "core/render/placed_shading.h"

#include "core/render/material_images.h"

namespace driftless {
namespace {

std::shared_ptr<const TextureLevel> noiseChannel(int channel) {
    Image image = noiseImage();
    for (Rgba8& texel : image.pixels)
        texel = texel >> 8 * channel << 24 | 0xffffff;
    return Texture(std::move(image)).level(1, 1, fullLevel);
}

void fillRampTable(const RampShading& ramp, std::vector<Rgba8>& table) {
    table.clear();
    for (std::size_t index = 0; index + 1 < ramp.colors.size(); ++index) {
        for (Rgba8 step = 0; step < rampDetail; ++step) {
            // Two channels share a word, 16 bits each.
            const auto pairAt = [&](int shift) {
                const Rgba8 sum = (ramp.colors[index] >> shift & 0x00ff00ff) * (rampDetail - step) +
                                  (ramp.colors[index + 1] >> shift & 0x00ff00ff) * step;
                return ((sum + 0x00010001 * (rampDetail / 2)) / rampDetail & 0x00ff00ff) << shift;
            };
            table.push_back(pairAt(0) | pairAt(8));
        }
    }
    table.push_back(ramp.colors.back());
}

} // namespace

void PlacedShading::prepare(const std::optional<Shading>& material, const Texture& picture, CellGrid grid,
                            const Texture* mask) {
    shading = material.value_or(Shading{});
    if (shading.ramp)
        fillRampTable(*shading.ramp, rampTable);
    if (shading.flow.warp > 0 || (shading.erosion && shading.erosion->byNoise)) {
        static const std::array channels{noiseChannel(0), noiseChannel(1), noiseChannel(2)};
        noise = {channels[0].get(), channels[1].get(), channels[2].get()};
    }
    halo = nullptr;
    if (shading.glow)
        halo = mask != nullptr ? mask->halo(shading.mask->grid, shading.glow->shape)
                               : picture.halo(grid, shading.glow->shape);
    masks.assign(mask != nullptr ? levelCodes : 0, nullptr);
}

LevelCode PlacedShading::tiled(LevelCode code) const {
    const auto sideOf = [](int step) { return std::ldexp(step % 2 == 0 ? 1.0F : 1.5F, step / 2); };
    return levelFor(sideOf(code / levelsPerAxis) / shading.flow.tiling[0],
                    sideOf(code % levelsPerAxis) / shading.flow.tiling[1]);
}

float PlacedShading::reachOf(const TextureLevel& picture, const TextureLevel* mask) const {
    constexpr float everywhere = 2;
    if (mask == nullptr && (shading.flow.warp > 0 || shading.wraps[0] || shading.wraps[1]))
        return everywhere;
    const float own = (mask != nullptr ? *mask : picture).reach;
    return halo ? std::max(halo->reach, own / (1 + 2 * std::min(shading.margin[0], shading.margin[1]))) : own;
}

} // namespace driftless

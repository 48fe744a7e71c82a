#include "core/render/placed_shading.h"

namespace driftless {
namespace {

/// A texel and its three neighbors, of one channel.
std::array<Rgba8, 4> noiseCorners(int x, int y, int channel) {
    const auto at = [&](int right, int down) {
        return noiseImage().at((x + right) % noiseSide, (y + down) % noiseSide) >> 8 * channel & 255;
    };
    return {at(0, 0), at(1, 0), at(0, 1), at(1, 1)};
}

NoiseTexels makeNoiseTexels() {
    NoiseTexels noise;
    for (int channel = 0; channel < 3; ++channel) {
        for (int index = 0; index < noiseSide * noiseSide; ++index) {
            const auto [a, b, c, d] =
                noiseCorners(index / 4 % noiseSide, index / 4 / noiseSide * 4 + index % 4, channel);
            noise.patches[channel].push_back(a | b << 8 | c << 16 | d << 24);
            if (channel == 0)
                noise.steepest =
                    std::max(noise.steepest, static_cast<float>(std::max({a, b, c}) - std::min({a, b, c})));
        }
    }
    constexpr int step = noiseSide / NoiseTexels::coarseSide;
    for (int y = step / 2 - 1; y < noiseSide; y += step) {
        for (int x = step / 2 - 1; x < noiseSide; x += step) {
            const auto [a, b, c, d] = noiseCorners(x, y, 0);
            const double slope = length({1.0 * (b + d) - (a + c), 1.0 * (c + d) - (a + b)}) / 2;
            const auto inverse = static_cast<float>(1 / std::max(slope, 0.01));
            noise.coarse.push_back((std::bit_cast<std::uint32_t>(inverse) & ~255U) | (a + b + c + d + 2) / 4);
        }
    }
    return noise;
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
        static const NoiseTexels texels = makeNoiseTexels();
        noise = &texels;
    }
    halo = nullptr;
    if (shading.glow)
        halo = mask != nullptr ? mask->halo(shading.mask->grid, shading.glow->shape)
                               : picture.halo(grid, shading.glow->shape);
    masks.assign(mask != nullptr ? levelCodes : 0, nullptr);
}

} // namespace driftless

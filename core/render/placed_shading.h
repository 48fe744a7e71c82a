#pragma once

#include "core/render/material_images.h"
#include "core/render/texture.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

/// How many tiles of the noise image a particle's `random` moves it by, along each axis.
constexpr std::array<double, 2> noiseScatter{1, 61};

/// The entries of a ramp's table from one of its colors to the next.
constexpr int rampDetail = 16;

/// The noise image in the forms that take one load. Those loads miss the cache, so the layouts spare it.
struct NoiseTexels {
    static constexpr int coarseSide = noiseSide / 4;

    /// For each channel: a texel, and those to its right, below it and below right, as in a mask. Four rows
    /// are interleaved, so that a cache line holds a square.
    std::array<std::vector<std::uint32_t>, 3> patches;
    /// The eroding channel, reduced. Each is a float: how many of the image's texels it takes to change by a
    /// 255th. Its lowest byte is the value.
    std::vector<std::uint32_t> coarse;
    /// The most that the eroding channel changes from a texel to the next, in 255ths.
    float steepest = 0;
};

/// What a sprite or a rib has for the fragment function.
struct alignas(32) PlacedShade {
    ShadeValues values;
    std::uint32_t nextFrame;
    float frameBlend;
};

/// A layer's material, with all that the fragment function looks up. It keeps its memory from frame to frame.
struct PlacedShading {
    Shading shading;
    Buffer<PlacedShade> shades; ///< like the layer's sprites or ribs
    /// The ramp, mixed ahead of time, so that a lookup is one load.
    std::vector<Rgba8> rampTable;
    const NoiseTexels* noise = nullptr;
    std::shared_ptr<const TextureLevel> halo;
    std::vector<std::shared_ptr<const TextureLevel>> masks; ///< by code; empty without a mask

    /// Takes a layer's material, or none. `mask` is null unless it has one.
    void prepare(const std::optional<Shading>& material, const Texture& picture, CellGrid grid,
                 const Texture* mask);

    const TextureLevel* maskAt(LevelCode code) const { return masks.empty() ? nullptr : masks[code].get(); }
};

} // namespace driftless

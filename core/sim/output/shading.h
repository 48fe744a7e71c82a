#pragma once

#include "core/effect/picture.h"
#include "core/math/color.h"

#include <array>
#include <optional>

// A material, resolved into the numbers that the fragment function reads. That function stands in
// resources/shaders/material.glsl, and once more in core/render for the CPU.
//
// A place is measured in pictures, from the top left (0, 0) to the bottom right (1, 1) of a sprite or of its
// flipbook's cell. On a strip it is a vertex's (u, v). Pairs hold x, then y.

namespace driftless {

/// What red, green and blue count for in a texel's gray.
constexpr std::array<float, 3> grayWeights{0.299F, 0.587F, 0.114F};

/// What differs from particle to particle, and along a strip. The defaults change nothing.
struct ShadeValues {
    float erosion = 0; ///< the share that is eaten, from 0 to 1
    float shift = 0;   ///< added to the gray before the ramp
    float intensity = 1;
    float additive = 0; ///< from 0 to 1; it is 1 under the additive blend
    float age = 0;      ///< s; the same all along a strip
    float random = 0;   ///< from 0 to 1, which moves the noise; the same all along a strip

    bool operator==(const ShadeValues&) const = default;
};

struct ErosionShading {
    bool byNoise = true;
    std::array<float, 2> noiseScale{}; ///< tiles of the noise image in a picture
    std::array<float, 4> weights{};    ///< of the premultiplied texel's channels; 0 if it is by noise
    float softness = 0;
    float edgeWidth = 0;
    Rgba8 edgeColor = 0; ///< straight alpha; the particle's color does not multiply it

    bool operator==(const ErosionShading&) const = default;
};

struct RampShading {
    static constexpr std::size_t most = 64;

    /// Premultiplied. With bands there is one for each, and the last fills the rest. Otherwise they are
    /// spread evenly over the grays.
    std::array<Rgba8, most> colors{};
    float bands = 0;
    /// The texel's alpha times this, cut to 1, multiplies the ramp's color.
    float alphaGain = 1;

    bool operator==(const RampShading&) const = default;
};

/// How `haloImage` blurs a picture. No track changes it.
struct HaloShape {
    float radius = 0;
    /// How far the image reaches past each side of the picture: the radius, or 0.
    std::array<float, 2> margin{};
    std::array<bool, 2> wraps{};

    bool operator==(const HaloShape&) const = default;
};

/// The halo is that of the mask, or else that of the sprite's own picture and frame.
struct GlowShading {
    HaloShape shape;
    float strength = 0;
    Rgba8 color = 0; ///< straight alpha

    bool operator==(const GlowShading&) const = default;
};

struct FlowShading {
    std::array<float, 2> tiling{1, 1};
    std::array<float, 2> drift{}; ///< 1/s, added to the place in the picture
    float warp = 0;
    std::array<float, 2> warpScale{}; ///< tiles of the noise image in a picture
    std::array<float, 2> warpDrift{}; ///< tiles of the noise image in a second

    bool operator==(const FlowShading&) const = default;
};

struct MaskShading {
    std::uint32_t texture = 0; ///< an index into texturesOf(effect)
    CellGrid grid;             ///< only the first cell is used

    bool operator==(const MaskShading&) const = default;
};

/// What a layer's fragments share. Tracks, tints and recoloring may change it from frame to frame, but not
/// which parts it has. The default draws the plain picture.
struct Shading {
    std::optional<ErosionShading> erosion;
    std::optional<RampShading> ramp;
    std::optional<GlowShading> glow;
    std::optional<MaskShading> mask;
    FlowShading flow;
    /// Whether the picture repeats along each axis, within its cell. Otherwise its edge is held.
    std::array<bool, 2> wraps{};
    /// How far a halo and a warp reach past each side of the picture. A snapshot's sprites and strips have
    /// the picture's size, so whoever draws them grows them by this about their middle. Strips only grow
    /// wider.
    std::array<float, 2> margin{};

    bool operator==(const Shading&) const = default;
};

} // namespace driftless

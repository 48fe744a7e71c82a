#pragma once

#include "core/effect/picture.h"
#include "core/math/curve.h"
#include "core/math/gradient.h"
#include "core/math/vec2.h"

#include <cstdint>
#include <optional>

// What is done to each fragment of a sprite, a ring, a trail or a ribbon. Curves run over a particle's life.

namespace driftless {

enum class ErosionSource { Noise, Gray, Alpha, Red, Green, Blue };

/// Hides the fragments whose source lies below a rising threshold.
struct Erosion {
    Curve amount = Curve::line(0, 1); ///< 0 is whole and 1 is gone
    double along = 0;                 ///< added to the amount at a strip's tail
    ErosionSource source = ErosionSource::Noise;
    double noiseScale = 1;
    double softness = 0.05;
    double edgeWidth = 0;
    Color edgeColor{1, 0.6, 0.2, 1};

    Annotations annotations;
    bool operator==(const Erosion&) const = default;
};

/// Colors a fragment by its gray, which is its brightness times its alpha.
struct GradientMap {
    Gradient colors = Gradient::line({0.8, 0.1, 0.05, 1}, {1, 0.95, 0.6, 1});
    std::int64_t bands = 0; ///< 0 is smooth
    Curve shift = Curve::constant(0);
    bool keepAlpha = true; ///< otherwise the gradient's alpha alone makes the outline

    Annotations annotations;
    bool operator==(const GradientMap&) const = default;
};

/// A blurred copy of the picture's shape, behind it.
struct Glow {
    double radius = 0.2; ///< a share of the picture's side
    double strength = 1;
    Color color;

    Annotations annotations;
    bool operator==(const Glow&) const = default;
};

/// Moves the texture's coordinates. Lengths are in pictures.
struct Flow {
    Vec2 scroll{0, 0}; ///< 1/s
    Vec2 tiling{1, 1};
    double warp = 0;
    double warpScale = 1;
    Vec2 warpScroll{0, 0.5}; ///< 1/s

    Annotations annotations;
    bool operator==(const Flow&) const = default;
};

struct Material {
    double intensity = 1;
    Curve intensityOverLife;
    std::optional<Curve> additive; ///< from normal (0) to additive (1); it replaces the blend
    std::optional<Erosion> erosion;
    std::optional<GradientMap> gradientMap;
    std::optional<Glow> glow;
    std::optional<Flow> flow;
    std::optional<Picture> mask; ///< its alpha stays in place while the texture flows

    Annotations annotations;
    bool operator==(const Material&) const = default;
};

} // namespace driftless

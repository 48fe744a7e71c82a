#pragma once

#include "core/effect/material.h"
#include "core/math/curve.h"
#include "core/math/gradient.h"

#include <cstdint>
#include <optional>
#include <string>

namespace driftless {

enum class Blend { Normal, Additive, Multiply, Screen };
enum class Filter { Linear, Nearest };

/// A number over a particle's life u: mix(start, end, ease(u)) x mix(curve(u), altCurve(u), r),
/// where start, end and r are drawn independently at birth.
struct LifeValue {
    Range start = 1;
    std::optional<Range> end; ///< by default the start value that was drawn
    Curve ease = Curve::line(0, 1);
    Curve curve;
    std::optional<Curve> altCurve;

    Annotations annotations;
    bool operator==(const LifeValue&) const = default;
};

/// Moves each channel of the first and the last color by up to this much either way.
struct ColorVariance {
    Color start{0, 0, 0, 0};
    Color end{0, 0, 0, 0};
    /// Otherwise each end is held within 0 to 1 before the two are joined.
    bool overshoot = false;

    Annotations annotations;
    bool operator==(const ColorVariance&) const = default;
};

enum class FlipbookMode { Life, FrameRate, Random };

/// A texture that is a grid of frames, read in rows from the top left.
struct Flipbook {
    std::int64_t columns = 1;
    std::int64_t rows = 1;
    std::optional<std::int64_t> frames; ///< by default every cell
    FlipbookMode mode = FlipbookMode::Life;
    double frameRate = 15; ///< 1/s
    bool loop = false;
    bool randomStart = false;
    /// The frames are this many animations of equal length in a row, and each particle plays one.
    std::int64_t animations = 1;
    bool blendFrames = false;

    Annotations annotations;
    bool operator==(const Flipbook&) const = default;
};

/// How a trail or a ribbon is drawn. Curves and the texture's x run from its head to its tail.
struct StripLook {
    double width = 0.05; ///< m
    Curve widthAlong = Curve::line(1, 0);
    Gradient colorAlong = Gradient::line({}, {1, 1, 1, 0});
    bool inheritColor = true;
    BuiltinSprite sprite = BuiltinSprite::Beam;
    std::string texture;
    std::optional<double> tileLength; ///< m; by default the texture is stretched
    Blend blend = Blend::Additive;
    std::optional<Material> material;

    Annotations annotations;
    bool operator==(const StripLook&) const = default;
};

struct Trail : StripLook {
    double length = 0.3; ///< s
    std::int64_t segments = 12;
    bool runOut = true; ///< it shortens after its particle's death, in place of vanishing

    bool operator==(const Trail&) const = default;
};

/// A band around the particle, in place of its sprite. Its outer edge is the ellipse that the sprite would
/// fill. The texture's x runs from its head to its tail, and its y from the outside in.
struct Arc {
    double thickness = 0.2; ///< a share of the radius
    Curve thicknessOverLife;
    Curve thicknessAlong;
    Gradient colorAlong;
    double sweep = 360; ///< degrees, counterclockwise from the sprite's +x
    Curve head;         ///< over life, as a share of the sweep
    Curve tail = Curve::constant(0);

    Annotations annotations;
    bool operator==(const Arc&) const = default;
};

enum class Alignment { None, Velocity, Launch };
enum class DrawOrder { NewestOnTop, OldestOnTop };

struct Look {
    bool showSprite = true;
    BuiltinSprite sprite = BuiltinSprite::SoftDisc;
    std::string texture;                ///< an image file, relative to the effect's; it replaces `sprite`
    std::vector<Picture> otherPictures; ///< each particle draws one of these, or the first
    Blend blend = Blend::Normal;
    Filter filter = Filter::Linear;
    DrawOrder order = DrawOrder::NewestOnTop;
    Gradient color;
    std::optional<Gradient> altColor;
    std::optional<Gradient> randomTint;
    LifeValue size{0.1};             ///< m, the width
    double aspect = 1;               ///< height over width, unless there is a `height`
    std::optional<LifeValue> height; ///< m
    bool mirrorBelowZero = false;    ///< a negative width or height mirrors the sprite, in place of hiding it
    LifeValue opacity{1};
    LifeValue rotation{0};       ///< degrees, counterclockwise
    Range rotationOffset = 0;    ///< degrees, added to the rotation unless it is aligned with the velocity
    Range spin = 0;              ///< degrees/s
    double spinAcceleration = 0; ///< degrees/s^2
    Alignment align = Alignment::None; ///< turns the sprite's +x
    double stretch = 0;                ///< s: the width grows by this times the speed
    Vec2 pivot{0.5, 0.5};              ///< from the sprite's bottom left to its top right
    Vec2 flipChance{0, 0};             ///< of being mirrored along x and along y
    std::optional<ColorVariance> colorVariance;
    std::optional<Material> material;
    std::optional<Arc> arc;
    std::optional<Flipbook> flipbook;
    std::optional<Trail> trail;
    std::optional<StripLook> ribbon;
    Color tint;
    double brightness = 1;
    double scale = 1;      ///< of all live particles, with their trails and ribbons
    double birthScale = 1; ///< the same, but a particle keeps the one that it was born with

    Annotations annotations;
    bool operator==(const Look&) const = default;
};

} // namespace driftless

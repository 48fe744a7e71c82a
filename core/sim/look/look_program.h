#pragma once

#include "core/effect/textures.h"
#include "core/sim/look/material_program.h"
#include "core/sim/look/picture_program.h"
#include "core/sim/output/snapshot.h"

#include <array>

// A look in the form that vector code evaluates: each curve is its first value plus a ramp for each piece.
// That takes no search and no table, and is exact for straight and smooth pieces alike.

namespace driftless {

/// f = clamp((u - start) x inverseWidth, 0, 1). A step is a very narrow ramp.
struct RampSpan {
    float start = 0;
    float inverseWidth = 1;
};

struct LaneCurve {
    struct Ramp {
        RampSpan span;
        std::array<float, 3> terms; ///< of f, f^2 and f^3
    };
    float first = 1;
    std::vector<Ramp> ramps;
    bool cubic = false;
};

struct LaneGradient {
    struct Ramp {
        RampSpan span;
        std::array<float, 4> change;
    };
    std::array<float, 4> first{};
    std::array<float, 4> last{};
    std::vector<Ramp> ramps;
};

/// What a particle draws for its look. A life value takes three in a row: start, end, and the blend of its
/// curves. Saved effects depend on these numbers.
enum class LookChannel : std::uint32_t {
    Size = 0,
    Height = 3,
    Opacity = 6,
    Rotation = 9,
    Spin = 12,
    ColorBlend,
    Tint,
    Frame,
    StartVariance = 16,
    EndVariance = 20,
    Animation = 24,
    Noise = 32,
    Picture = 40,
    FlipX,
    FlipY
};

/// A size that is drawn below 0 starts or ends at 0, so a range may make a share of the sprites grow from
/// nothing.
constexpr double leastDrawOf(LookChannel channel) {
    return channel == LookChannel::Rotation ? -endless : 0;
}

struct LaneLifeValue {
    std::uint32_t channel = 0;
    const LifeValue* values = nullptr;
    LaneCurve ease;
    LaneCurve curve;
    std::optional<LaneCurve> altCurve;
    float leastDraw = 0;
};

/// The look of a trail or a ribbon.
struct StripProgram {
    const StripLook& look;
    DrawState material;
    std::optional<MaterialProgram> shading;
    PiecewiseCurve widthAlong;
    PictureProgram picture;

    StripProgram(const StripLook& definition, Filter filter, const std::vector<TextureSource>& textures);
};

struct ArcProgram {
    PiecewiseCurve head;
    PiecewiseCurve tail;
    PiecewiseCurve thicknessOverLife;
    PiecewiseCurve thicknessAlong;

    explicit ArcProgram(const Arc& arc)
        : head(arc.head), tail(arc.tail), thicknessOverLife(arc.thicknessOverLife),
          thicknessAlong(arc.thicknessAlong) {}
};

/// The values that are read when a particle is drawn. They are no part of the state.
struct LookProgram {
    const Look& look;
    DrawState material;
    std::optional<MaterialProgram> shading;
    std::optional<StripProgram> trail;
    std::optional<StripProgram> ribbon;
    std::optional<ArcProgram> arc;
    LaneLifeValue size;
    std::optional<LaneLifeValue> height;
    LaneLifeValue opacity;
    LaneLifeValue rotation;
    LaneGradient color;
    std::optional<LaneGradient> altColor;
    std::optional<LaneGradient> randomTint;
    /// The look's own first. Each has a layer.
    std::vector<PictureProgram> pictures;
    bool hasCells = false; ///< any of the pictures
    bool flips = false;
    /// Whether particles draw anything for their look.
    bool isRandom = false;
    bool rotates = false;
    bool stretches = false;
    /// Whether anything that it draws depends on the order of birth.
    bool needsOrder = false;
    /// Whether particles hold their draws, and a tint; see `LookColumn`.
    bool keepsDraws = false;
    bool keepsTint = false;

    Color tintUnder(Color host) const {
        return look.tint * Color{look.brightness, look.brightness, look.brightness, 1} * host;
    }

    /// It keeps the reference, and sees what tracks do to the numbers.
    LookProgram(const Look& definition, const std::vector<TextureSource>& textures);
};

std::uint32_t textureIndexOf(const std::vector<TextureSource>& textures, BuiltinSprite sprite,
                             const std::string& path = {});

/// The constants of the look's 32-bit hash, which vector units can run.
constexpr std::uint32_t lookChannelStride = 0x9e3779b9;
constexpr std::uint32_t lookMixFirst = 0x7feb352d;
constexpr std::uint32_t lookMixSecond = 0x846ca68b;

} // namespace driftless

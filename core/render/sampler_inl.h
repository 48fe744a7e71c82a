// Reading and tinting a texture level. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_SAMPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_SAMPLER_INL_H
#undef DRIFTLESS_RENDER_SAMPLER_INL_H
#else
#define DRIFTLESS_RENDER_SAMPLER_INL_H
#endif

#include "core/render/tile_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// Like a graphics card, the sampler places a point to 1/256 of a texel.
constexpr float subtexels = 256;
/// What a sampler gives for a channel of 255.
constexpr float fullTexel = 255 * subtexels;

/// Bilinear or nearest lookups in one cell of a level. Places are in subtexels from the first texel's center.
template <TexelFormat format>
class Sampler {
public:
    HWY_INLINE Sampler(const TextureLevel& level, std::uint32_t frame, Filter filter)
        : texels_(level.texels.data() + frame * level.cellTexels()), stride_(level.stride()),
          lastX_(splat(static_cast<float>(level.width - 1) * subtexels)),
          lastY_(splat(static_cast<float>(level.height - 1) * subtexels)),
          nearest_(filter == Filter::Nearest) {}

    /// Lets x run on past the last texel, toward the first one again.
    HWY_INLINE void tile() { lastX_ = lastX_ + splat(nearest_ ? subtexels / 2 - 1 : subtexels - 1); }

    /// Each channel from 0 to `fullTexel`. A place outside the cell reads its edge.
    HWY_INLINE Colors at(Floats x, Floats y) const {
        const Ints fixedX = fixed(x, lastX_);
        const Ints fixedY = fixed(y, lastY_);
        const Ints index = hn::ShiftRight<8>(fixedY) * hn::Set(ints, stride_) + hn::ShiftRight<8>(fixedX);
        const Words across = hn::And(hn::BitCast(words, fixedX), hn::Set(words, 255));
        const Floats down =
            floatsOf(hn::And(hn::BitCast(words, fixedY), hn::Set(words, 255))) * splat(1 / subtexels);
        const auto mixed = [&](Floats top, Floats bottom) HWY_ATTR { return top + (bottom - top) * down; };

        const Words topLeft = hn::GatherIndex(words, texels_, index);
        if constexpr (format == TexelFormat::Mask) {
            const Words rows = mixedPairs(evenBytes(topLeft), oddBytes(topLeft), across);
            const Floats alpha = mixed(low(rows), high(rows));
            return {alpha, alpha, alpha, alpha};
        } else if constexpr (format == TexelFormat::Gray) {
            const Words right = hn::GatherIndex(words, texels_ + 1, index);
            const Words grays = mixedPairs(evenBytes(topLeft), evenBytes(right), across);
            const Words alphas = mixedPairs(oddBytes(topLeft), oddBytes(right), across);
            const Floats gray = mixed(low(grays), high(grays));
            return {gray, gray, gray, mixed(low(alphas), high(alphas))};
        } else {
            const Words topRight = hn::GatherIndex(words, texels_ + 1, index);
            const Words bottomLeft = hn::GatherIndex(words, texels_ + stride_, index);
            const Words bottomRight = hn::GatherIndex(words, texels_ + stride_ + 1, index);
            const Words topRedBlue = mixedPairs(evenBytes(topLeft), evenBytes(topRight), across);
            const Words topGreenAlpha = mixedPairs(oddBytes(topLeft), oddBytes(topRight), across);
            const Words bottomRedBlue = mixedPairs(evenBytes(bottomLeft), evenBytes(bottomRight), across);
            const Words bottomGreenAlpha = mixedPairs(oddBytes(bottomLeft), oddBytes(bottomRight), across);
            return {mixed(low(topRedBlue), low(bottomRedBlue)),
                    mixed(low(topGreenAlpha), low(bottomGreenAlpha)),
                    mixed(high(topRedBlue), high(bottomRedBlue)),
                    mixed(high(topGreenAlpha), high(bottomGreenAlpha))};
        }
    }

private:
    HWY_INLINE Ints fixed(Floats place, Floats last) const {
        // Adding 2^23 rounds, and leaves the whole number in the mantissa.
        const Ints rounded = hn::BitCast(ints, clamped(place, last) + splat(0x1p23F));
        if (nearest_)
            return hn::And(rounded + hn::Set(ints, 128), hn::Set(ints, 0x7fff00));
        return hn::And(rounded, hn::Set(ints, 0x7fffff));
    }

    // Two channels share a word, 16 bits each, so that one multiplication mixes both.
    static HWY_INLINE Words evenBytes(Words texel) { return hn::And(texel, hn::Set(words, 0x00ff00ff)); }
    static HWY_INLINE Words oddBytes(Words texel) { return evenBytes(hn::ShiftRight<8>(texel)); }
    static HWY_INLINE Words mixedPairs(Words a, Words b, Words share) {
        return hn::ShiftLeft<8>(a) + (b - a) * share;
    }
    static HWY_INLINE Floats low(Words pair) { return floatsOf(hn::And(pair, hn::Set(words, 0xffff))); }
    static HWY_INLINE Floats high(Words pair) { return floatsOf(hn::ShiftRight<16>(pair)); }

    const std::uint32_t* texels_;
    int stride_;
    Floats lastX_;
    Floats lastY_;
    bool nearest_;
};

HWY_INLINE float channelShare(Rgba8 color, int channel) {
    return static_cast<float>(color >> 8 * channel & 255) * (1.0F / 255);
}

/// How much of a pixel lies within `width` about a center line, at this distance from it. Pixel art keeps
/// hard edges.
HWY_INLINE Floats edgeCoverage(Floats distance, Floats width, Filter filter) {
    const Floats half = width * splat(0.5F);
    if (filter == Filter::Nearest)
        return hn::IfThenElseZero(hn::And(distance >= hn::Neg(half), distance < half), splat(1));
    return clamped(half + splat(0.5F) - hn::Abs(distance), splat(1));
}

HWY_INLINE Colors tinted(const Colors& texel, const Colors& tint, Floats coverage) {
    return {texel.r * coverage * tint.r, texel.g * coverage * tint.g, texel.b * coverage * tint.b,
            texel.a * coverage * tint.a};
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The quick way for small sprites with a simple material. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_STAMPED_MATERIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_STAMPED_MATERIAL_INL_H
#undef DRIFTLESS_RENDER_STAMPED_MATERIAL_INL_H
#else
#define DRIFTLESS_RENDER_STAMPED_MATERIAL_INL_H
#endif

#include "core/render/fragment_inl.h"
#include "core/render/sprite_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// Whether a layer's material is one that `MaterialStamper` draws: erosion by noise, a gradient map,
/// intensity and a sliding blend, on a gray picture.
HWY_INLINE bool hasSimpleMaterial(const PlacedLayer& layer) {
    const Shading& shading = layer.shading.shading;
    return layer.format != TexelFormat::Color && layer.material.filter == Filter::Linear && !shading.glow &&
           !shading.mask && shading.flow.warp == 0 && !shading.wraps[0] && !shading.wraps[1] &&
           (!shading.erosion || shading.erosion->byNoise);
}

/// Each lookup is one load, of a value along with its slope: the picture's from its stamp, and the noise's
/// from the nearest texel. A block is dropped as soon as nothing is left of it.
class MaterialStamper {
public:
    HWY_INLINE explicit MaterialStamper(const PlacedLayer& layer)
        : ramp_(layer.shading), erosion_(layer.shading.shading.erosion), noise_(layer.shading.noise),
          blend_(layer.material.blend), edge_(lanesOf(erosion_ ? erosion_->edgeColor : 0)) {}

    /// The nearest texel of the noise will only do where a pixel spans several.
    HWY_INLINE bool suits(const PlacedSprite& sprite, const TextureLevel& level,
                          const PlacedShade& shade) const {
        const PixelBox& box = sprite.footprint;
        return suitsStamp(sprite, level) && std::max(box.right - box.left, box.bottom - box.top) < mostSide &&
               shade.frameBlend == 0 &&
               (!erodes(shade.values) ||
                erosion_->noiseScale[0] * noiseSide >= 6 * std::max(sprite.width, sprite.height));
    }

    HWY_INLINE void draw(Tile& tile, const PlacedSprite& sprite, const TextureLevel& level,
                         const ShadeValues& values) {
        std::size_t count = 0;
        sweepStamp(tile, sprite, level, [&](Block& block, Ints index, Ints u, Ints v) HWY_ATTR {
            Stamped& next = blocks_.room()[count++];
            next.block = &block;
            next.index = index;
            assign(next.place, {u, v});
        });
        blocks_.take(count);
        blocks_.sift([stamp = stampOf(sprite, level)](Stamped& stamped) HWY_ATTR {
            stamped.entry = wordsAt(stamp, stamped.index);
            return !hn::AllTrue(words, hn::ShiftRight<24>(stamped.entry) == hn::Zero(words));
        });
        if (erodes(values))
            erode(sprite, level, values);
        if (ramp_.exists())
            findRampEntries(sprite, level, values);
        finish(sprite, values);
    }

private:
    struct Stamped {
        Block* block;
        Ints index; ///< of what the next step loads
        Words entry;
        Pair<Ints> place; ///< in the stamp
        Eaten eaten;
    };

    /// In pixels. Only a sheared stamp has a larger footprint.
    static constexpr int mostSide = 32;
    static constexpr int most = (mostSide / blockWidth + 1) * (mostSide / blockHeight + 1);

    bool erodes(const ShadeValues& values) const { return erosion_ && values.erosion > 0; }

    HWY_INLINE void erode(const PlacedSprite& sprite, const TextureLevel& level, const ShadeValues& values) {
        // A word spans one tile of the noise, so its overflow is the repetition.
        const auto axis = [&](int index, int texels) HWY_ATTR {
            const float tilesPerTexel = erosion_->noiseScale[index] / static_cast<float>(texels);
            const double start =
                noiseScatter[index] * values.random - tilesPerTexel * (0.5 + 0.5 / stampDetail);
            return Pair<Words>{
                hn::Set(words, static_cast<std::uint32_t>(static_cast<std::int64_t>(start * 0x1p32))),
                hn::Set(words, static_cast<std::uint32_t>(tilesPerTexel * (0x1p24F / stampDetail)))};
        };
        const Pair<Words> across = axis(0, level.width);
        const Pair<Words> down = axis(1, level.height);
        const Floats pixelsPerTexel =
            splat((sprite.width + sprite.height) / (2 * noiseSide * erosion_->noiseScale[0]));
        const Floats mostPerWidth = splat(1 / (255 * std::max(erosion_->softness, narrowestEdge)));
        const Floats amount = splat(values.erosion);
        const float edgeWidth = erosion_->edgeWidth;
        const std::uint32_t* noise = noise_->coarse.data();
        blocks_.each([&](Stamped& stamped) HWY_ATTR {
            const Words x = hn::ShiftRight<8>(hn::BitCast(words, stamped.place.u)) * across.v + across.u;
            const Words y = hn::ShiftRight<8>(hn::BitCast(words, stamped.place.v)) * down.v + down.u;
            static_assert(NoiseTexels::coarseSide == 64);
            stamped.index =
                hn::BitCast(ints, hn::ShiftRight<26>(x) | hn::ShiftLeft<6>(hn::ShiftRight<26>(y)));
        });
        blocks_.sift([&](Stamped& stamped) HWY_ATTR {
            const Words texel = wordsAt(noise, stamped.index);
            const Floats perWidth = hn::Min(hn::BitCast(floats, texel) * pixelsPerTexel, mostPerWidth);
            const Eaten eaten = eatenAt(floatsOf(texel & hn::Set(words, 255)), perWidth, amount, edgeWidth);
            assign(stamped.eaten, eaten);
            return anyAboveZero(eaten.left);
        });
    }

    HWY_INLINE void findRampEntries(const PlacedSprite& sprite, const TextureLevel& level,
                                    const ShadeValues& values) {
        const Floats texelsPerPixel =
            splat(static_cast<float>(level.width + level.height) / (sprite.width + sprite.height));
        const Floats shift = splat(values.shift);
        const RampLookup ramp = ramp_;
        blocks_.each([&](Stamped& stamped) HWY_ATTR {
            const Colors bytes = bytesOf(stamped.entry);
            stamped.index = ramp.entryOf(bytes.r, shift, [&]() HWY_ATTR { return bytes.g * texelsPerPixel; });
        });
    }

    HWY_INLINE void finish(const PlacedSprite& sprite, const ShadeValues& values) {
        const Colors own = lanesOf(sprite.color);
        const bool isPlain = values.intensity == 1;
        const bool slides = blend_ == Blend::Normal && values.additive > 0;
        // Without an intensity, the opacity need not wait for it.
        const Floats unit = isPlain ? own.a * splat(1.0F / 255) : splat(1.0F / 255);
        const RampLookup ramp = ramp_;
        const bool isEaten = erodes(values);
        const Blend blend = blend_;
        blocks_.each([&](const Stamped& stamped) HWY_ATTR {
            const Colors bytes = bytesOf(stamped.entry);
            Colors color{bytes.r, bytes.r, bytes.r, bytes.a};
            Floats share = unit;
            if (ramp.exists()) {
                assign(color, ramp.at(stamped.index));
                share = share * ramp.cover(bytes.a);
            }
            if (isEaten)
                color = colored(color, own,
                                {stamped.eaten.left * share, stamped.eaten.edge * share * edge_.a}, edge_);
            else
                color = colored(color, own, share);
            if (!isPlain)
                color = scaled(intensified(color, splat(values.intensity)), own.a);
            if (slides)
                stamped.block->slide(color, splat(values.additive));
            else
                stamped.block->blend(blend, color);
        });
    }

    RampLookup ramp_;
    std::optional<ErosionShading> erosion_;
    const NoiseTexels* noise_;
    Blend blend_;
    Colors edge_;
    BlockList<Stamped, most> blocks_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The fragment function of materials, step for step as in the reference shader. Included once for each
// instruction set.
#if defined(DRIFTLESS_RENDER_MATERIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_MATERIAL_INL_H
#undef DRIFTLESS_RENDER_MATERIAL_INL_H
#else
#define DRIFTLESS_RENDER_MATERIAL_INL_H
#endif

#include "core/render/patch_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

HWY_INLINE Floats saturated(Floats value) {
    return clamped(value, splat(1));
}

/// What a sprite has once, and a strip for each fragment.
struct ParticleLanes {
    Colors color; ///< straight alpha
    Floats erosion;
    Floats shift;
    Floats intensity;
    Floats additive;
    Pair<Floats> size;  ///< of the picture, in pixels
    Pair<Floats> pixel; ///< the inverse of that
};

/// Gathers the blocks of one sprite or segment, and takes them through each step in turn. So a loop holds one
/// step's constants in registers, and a step that the material lacks costs nothing.
class MaterialShader {
public:
    HWY_INLINE explicit MaterialShader(const PlacedLayer& layer)
        : placed_(layer.shading), shading_(placed_.shading), state_(layer.material),
          isStrips_(layer.isStrips), smoothing_(state_.filter == Filter::Linear ? 1.0F : 0.0F) {}

    HWY_INLINE void begin(const TextureLevel& level, const TextureLevel* mask, std::uint32_t frame,
                          const PlacedShade& shade) {
        level_ = &level;
        mask_ = mask;
        frame_ = frame;
        shade_ = &shade;
    }

    /// Room for the next block's own values.
    HWY_INLINE ParticleLanes& nextLanes() { return lanes_[count_]; }

    /// `weight` is 0 for the pixels outside the sprite or the segment.
    HWY_INLINE void add(Block& block, const ParticleLanes& particle, Floats u, Floats v, Floats weight) {
        Fragments& added = fragments_[count_];
        added.block = &block;
        added.particle = &particle;
        added.place = {u, v};
        added.weight = weight;
        live_[count_] = &added;
        if (++count_ == most)
            flush();
    }

    HWY_NOINLINE HWY_FLATTEN void flush() {
        if (count_ == 0)
            return;
        if (shading_.erosion && shading_.erosion->byNoise)
            erodeByNoise();
        flow();
        if (level_->format == TexelFormat::Mask)
            readPicture<TexelFormat::Mask>();
        else if (level_->format == TexelFormat::Gray)
            readPicture<TexelFormat::Gray>();
        else
            readPicture<TexelFormat::Color>();
        if (mask_ != nullptr)
            applyMask();
        if (shading_.erosion && !shading_.erosion->byNoise)
            erodeByTexel();
        if (shading_.ramp)
            mapGrays();
        tint();
        if (shading_.glow)
            addHalo();
        blend();
        count_ = 0;
    }

private:
    static constexpr std::size_t most = 24;

    /// The pixels of a block on their way through the steps.
    struct Fragments {
        Block* block;
        const ParticleLanes* particle;
        Pair<Floats> place;
        Floats weight;
        Pair<Floats> flowed;
        Pair<Floats> inside; ///< the picture's coverage along each axis
        Colors color;        ///< premultiplied; in 255ths until it is tinted
        Patch gray;
        Patch source; ///< of the erosion
        Floats left;  ///< the share that erosion leaves
        Floats edge;  ///< the part of it that has the edge's color
    };

    template <typename Step>
    HWY_INLINE void each(const Step& step) {
        for (Fragments* fragments : std::span(live_.data(), count_))
            step(*fragments);
    }

    /// Drops the blocks for which `step` gives all zeros, unless a halo shows there.
    template <typename Step>
    HWY_INLINE void sift(const Step& step) {
        const bool keepsAll = shading_.glow.has_value();
        std::size_t kept = 0;
        for (Fragments* fragments : std::span(live_.data(), count_)) {
            const bool shows = !hn::AllFalse(floats, step(*fragments) > hn::Zero(floats));
            live_[kept] = fragments;
            kept += static_cast<std::size_t>(shows || keepsAll);
        }
        count_ = kept;
    }

    /// How far a drift has moved what repeats, with the particle's share of a scatter.
    HWY_INLINE Floats offsetOf(float drift, double scatter) const {
        const double offset = double{drift} * shade_->values.age + scatter * shade_->values.random;
        return splat(static_cast<float>(offset - std::floor(offset)));
    }

    /// The texels in a pixel, for a level that repeats `scale` times in the picture; 0 keeps edges hard.
    class TexelsPerPixel {
    public:
        HWY_INLINE TexelsPerPixel(const TextureLevel& level, std::array<float, 2> scale, float factor)
            : x_(static_cast<float>(level.width) * scale[0] * factor),
              y_(static_cast<float>(level.height) * scale[1] * factor) {}

        HWY_INLINE Pair<Floats> of(const Fragments& f) const {
            return {f.particle->pixel.u * splat(x_), f.particle->pixel.v * splat(y_)};
        }

    private:
        float x_;
        float y_;
    };

    static HWY_INLINE void erode(Fragments& f, const ErosionShading& erosion, const Pair<Floats>& texels) {
        const Floats amount = f.particle->erosion;
        const Floats perWidth =
            splat(1) / hn::Max(slopeOf(f.source, texels), splat(std::max(erosion.softness, 1e-4F)));
        const Floats depth =
            (f.source.value * splat(1.0F / 255) - amount * splat(1 + erosion.edgeWidth)) * perWidth +
            (splat(1) - amount);
        f.left = saturated(depth + splat(erosion.edgeWidth) * perWidth);
        f.edge = f.left - saturated(depth);
    }

    HWY_INLINE void erodeByNoise() {
        const ErosionShading erosion = *shading_.erosion;
        const PatchSampler noise(*placed_.noise[0], 0, {true, true});
        const TexelsPerPixel texels(*placed_.noise[0], erosion.noiseScale, smoothing_ / 255);
        const Pair<Floats> offset{offsetOf(0, noiseScatter[0]), offsetOf(0, noiseScatter[1])};
        sift([&](Fragments& f) HWY_ATTR {
            f.source = noise.at(f.place.u * splat(erosion.noiseScale[0]) + offset.u,
                                f.place.v * splat(erosion.noiseScale[1]) + offset.v);
            erode(f, erosion, texels.of(f));
            return f.left;
        });
    }

    HWY_INLINE void erodeByTexel() {
        const ErosionShading erosion = *shading_.erosion;
        const TexelsPerPixel texels(*level_, shading_.flow.tiling, smoothing_ / 255);
        sift([&](Fragments& f) HWY_ATTR {
            erode(f, erosion, texels.of(f));
            return f.left;
        });
    }

    HWY_INLINE void flow() {
        const FlowShading flow = shading_.flow;
        const Pair<Floats> drift{offsetOf(flow.drift[0], 0), offsetOf(flow.drift[1], 0)};
        const auto settle = [&](Fragments& f, const Pair<Floats>& warped) HWY_ATTR {
            const Pair<Floats>& framed = mask_ != nullptr ? f.place : warped;
            const auto inside = [&](Floats place, Floats size) HWY_ATTR {
                return edgeCoverage((place - splat(0.5F)) * size, size, state_.filter);
            };
            f.inside = {isStrips_ ? splat(1) : inside(framed.u, f.particle->size.u),
                        inside(framed.v, f.particle->size.v)};
            f.flowed = {warped.u * splat(flow.tiling[0]) + drift.u,
                        warped.v * splat(flow.tiling[1]) + drift.v};
        };
        if (!(flow.warp > 0)) {
            each([&](Fragments& f) HWY_ATTR { settle(f, f.place); });
            return;
        }
        const PatchSampler pushX(*placed_.noise[1], 0, {true, true});
        const PatchSampler pushY(*placed_.noise[2], 0, {true, true});
        const Pair<Floats> offset{offsetOf(flow.warpDrift[0], noiseScatter[0]),
                                  offsetOf(flow.warpDrift[1], noiseScatter[1])};
        each([&](Fragments& f) HWY_ATTR {
            const Floats x = f.place.u * splat(flow.warpScale[0]) + offset.u;
            const Floats y = f.place.v * splat(flow.warpScale[1]) + offset.v;
            const auto push = [&](const PatchSampler& noise) HWY_ATTR {
                return (noise.at(x, y).value - splat(127.5F)) * splat(flow.warp / 127.5F);
            };
            settle(f, {f.place.u + push(pushX), f.place.v + push(pushY)});
        });
    }

    template <TexelFormat format>
    static HWY_INLINE Patch weighed(const ColorPatch& texel, const std::array<float, 4>& weights) {
        if constexpr (format == TexelFormat::Mask) {
            return texel.a;
        } else if constexpr (format == TexelFormat::Gray) {
            return weights[3] > 0 ? texel.a : texel.r;
        } else {
            return sumOf(sumOf(scaled(texel.r, splat(weights[0])), scaled(texel.g, splat(weights[1]))),
                         sumOf(scaled(texel.b, splat(weights[2])), scaled(texel.a, splat(weights[3]))));
        }
    }

    template <TexelFormat format>
    HWY_NOINLINE HWY_FLATTEN void readPicture() {
        const bool isSource = shading_.erosion && !shading_.erosion->byNoise;
        const bool hasRamp = shading_.ramp.has_value();
        const auto keep = [&](Fragments& f, const ColorPatch& texel) HWY_ATTR {
            f.color = {texel.r.value, texel.g.value, texel.b.value, texel.a.value};
            if (hasRamp)
                f.gray = weighed<format>(texel, {grayWeights[0], grayWeights[1], grayWeights[2], 0});
            if (isSource)
                f.source = weighed<format>(texel, shading_.erosion->weights);
            return texel.a.value;
        };
        const PatchSampler picture(*level_, frame_, shading_.wraps, state_.filter);
        if (!(shade_->frameBlend > 0)) {
            sift([&](Fragments& f)
                     HWY_ATTR { return keep(f, picture.colorAt<format>(f.flowed.u, f.flowed.v)); });
            return;
        }
        const PatchSampler next(*level_, shade_->nextFrame, shading_.wraps, state_.filter);
        const auto mixed = [share = shade_->frameBlend](const Patch& from, const Patch& to) HWY_ATTR {
            return sumOf(scaled(from, splat(1 - share)), scaled(to, splat(share)));
        };
        sift([&](Fragments& f) HWY_ATTR {
            const ColorPatch from = picture.colorAt<format>(f.flowed.u, f.flowed.v);
            const ColorPatch to = next.colorAt<format>(f.flowed.u, f.flowed.v);
            return keep(f,
                        {mixed(from.r, to.r), mixed(from.g, to.g), mixed(from.b, to.b), mixed(from.a, to.a)});
        });
    }

    HWY_INLINE void applyMask() {
        const PatchSampler mask(*mask_, 0, {state_.repeats, false}, state_.filter);
        const bool isSource = shading_.erosion && !shading_.erosion->byNoise;
        // Slopes are kept for a texel of the picture.
        const auto ratio = [](int maskSide, int side, float tiling) HWY_ATTR {
            return splat(static_cast<float>(maskSide) / (static_cast<float>(side) * tiling));
        };
        const Floats ratioX = ratio(mask_->width, level_->width, shading_.flow.tiling[0]);
        const Floats ratioY = ratio(mask_->height, level_->height, shading_.flow.tiling[1]);
        sift([&](Fragments& f) HWY_ATTR {
            const Patch share = scaled(mask.alphaAt(f.place.u, f.place.v), splat(1.0F / 255));
            const auto masked = [&](const Patch& patch) HWY_ATTR {
                return Patch{patch.value * share.value,
                             patch.perX * share.value + patch.value * share.perX * ratioX,
                             patch.perY * share.value + patch.value * share.perY * ratioY};
            };
            f.color = {f.color.r * share.value, f.color.g * share.value, f.color.b * share.value,
                       f.color.a * share.value};
            if (shading_.ramp)
                f.gray = masked(f.gray);
            if (isSource)
                f.source = masked(f.source);
            return share.value;
        });
    }

    HWY_INLINE void mapGrays() {
        const float bands = shading_.ramp->bands;
        const Floats gain = splat(shading_.ramp->alphaGain / 255);
        const TexelsPerPixel texels(*level_, shading_.flow.tiling, smoothing_ * bands / 255);
        const std::uint32_t* table = placed_.rampTable.data();
        constexpr auto last = static_cast<float>(RampShading::most - 1);
        each([&](Fragments& f) HWY_ATTR {
            const Floats gray = f.gray.value * splat(1.0F / 255) + f.particle->shift;
            Floats index = gray * splat(last);
            if (bands > 0) {
                const Floats level = gray * splat(bands);
                const Floats border = hn::Floor(level + splat(0.5F));
                const Floats width = hn::Min(hn::Max(slopeOf(f.gray, texels.of(f)), splat(1e-4F)), splat(1));
                index = border - splat(1) + saturated((level - border) / width + splat(0.5F));
            }
            const Ints entry =
                hn::ConvertTo(ints, clamped(index, splat(last)) * splat(rampDetail) + splat(0.5F));
            const Colors mapped = bytesOf(hn::GatherIndex(words, table, entry));
            const Floats alpha = hn::Min(f.color.a * gain, splat(1));
            f.color = {mapped.r * alpha, mapped.g * alpha, mapped.b * alpha, mapped.a * alpha};
        });
    }

    static HWY_INLINE Colors lanesOf(Rgba8 color) {
        return {splat(channelShare(color, 0)), splat(channelShare(color, 1)), splat(channelShare(color, 2)),
                splat(channelShare(color, 3))};
    }

    HWY_INLINE void tint() {
        const bool erodes = shading_.erosion.has_value();
        const Colors edgeColor = lanesOf(erodes ? shading_.erosion->edgeColor : 0);
        each([&](Fragments& f) HWY_ATTR {
            const Colors& own = f.particle->color;
            const Floats inside = f.inside.u * f.inside.v * splat(1.0F / 255);
            const Floats left = erodes ? f.left * inside : inside;
            const Floats edge = erodes ? f.edge * inside * edgeColor.a : hn::Zero(floats);
            const Floats body = left - edge;
            const Floats rim = f.color.a * edge;
            f.color = {f.color.r * own.r * body + edgeColor.r * rim,
                       f.color.g * own.g * body + edgeColor.g * rim,
                       f.color.b * own.b * body + edgeColor.b * rim, f.color.a * left};
        });
    }

    HWY_INLINE void addHalo() {
        const GlowShading glow = *shading_.glow;
        const std::array<float, 2> margin = glow.shape.margin;
        const bool ofMask = mask_ != nullptr;
        const std::array<bool, 2> wraps = glow.shape.wraps;
        const PatchSampler halo(*placed_.halo, ofMask ? 0 : frame_, wraps);
        const PatchSampler next(*placed_.halo, ofMask ? 0 : shade_->nextFrame, wraps);
        const float blend = ofMask ? 0 : shade_->frameBlend;
        const Colors color = lanesOf(glow.color);
        each([&](Fragments& f) HWY_ATTR {
            const Pair<Floats>& place = ofMask ? f.place : f.flowed;
            const Floats x = (place.u + splat(margin[0])) * splat(1 / (1 + 2 * margin[0]));
            const Floats y = (place.v + splat(margin[1])) * splat(1 / (1 + 2 * margin[1]));
            Floats root = halo.at(x, y).value;
            if (blend > 0)
                root = root + (next.at(x, y).value - root) * splat(blend);
            if (shading_.erosion) {
                const Floats source =
                    shading_.erosion->byNoise ? f.source.value : f.source.value * f.inside.u * f.inside.v;
                root =
                    root * saturated(source * splat(1.0F / 255) + splat(1) - f.particle->erosion * splat(2));
            }
            const Floats density = root * root * splat(glow.strength / (255 * 255));
            Floats alpha =
                density / hn::Sqrt(density * density + splat(1)) * color.a * (splat(1) - f.color.a);
            alpha = alpha * (margin[0] > 0 ? splat(1) : f.inside.u) * (margin[1] > 0 ? splat(1) : f.inside.v);
            const Colors& own = f.particle->color;
            f.color = {f.color.r + color.r * own.r * alpha, f.color.g + color.g * own.g * alpha,
                       f.color.b + color.b * own.b * alpha, f.color.a + alpha};
        });
    }

    static HWY_INLINE Colors intensified(const Colors& color, Floats intensity) {
        const Floats one = splat(1);
        const Floats spill =
            hn::Max(hn::Max(color.r, hn::Max(color.g, color.b)) * intensity - one, hn::Zero(floats)) *
            splat(0.25F);
        return {hn::Min(color.r * intensity + spill, one), hn::Min(color.g * intensity + spill, one),
                hn::Min(color.b * intensity + spill, one), hn::Min(color.a * hn::Max(intensity, one), one)};
    }

    HWY_INLINE void blend() {
        const Blend mode = state_.blend;
        const bool isPlain = !isStrips_ && shade_->values.intensity == 1;
        const bool slides = mode == Blend::Normal && (isStrips_ || shade_->values.additive > 0);
        each([&](Fragments& f) HWY_ATTR {
            const Colors color = isPlain ? f.color : intensified(f.color, f.particle->intensity);
            const Floats opacity = f.particle->color.a * f.weight;
            const Colors source{color.r * opacity, color.g * opacity, color.b * opacity, color.a * opacity};
            if (slides)
                f.block->slide(source, f.particle->additive);
            else
                f.block->blend(mode, source);
        });
    }

    const PlacedShading& placed_;
    const Shading& shading_;
    DrawState state_;
    bool isStrips_;
    float smoothing_;

    const TextureLevel* level_ = nullptr;
    const TextureLevel* mask_ = nullptr;
    std::uint32_t frame_ = 0;
    const PlacedShade* shade_ = nullptr;

    std::size_t count_ = 0;
    std::array<Fragments*, most> live_;
    std::array<Fragments, most> fragments_;
    std::array<ParticleLanes, most> lanes_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

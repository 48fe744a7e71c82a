// The fragment function of materials, step for step as in the reference shader. Included once for each
// instruction set.
#if defined(DRIFTLESS_RENDER_MATERIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_MATERIAL_INL_H
#undef DRIFTLESS_RENDER_MATERIAL_INL_H
#else
#define DRIFTLESS_RENDER_MATERIAL_INL_H
#endif

#include "core/render/fragment_inl.h"
#include "core/render/outline_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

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

/// What the fragment function starts from, for a block.
struct FragmentInput {
    Block* block;
    const ParticleLanes* particle;
    Pair<Floats> place;
    Floats weight; ///< 0 for the pixels outside the sprite or the segment
};

/// Takes a batch of the blocks of one sprite or segment through each step in turn. So a loop holds one
/// step's constants in registers, and a step that the material lacks costs nothing.
class MaterialShader {
public:
    HWY_INLINE explicit MaterialShader(const PlacedLayer& layer)
        : placed_(layer.shading), shading_(placed_.shading), state_(layer.material),
          isStrips_(layer.isStrips), flows_(shading_.flow != FlowShading{}),
          flowed_(flows_ ? &Fragments::flowed : &Fragments::place) {}

    HWY_INLINE void begin(const TextureLevel& level, const TextureLevel* mask, std::uint32_t frame,
                          const PlacedShade& shade) {
        level_ = &level;
        mask_ = mask;
        frame_ = frame;
        shade_ = &shade;
        erodes_ = shading_.erosion && (isStrips_ || shade.values.erosion > 0);
    }

    /// After `begin`, for a sprite: leaves out the work that cannot change one of its pixels.
    HWY_INLINE void spare(const DrawnCell& picture) {
        hasOutline_ = flows_ || mask_ != nullptr || shading_.glow || shading_.wraps[0] || shading_.wraps[1] ||
                      !picture.hidesItsEdge();
        if (erodes_ && shading_.erosion->byNoise) {
            const std::array<float, 2> scale = shading_.erosion->noiseScale;
            const float texels = noiseSide * (scale[0] / picture.width + scale[1] / picture.height);
            isSoft_ = placed_.noise->steepest * texels < 250 * shading_.erosion->softness;
        }
    }

    /// Whether a block's `weight` is read.
    bool hasOutline() const { return hasOutline_; }

    /// Draws the blocks for which enter(spot, input) gives true, having filled in the input.
    template <typename Enter>
    HWY_INLINE void shade(const BlockSet& blocks, const Enter& enter) {
        blocks.inBatches(blocks_.room(), enter, [&](std::span<const Fragments> batch) HWY_ATTR {
            blocks_.take(batch.size());
            if (!batch.empty())
                runSteps();
        });
    }

private:
    /// The pixels of a block on their way through the steps.
    struct Fragments : FragmentInput {
        Pair<Floats> flowed; ///< only if the picture flows
        Lookup lookup;
        Colors texel; ///< premultiplied, in 255ths
        Patch gray;
        Patch source; ///< of the erosion
        Floats perWidth;
        Eaten eaten;
        Floats halo;
        Ints rampEntry;
    };

    HWY_NOINLINE HWY_FLATTEN void runSteps() {
        if (erodes_ && shading_.erosion->byNoise)
            erodeByNoise();
        if (flows_)
            flow();
        if (level_->format == TexelFormat::Mask)
            readPicture<TexelFormat::Mask>();
        else if (level_->format == TexelFormat::Gray)
            readPicture<TexelFormat::Gray>();
        else
            readPicture<TexelFormat::Color>();
        if (mask_ != nullptr)
            applyMask();
        if (erodes_ && !shading_.erosion->byNoise)
            erode(pictureTexels());
        if (shading_.glow)
            readHalo();
        if (shading_.ramp)
            findRampEntries();
        finish();
    }

    /// Drops the blocks for which `step` gives all zeros, unless a halo shows there.
    template <typename Step>
    HWY_INLINE void sift(const Step& step) {
        blocks_.sift([&, keepsAll = shading_.glow.has_value()](Fragments& f)
                         HWY_ATTR { return anyAboveZero(step(f)) || keepsAll; });
    }

    /// The texels in a pixel, for an image that repeats `scale` times in the picture. Hard edges have none.
    class TexelsPerPixel {
    public:
        HWY_INLINE TexelsPerPixel(int width, int height, std::array<float, 2> scale, Filter filter)
            : x_(filter == Filter::Linear ? static_cast<float>(width) * scale[0] : 0),
              y_(filter == Filter::Linear ? static_cast<float>(height) * scale[1] : 0) {}

        HWY_INLINE Floats slope(const Patch& patch, const Fragments& f) const {
            return slopeOf(patch, {f.particle->pixel.u * splat(x_), f.particle->pixel.v * splat(y_)});
        }

    private:
        float x_;
        float y_;
    };

    HWY_INLINE TexelsPerPixel pictureTexels() const {
        return {level_->width, level_->height, shading_.flow.tiling, state_.filter};
    }

    HWY_INLINE void findInNoise(std::array<float, 2> scale, std::array<float, 2> drift) {
        const NoiseSampler noise(scale, {offsetOf(shade_->values, drift[0], noiseScatter[0]),
                                         offsetOf(shade_->values, drift[1], noiseScatter[1])});
        blocks_.each([&](Fragments& f) HWY_ATTR { noise.find(f.place, f.lookup); });
    }

    HWY_INLINE void findIn(const PatchSampler& sampler, Pair<Floats> Fragments::*place) {
        blocks_.each([&](Fragments& f) HWY_ATTR { sampler.find((f.*place).u, (f.*place).v, f.lookup); });
    }

    HWY_INLINE Floats leastWidth() const {
        return splat(255 * std::max(shading_.erosion->softness, narrowestEdge));
    }

    HWY_INLINE void erodeByNoise() {
        findInNoise(shading_.erosion->noiseScale, {});
        const std::uint32_t* patches = placed_.noise->patches[0].data();
        if (!isSoft_) {
            blocks_.each([&](Fragments& f)
                             HWY_ATTR { assign(f.source, NoiseSampler::at(patches, f.lookup)); });
            erode({noiseSide, noiseSide, shading_.erosion->noiseScale, state_.filter});
            return;
        }
        const Floats perWidth = splat(1) / leastWidth();
        const float edgeWidth = shading_.erosion->edgeWidth;
        sift([&](Fragments& f) HWY_ATTR {
            f.source.value = NoiseSampler::at(patches, f.lookup).value;
            assign(f.eaten, eatenAt(f.source.value, perWidth, f.particle->erosion, edgeWidth));
            return f.eaten.left;
        });
    }

    HWY_INLINE void erode(const TexelsPerPixel& texels) {
        const Floats least = leastWidth();
        const float edgeWidth = shading_.erosion->edgeWidth;
        blocks_.each([&](Fragments& f)
                         HWY_ATTR { f.perWidth = splat(1) / hn::Max(texels.slope(f.source, f), least); });
        sift([&](Fragments& f) HWY_ATTR {
            assign(f.eaten, eatenAt(f.source.value, f.perWidth, f.particle->erosion, edgeWidth));
            return f.eaten.left;
        });
    }

    HWY_INLINE void flow() {
        const FlowShading flow = shading_.flow;
        const Pair<Floats> drift{splat(static_cast<float>(offsetOf(shade_->values, flow.drift[0], 0))),
                                 splat(static_cast<float>(offsetOf(shade_->values, flow.drift[1], 0)))};
        if (flow.warp > 0)
            findInNoise(flow.warpScale, flow.warpDrift);
        blocks_.each([&](Fragments& f) HWY_ATTR {
            Pair<Floats> warped{f.place.u, f.place.v};
            if (flow.warp > 0) {
                const auto push = [&](int channel) HWY_ATTR {
                    return (NoiseSampler::at(placed_.noise->patches[channel].data(), f.lookup).value -
                            splat(127.5F)) *
                           splat(flow.warp / 127.5F);
                };
                warped = {warped.u + push(1), warped.v + push(2)};
            }
            assign(f.flowed,
                   {warped.u * splat(flow.tiling[0]) + drift.u, warped.v * splat(flow.tiling[1]) + drift.v});
            // From here on, the place only says where the picture ends. A mask holds that still.
            if (mask_ == nullptr)
                assign(f.place, warped);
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
        const bool isSource = erodes_ && !shading_.erosion->byNoise;
        const bool hasRamp = shading_.ramp.has_value();
        const bool needsSlopes = isSource || (hasRamp && (shading_.ramp->bands > 0 || mask_ != nullptr));
        const auto keep = [&](Fragments& f, const ColorPatch& texel) HWY_ATTR {
            constexpr std::array<float, 4> gray{grayWeights[0], grayWeights[1], grayWeights[2], 0};
            assign(f.texel, {texel.r.value, texel.g.value, texel.b.value, texel.a.value});
            if (needsSlopes) {
                assign(f.gray, weighed<format>(texel, gray));
                if (isSource)
                    assign(f.source, weighed<format>(texel, shading_.erosion->weights));
            } else if (hasRamp) {
                f.gray.value = weighed<format>(texel, gray).value;
            }
            return texel.a.value;
        };
        const PatchSampler picture(*level_, frame_, shading_.wraps, state_.filter);
        findIn(picture, flowed_);
        if (!(shade_->frameBlend > 0)) {
            sift([&](Fragments& f) HWY_ATTR { return keep(f, picture.colorAt<format>(f.lookup)); });
            return;
        }
        const PatchSampler next(*level_, shade_->nextFrame, shading_.wraps, state_.filter);
        const auto mixed = [share = shade_->frameBlend](const Patch& from, const Patch& to) HWY_ATTR {
            return sumOf(scaled(from, splat(1 - share)), scaled(to, splat(share)));
        };
        sift([&](Fragments& f) HWY_ATTR {
            const ColorPatch from = picture.colorAt<format>(f.lookup);
            const ColorPatch to = next.colorAt<format>(f.lookup);
            return keep(f,
                        {mixed(from.r, to.r), mixed(from.g, to.g), mixed(from.b, to.b), mixed(from.a, to.a)});
        });
    }

    HWY_INLINE void applyMask() {
        const PatchSampler mask(*mask_, 0, {state_.repeats, false}, state_.filter);
        const bool isSource = erodes_ && !shading_.erosion->byNoise;
        // Slopes are kept for a texel of the picture.
        const auto ratio = [](int maskSide, int side, float tiling) HWY_ATTR {
            return splat(static_cast<float>(maskSide) / (static_cast<float>(side) * tiling));
        };
        const Floats ratioX = ratio(mask_->width, level_->width, shading_.flow.tiling[0]);
        const Floats ratioY = ratio(mask_->height, level_->height, shading_.flow.tiling[1]);
        findIn(mask, &Fragments::place);
        sift([&](Fragments& f) HWY_ATTR {
            const Patch share = scaled(mask.alphaAt(f.lookup), splat(1.0F / 255));
            const auto masked = [&](const Patch& patch) HWY_ATTR {
                return Patch{patch.value * share.value,
                             patch.perX * share.value + patch.value * share.perX * ratioX,
                             patch.perY * share.value + patch.value * share.perY * ratioY};
            };
            assign(f.texel, scaled(f.texel, share.value));
            if (shading_.ramp)
                assign(f.gray, masked(f.gray));
            if (isSource)
                assign(f.source, masked(f.source));
            return share.value;
        });
    }

    /// The picture's coverage along each axis.
    HWY_INLINE Pair<Floats> insideOf(const Fragments& f) const {
        const auto inside = [&](Floats place, Floats size) HWY_ATTR {
            return edgeCoverage((place - splat(0.5F)) * size, size, state_.filter);
        };
        return {isStrips_ ? splat(1) : inside(f.place.u, f.particle->size.u),
                inside(f.place.v, f.particle->size.v)};
    }

    HWY_INLINE void readHalo() {
        const GlowShading glow = *shading_.glow;
        const std::array<float, 2> margin = glow.shape.margin;
        const bool ofMask = mask_ != nullptr;
        const PatchSampler halo(*placed_.halo, ofMask ? 0 : frame_, glow.shape.wraps);
        const PatchSampler next(*placed_.halo, ofMask ? 0 : shade_->nextFrame, glow.shape.wraps);
        const float blend = ofMask ? 0 : shade_->frameBlend;
        blocks_.each([&](Fragments& f) HWY_ATTR {
            const Pair<Floats>& place = ofMask ? f.place : f.*flowed_;
            halo.find((place.u + splat(margin[0])) * splat(1 / (1 + 2 * margin[0])),
                      (place.v + splat(margin[1])) * splat(1 / (1 + 2 * margin[1])), f.lookup);
        });
        blocks_.each([&](Fragments& f) HWY_ATTR {
            f.halo = halo.at(f.lookup).value;
            if (blend > 0)
                f.halo = f.halo + (next.at(f.lookup).value - f.halo) * splat(blend);
        });
        blocks_.each([&](Fragments& f) HWY_ATTR {
            const Pair<Floats> inside = insideOf(f);
            Floats root = f.halo;
            if (erodes_) {
                const Floats source =
                    shading_.erosion->byNoise ? f.source.value : f.source.value * inside.u * inside.v;
                root =
                    root * saturated(source * splat(1.0F / 255) + splat(1) - f.particle->erosion * splat(2));
            }
            const Floats density = root * root * splat(glow.strength / (255 * 255));
            f.halo = density / hn::Sqrt(density * density + splat(1)) *
                     (margin[0] > 0 ? splat(1) : inside.u) * (margin[1] > 0 ? splat(1) : inside.v);
        });
    }

    HWY_INLINE void findRampEntries() {
        const RampLookup ramp(placed_);
        const TexelsPerPixel texels = pictureTexels();
        blocks_.each([&](Fragments& f) HWY_ATTR {
            f.rampEntry = ramp.entryOf(f.gray.value, f.particle->shift,
                                       [&]() HWY_ATTR { return texels.slope(f.gray, f); });
        });
    }

    HWY_INLINE void finish() {
        const RampLookup ramp(placed_);
        const bool erodes = erodes_;
        const bool hasEdge = erodes && shading_.erosion->edgeWidth != 0;
        const bool hasOutline = hasOutline_;
        const bool glows = shading_.glow.has_value();
        const Colors edge = lanesOf(erodes ? shading_.erosion->edgeColor : 0);
        const Colors glow = lanesOf(glows ? shading_.glow->color : 0);
        const Blend blend = state_.blend;
        const bool isPlain = !isStrips_ && shade_->values.intensity == 1;
        const bool slides = blend == Blend::Normal && (isStrips_ || shade_->values.additive > 0);
        blocks_.each([&](const Fragments& f) HWY_ATTR {
            const ParticleLanes& particle = *f.particle;
            const Colors& own = particle.color;
            Floats share = splat(1.0F / 255);
            Floats opacity = own.a;
            if (hasOutline) {
                const Pair<Floats> inside = insideOf(f);
                share = inside.u * inside.v * share;
                opacity = opacity * f.weight;
            }
            Colors color{f.texel.r, f.texel.g, f.texel.b, f.texel.a};
            if (ramp.exists()) {
                assign(color, ramp.at(f.rampEntry));
                share = share * ramp.cover(f.texel.a);
            }
            if (hasEdge)
                color = colored(color, own, {f.eaten.left * share, f.eaten.edge * share * edge.a}, edge);
            else
                color = colored(color, own, erodes ? f.eaten.left * share : share);
            if (glows) {
                const Floats alpha = f.halo * glow.a * (splat(1) - color.a);
                color = {color.r + glow.r * own.r * alpha, color.g + glow.g * own.g * alpha,
                         color.b + glow.b * own.b * alpha, color.a + alpha};
            }
            if (!isPlain)
                color = intensified(color, particle.intensity);
            color = scaled(color, opacity);
            if (slides)
                f.block->slide(color, particle.additive);
            else
                f.block->blend(blend, color);
        });
    }

    const PlacedShading& placed_;
    const Shading& shading_;
    DrawState state_;
    bool isStrips_;
    bool flows_;
    Pair<Floats> Fragments::*flowed_; ///< where the picture is read

    const TextureLevel* level_ = nullptr;
    const TextureLevel* mask_ = nullptr;
    std::uint32_t frame_ = 0;
    const PlacedShade* shade_ = nullptr;
    bool erodes_ = false;
    bool hasOutline_ = true; ///< something may show where the sprite or the segment ends
    bool isSoft_ = false;    ///< the noise changes by less than the softness over any pixel

    BlockList<Fragments, batchBlocks> blocks_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

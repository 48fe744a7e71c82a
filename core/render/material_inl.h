// The fragment function of materials, step for step as in the reference shader. Included once for each
// instruction set.
#if defined(DRIFTLESS_RENDER_MATERIAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_MATERIAL_INL_H
#undef DRIFTLESS_RENDER_MATERIAL_INL_H
#else
#define DRIFTLESS_RENDER_MATERIAL_INL_H
#endif

#include "core/render/fragment_inl.h"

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

/// Gathers the blocks of one sprite or segment, and takes them through each step in turn. So a loop holds one
/// step's constants in registers, and a step that the material lacks costs nothing.
class MaterialShader {
public:
    HWY_INLINE explicit MaterialShader(const PlacedLayer& layer)
        : placed_(layer.shading), shading_(placed_.shading), state_(layer.material),
          isStrips_(layer.isStrips) {}

    HWY_INLINE void begin(const TextureLevel& level, const TextureLevel* mask, std::uint32_t frame,
                          const PlacedShade& shade) {
        level_ = &level;
        mask_ = mask;
        frame_ = frame;
        shade_ = &shade;
        erodes_ = shading_.erosion && (isStrips_ || shade.values.erosion > 0);
    }

    /// Room for the next block's own values.
    HWY_INLINE ParticleLanes& nextLanes() { return lanes_[blocks_.size()]; }

    /// `weight` is 0 for the pixels outside the sprite or the segment.
    HWY_INLINE void add(Block& block, const ParticleLanes& particle, Floats u, Floats v, Floats weight) {
        Fragments& added = blocks_.add();
        added.block = &block;
        added.particle = &particle;
        assign(added.place, {u, v});
        assign(added.flowed, {u, v});
        added.weight = weight;
        if (blocks_.isFull())
            flush();
    }

    HWY_NOINLINE HWY_FLATTEN void flush() {
        if (blocks_.size() == 0)
            return;
        if (erodes_ && shading_.erosion->byNoise) {
            readNoise();
            erode({noiseSide, noiseSide, shading_.erosion->noiseScale, state_.filter});
        }
        if (shading_.flow != FlowShading{})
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
        blocks_.clear();
    }

private:
    static constexpr std::size_t most = 16;

    /// The pixels of a block on their way through the steps.
    struct Fragments {
        Block* block;
        const ParticleLanes* particle;
        Pair<Floats> place;
        Floats weight;
        Pair<Floats> flowed; ///< where the picture is read
        Colors texel;        ///< premultiplied, in 255ths
        Patch gray;
        Patch source; ///< of the erosion
        Floats perWidth;
        Eaten eaten;
        Floats halo;
        Ints rampEntry;
    };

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

    HWY_INLINE Vec2 noiseOffset(std::array<float, 2> drift) const {
        return {offsetOf(shade_->values, drift[0], noiseScatter[0]),
                offsetOf(shade_->values, drift[1], noiseScatter[1])};
    }

    HWY_INLINE void readNoise() {
        const NoiseSampler noise(shading_.erosion->noiseScale, noiseOffset({}));
        const std::uint32_t* patches = placed_.noise->patches[0].data();
        blocks_.each([&](Fragments& f) HWY_ATTR { assign(f.source, noise.at(patches, f.place)); });
    }

    HWY_INLINE void erode(const TexelsPerPixel& texels) {
        const Floats least = splat(255 * std::max(shading_.erosion->softness, narrowestEdge));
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
        const NoiseSampler noise(flow.warpScale, noiseOffset(flow.warpDrift));
        blocks_.each([&](Fragments& f) HWY_ATTR {
            Pair<Floats> warped{f.place.u, f.place.v};
            if (flow.warp > 0) {
                const auto push = [&](int channel) HWY_ATTR {
                    return (noise.at(placed_.noise->patches[channel].data(), f.place).value - splat(127.5F)) *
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
        const auto keep = [&](Fragments& f, const ColorPatch& texel) HWY_ATTR {
            assign(f.texel, {texel.r.value, texel.g.value, texel.b.value, texel.a.value});
            if (hasRamp)
                assign(f.gray, weighed<format>(texel, {grayWeights[0], grayWeights[1], grayWeights[2], 0}));
            if (isSource)
                assign(f.source, weighed<format>(texel, shading_.erosion->weights));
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
        const bool isSource = erodes_ && !shading_.erosion->byNoise;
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
            const Pair<Floats>& place = ofMask ? f.place : f.flowed;
            const Floats x = (place.u + splat(margin[0])) * splat(1 / (1 + 2 * margin[0]));
            const Floats y = (place.v + splat(margin[1])) * splat(1 / (1 + 2 * margin[1]));
            const Pair<Floats> inside = insideOf(f);
            Floats root = halo.at(x, y).value;
            if (blend > 0)
                root = root + (next.at(x, y).value - root) * splat(blend);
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
        const bool glows = shading_.glow.has_value();
        const Colors edge = lanesOf(erodes ? shading_.erosion->edgeColor : 0);
        const Colors glow = lanesOf(glows ? shading_.glow->color : 0);
        const Blend blend = state_.blend;
        const bool isPlain = !isStrips_ && shade_->values.intensity == 1;
        const bool slides = blend == Blend::Normal && (isStrips_ || shade_->values.additive > 0);
        blocks_.each([&](const Fragments& f) HWY_ATTR {
            const ParticleLanes& particle = *f.particle;
            const Colors& own = particle.color;
            const Pair<Floats> inside = insideOf(f);
            Floats share = inside.u * inside.v * splat(1.0F / 255);
            Colors color{f.texel.r, f.texel.g, f.texel.b, f.texel.a};
            if (ramp.exists()) {
                assign(color, ramp.at(f.rampEntry));
                share = share * ramp.cover(f.texel.a);
            }
            color = colored(color, own,
                            erodes ? Eaten{f.eaten.left * share, f.eaten.edge * share * edge.a}
                                   : Eaten{share, hn::Zero(floats)},
                            edge);
            if (glows) {
                const Floats alpha = f.halo * glow.a * (splat(1) - color.a);
                color = {color.r + glow.r * own.r * alpha, color.g + glow.g * own.g * alpha,
                         color.b + glow.b * own.b * alpha, color.a + alpha};
            }
            if (!isPlain)
                color = intensified(color, particle.intensity);
            color = scaled(color, own.a * f.weight);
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

    const TextureLevel* level_ = nullptr;
    const TextureLevel* mask_ = nullptr;
    std::uint32_t frame_ = 0;
    const PlacedShade* shade_ = nullptr;
    bool erodes_ = false;

    BlockList<Fragments, most> blocks_;
    std::array<ParticleLanes, most> lanes_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The parts of a material's fragment function that every way of drawing shares. Included once for each
// instruction set.
#if defined(DRIFTLESS_RENDER_FRAGMENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_FRAGMENT_INL_H
#undef DRIFTLESS_RENDER_FRAGMENT_INL_H
#else
#define DRIFTLESS_RENDER_FRAGMENT_INL_H
#endif

#include "core/render/patch_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

HWY_INLINE Floats saturated(Floats value) {
    return clamped(value, splat(1));
}

HWY_INLINE Colors lanesOf(Rgba8 color) {
    return {splat(channelShare(color, 0)), splat(channelShare(color, 1)), splat(channelShare(color, 2)),
            splat(channelShare(color, 3))};
}

/// How far a drift has moved what repeats, with the particle's share of a scatter; from 0 to 1.
HWY_INLINE double offsetOf(const ShadeValues& values, float drift, double scatter) {
    const double offset = double{drift} * values.age + scatter * values.random;
    return offset - std::floor(offset);
}

/// What erosion does to a block.
struct Eaten {
    Floats left; ///< the share that is left
    Floats edge; ///< the part of it that has the edge's color
};

HWY_INLINE void assign(Eaten& to, const Eaten& from) {
    to.left = from.left;
    to.edge = from.edge;
}
HWY_INLINE void assign(Patch& to, const Patch& from) {
    to.value = from.value;
    to.perX = from.perX;
    to.perY = from.perY;
}

/// The blocks of one sprite or segment, of which each step may drop some.
template <typename Item, std::size_t most>
class BlockList {
public:
    /// Fill the first of these, and then `take` them.
    std::array<Item, most>& room() { return items_; }
    HWY_INLINE void take(std::size_t count) {
        count_ = count;
        for (std::size_t index = 0; index < count; ++index)
            live_[index] = &items_[index];
    }

    template <typename Step>
    HWY_INLINE void each(const Step& step) {
        for (Item* item : std::span(live_.data(), count_))
            step(*item);
    }

    /// Drops those for which `step` is false. The list is closed up afterward, since a store whose address
    /// waits for one block would hold up the loads of the next.
    template <typename Step>
    HWY_INLINE void sift(const Step& step) {
        const std::size_t count = count_;
        std::array<bool, most> stays;
        for (std::size_t index = 0; index < count; ++index)
            stays[index] = step(*live_[index]);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < count; ++index) {
            live_[kept] = live_[index];
            kept += static_cast<std::size_t>(stays[index]);
        }
        count_ = kept;
    }

private:
    std::size_t count_ = 0;
    std::array<Item*, most> live_;
    std::array<Item, most> items_;
};

HWY_INLINE bool anyAboveZero(Floats values) {
    return !hn::AllFalse(floats, values > hn::Zero(floats));
}

/// The source is in 255ths, and `perWidth` is the inverse of the edge's width in those.
HWY_INLINE Eaten eatenAt(Floats source, Floats perWidth, Floats amount, float edgeWidth) {
    const Floats depth = (source - amount * splat(255 + 255 * edgeWidth)) * perWidth + (splat(1) - amount);
    if (edgeWidth == 0)
        return {saturated(depth), hn::Zero(floats)};
    const Floats left = saturated(depth + splat(255 * edgeWidth) * perWidth);
    return {left, left - saturated(depth)};
}

/// The narrowest edge, as a share of the values that it cuts.
constexpr float narrowestEdge = 1e-4F;

/// Looks up grays in a layer's ramp. Grays, slopes and colors are in 255ths.
class RampLookup {
public:
    HWY_INLINE explicit RampLookup(const PlacedShading& placed)
        : table_(placed.rampTable.data()), bands_(placed.shading.ramp ? placed.shading.ramp->bands : 0),
          gain_(placed.shading.ramp ? placed.shading.ramp->alphaGain / 255 : 0) {}

    bool exists() const { return gain_ > 0; }

    /// `slope()` gives the gray's change over a pixel, which only bands need.
    template <typename Slope>
    HWY_INLINE Ints entryOf(Floats gray, Floats shift, const Slope& slope) const {
        constexpr float last = (RampShading::most - 1) * rampDetail;
        gray = gray * splat(1.0F / 255) + shift;
        Floats entry;
        if (bands_ > 0) {
            const Floats level = gray * splat(bands_);
            const Floats border = level + splat(0x1.8p23F) - splat(0x1.8p23F);
            const Floats width = hn::Min(slope() * splat(bands_ / 255) + splat(narrowestEdge), splat(1));
            entry = (border + saturated((level - border) / width + splat(0.5F))) * splat(rampDetail) +
                    splat(-rampDetail);
        } else {
            entry = gray * splat(last);
        }
        return roundedBits(clamped(entry, splat(last))) & hn::Set(ints, 0xffff);
    }

    HWY_INLINE Colors at(const Ints& entry) const { return bytesOf(wordsAt(table_, entry)); }

    /// What a texel's alpha makes of the ramp's color; from 0 to 1.
    HWY_INLINE Floats cover(Floats alpha) const { return hn::Min(alpha * splat(gain_), splat(1)); }

private:
    const Rgba8* table_;
    float bands_;
    float gain_;
};

/// The particle's color on what is left of the picture's.
HWY_INLINE Colors colored(const Colors& picture, const Colors& own, Floats left) {
    return {picture.r * own.r * left, picture.g * own.g * left, picture.b * own.b * left, picture.a * left};
}

/// The same with the edge's color where that is eaten. The edge's alpha is part of `eaten.edge`.
HWY_INLINE Colors colored(const Colors& picture, const Colors& own, const Eaten& eaten, const Colors& edge) {
    const Colors body = colored(picture, own, eaten.left - eaten.edge);
    const Floats rim = picture.a * eaten.edge;
    return {body.r + edge.r * rim, body.g + edge.g * rim, body.b + edge.b * rim, picture.a * eaten.left};
}

/// Light past full spills into the other channels.
HWY_INLINE Colors intensified(const Colors& color, Floats intensity) {
    const Floats one = splat(1);
    const Floats spill =
        hn::Max(hn::Max(color.r, hn::Max(color.g, color.b)) * intensity - one, hn::Zero(floats)) *
        splat(0.25F);
    return {hn::Min(color.r * intensity + spill, one), hn::Min(color.g * intensity + spill, one),
            hn::Min(color.b * intensity + spill, one), hn::Min(color.a * hn::Max(intensity, one), one)};
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Reading and tinting a texture level. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_SAMPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_SAMPLER_INL_H
#undef DRIFTLESS_RENDER_SAMPLER_INL_H
#else
#define DRIFTLESS_RENDER_SAMPLER_INL_H
#endif

#include "core/render/block_set_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// Like a graphics card, the sampler places a point to 1/256 of a texel.
constexpr float subtexels = 256;
/// What a sampler gives for a channel of 255.
constexpr float fullTexel = 255 * subtexels;

/// The words at `index`, and those that follow them. AVX2's gather is slower than eight plain loads, provided
/// that an earlier loop has left the indices in memory.
#if HWY_TARGET == HWY_AVX2
template <typename Entry>
HWY_INLINE auto entryInAllLanes(const std::uint32_t* table, const Ints& index, std::size_t lane) {
    std::uint32_t at = 0;
    std::memcpy(&at, reinterpret_cast<const std::byte*>(&index) + lane * sizeof at, sizeof at);
    Entry entry = 0;
    std::memcpy(&entry, table + at, sizeof entry);
    return hn::Set(hn::Repartition<Entry, decltype(words)>(), entry);
}

/// Takes lanes 0 and 1 from lanesAt(0), 2 and 3 from lanesAt(2), and so on.
template <typename Source>
HWY_INLINE Words mergedInTwos(const Source& lanesAt) {
    const hn::Repartition<std::uint64_t, decltype(words)> twos;
    const auto at = [&](std::size_t lane) HWY_ATTR { return hn::BitCast(twos, lanesAt(lane)); };
    return hn::BitCast(words,
                       hn::ConcatUpperLower(twos, hn::OddEven(at(6), at(4)), hn::OddEven(at(2), at(0))));
}

HWY_INLINE Words wordsAt(const std::uint32_t* table, const Ints& index) {
    return mergedInTwos([&](std::size_t lane) HWY_ATTR {
        return hn::OddEven(entryInAllLanes<std::uint32_t>(table, index, lane + 1),
                           entryInAllLanes<std::uint32_t>(table, index, lane));
    });
}

HWY_INLINE Pair<Words> wordPairsAt(const std::uint32_t* table, const Ints& index) {
    const auto pairsFrom = [&](std::size_t first) HWY_ATTR {
        return mergedInTwos([&](std::size_t lane) HWY_ATTR {
            return entryInAllLanes<std::uint64_t>(table, index, first + lane);
        });
    };
    const Words even = pairsFrom(0);
    const Words odd = pairsFrom(1);
    return {hn::OddEven(hn::DupEven(odd), even), hn::OddEven(odd, hn::DupOdd(even))};
}
#else
HWY_INLINE Words wordsAt(const std::uint32_t* table, const Ints& index) {
    return hn::GatherIndex(words, table, index);
}

HWY_INLINE Pair<Words> wordPairsAt(const std::uint32_t* table, const Ints& index) {
    return {wordsAt(table, index), wordsAt(table + 1, index)};
}
#endif

/// Where a block reads a level. One loop finds that, and the next one reads.
struct Lookup {
    Ints index;   ///< of the top left of four texels
    Words across; ///< past that one's center, in subtexels
    Floats down;  ///< the same in texels

    /// `x` and `y` are in subtexels.
    HWY_INLINE void set(Ints texel, Ints x, Ints y) {
        index = texel;
        across = hn::BitCast(words, x & hn::Set(ints, 255));
        down = hn::ConvertTo(floats, y & hn::Set(ints, 255)) * splat(1 / subtexels);
    }
    HWY_INLINE void setInRows(int stride, Ints x, Ints y) {
        set(hn::ShiftRight<8>(y) * hn::Set(ints, stride) + hn::ShiftRight<8>(x), x, y);
    }
};

/// One channel of four texels. The top and the bottom one share a word, 16 bits each, so that one
/// multiplication mixes both rows. No step of the filter rounds.
struct Corners {
    Words left;
    Words right;

    static HWY_INLINE Words evenBytes(Words texel) { return texel & hn::Set(words, 0x00ff00ff); }
    static HWY_INLINE Words oddBytes(Words texel) { return evenBytes(hn::ShiftRight<8>(texel)); }
    static HWY_INLINE Floats top(Words rows) { return floatsOf(rows & hn::Set(words, 0xffff)); }
    static HWY_INLINE Floats bottom(Words rows) { return floatsOf(hn::ShiftRight<16>(rows)); }
    static HWY_INLINE Floats mixed(Words rows, Floats down) {
        return top(rows) + (bottom(rows) - top(rows)) * down;
    }

    HWY_INLINE Words rowsAt(const Lookup& at) const {
        return hn::ShiftLeft<8>(left) + (right - left) * at.across;
    }
    /// From 0 to `fullTexel`.
    HWY_INLINE Floats valueAt(const Lookup& at) const { return mixed(rowsAt(at), at.down); }
};

struct ColorCorners {
    Corners r;
    Corners g;
    Corners b;
    Corners a;
};

template <TexelFormat format>
HWY_INLINE ColorCorners cornersAt(const std::uint32_t* texels, int stride, const Lookup& at) {
    const auto even = [](const Pair<Words>& sides) HWY_ATTR {
        return Corners{Corners::evenBytes(sides.u), Corners::evenBytes(sides.v)};
    };
    const auto odd = [](const Pair<Words>& sides) HWY_ATTR {
        return Corners{Corners::oddBytes(sides.u), Corners::oddBytes(sides.v)};
    };
    if constexpr (format == TexelFormat::Mask) {
        const Words four = wordsAt(texels, at.index);
        const Corners alpha{Corners::evenBytes(four), Corners::oddBytes(four)};
        return {alpha, alpha, alpha, alpha};
    } else if constexpr (format == TexelFormat::Gray) {
        const Pair<Words> sides = wordPairsAt(texels, at.index);
        return {even(sides), even(sides), even(sides), odd(sides)};
    } else {
        const Pair<Words> top = wordPairsAt(texels, at.index);
        const Pair<Words> bottom = wordPairsAt(texels + stride, at.index);
        const Words half = hn::Set(words, 0xffff);
        const Pair<Words> redGreen{(top.u & half) | hn::ShiftLeft<16>(bottom.u),
                                   (top.v & half) | hn::ShiftLeft<16>(bottom.v)};
        const Pair<Words> blueAlpha{hn::ShiftRight<16>(top.u) | hn::AndNot(half, bottom.u),
                                    hn::ShiftRight<16>(top.v) | hn::AndNot(half, bottom.v)};
        return {even(redGreen), odd(redGreen), even(blueAlpha), odd(blueAlpha)};
    }
}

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

    /// A place outside the cell reads its edge.
    HWY_INLINE void find(Floats x, Floats y, Lookup& lookup) const {
        lookup.setInRows(stride_, fixed(x, lastX_), fixed(y, lastY_));
    }

    /// Each channel from 0 to `fullTexel`.
    HWY_INLINE Colors at(const Lookup& lookup) const {
        const ColorCorners four = cornersAt<format>(texels_, stride_, lookup);
        return {four.r.valueAt(lookup), four.g.valueAt(lookup), four.b.valueAt(lookup),
                four.a.valueAt(lookup)};
    }

private:
    HWY_INLINE Ints fixed(Floats place, Floats last) const {
        const Ints rounded = roundedBits(clamped(place, last));
        if (nearest_)
            return hn::And(rounded + hn::Set(ints, 128), hn::Set(ints, 0x7fff00));
        return hn::And(rounded, hn::Set(ints, 0x7fffff));
    }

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

HWY_INLINE Colors scaled(const Colors& color, Floats factor) {
    return {color.r * factor, color.g * factor, color.b * factor, color.a * factor};
}

HWY_INLINE Colors tinted(const Colors& texel, const Colors& tint) {
    return {texel.r * tint.r, texel.g * tint.g, texel.b * tint.b, texel.a * tint.a};
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Reading a texture level along with its slopes, which hard edges need to be antialiased. Included once for
// each instruction set.
#if defined(DRIFTLESS_RENDER_PATCH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_PATCH_INL_H
#undef DRIFTLESS_RENDER_PATCH_INL_H
#else
#define DRIFTLESS_RENDER_PATCH_INL_H
#endif

#include "core/render/sampler_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// A filtered channel, and how much it changes over a texel. All are in 255ths.
struct Patch {
    Floats value;
    Floats perX;
    Floats perY;
};

HWY_INLINE Patch scaled(const Patch& patch, Floats factor) {
    return {patch.value * factor, patch.perX * factor, patch.perY * factor};
}

HWY_INLINE Patch sumOf(const Patch& a, const Patch& b) {
    return {a.value + b.value, a.perX + b.perX, a.perY + b.perY};
}

/// How much a patch changes over a pixel, which spans this many texels.
HWY_INLINE Floats slopeOf(const Patch& patch, const Pair<Floats>& texels) {
    const Floats x = patch.perX * texels.u;
    const Floats y = patch.perY * texels.v;
    return hn::Sqrt(x * x + y * y);
}

HWY_INLINE Patch patchOf(Floats topLeft, Floats topRight, Floats bottomLeft, Floats bottomRight,
                         const Pair<Floats>& within) {
    const Floats topStep = topRight - topLeft;
    const Floats leftStep = bottomLeft - topLeft;
    const Floats twist = bottomRight - bottomLeft - topStep;
    const Floats perX = topStep + twist * within.v;
    return {topLeft + leftStep * within.v + perX * within.u, perX, leftStep + twist * within.u};
}

/// Adding 2^23 rounds, and leaves the whole number in the lowest 23 bits.
HWY_INLINE Ints roundedBits(Floats value) {
    return hn::BitCast(ints, value + splat(0x1p23F));
}

/// The part of a texel that a place in subtexels lies past its center.
HWY_INLINE Floats fractionOf(Ints fixed) {
    return hn::ConvertTo(floats, hn::And(fixed, hn::Set(ints, 255))) * splat(1 / subtexels);
}

/// Lookups in the noise, which has `scale` tiles in a picture and is moved by `offset` tiles.
class NoiseSampler {
public:
    HWY_INLINE NoiseSampler(std::array<float, 2> scale, Vec2 offset)
        : scale_(scale), offset_{static_cast<float>(offset.x - 0.5 / noiseSide),
                                 static_cast<float>(offset.y - 0.5 / noiseSide)} {}

    HWY_INLINE Patch at(const std::uint32_t* patches, const Pair<Floats>& place) const {
        static_assert(noiseSide == 256);
        const auto fixed = [&](Floats along, int axis) HWY_ATTR {
            const Floats tiles = along * splat(scale_[axis]) + splat(offset_[axis]);
            return roundedBits((tiles - hn::Floor(tiles)) * splat(noiseSide * subtexels));
        };
        const Ints x = fixed(place.u, 0);
        const Ints y = fixed(place.v, 1);
        const Ints index = (y & hn::Set(ints, 0xfc00)) | (hn::ShiftRight<6>(x) & hn::Set(ints, 0x3fc)) |
                           (hn::ShiftRight<8>(y) & hn::Set(ints, 3));
        const Colors corners = bytesOf(hn::GatherIndex(words, patches, index));
        return patchOf(corners.r, corners.g, corners.b, corners.a, {fractionOf(x), fractionOf(y)});
    }

private:
    std::array<float, 2> scale_;
    std::array<float, 2> offset_;
};

struct ColorPatch {
    Patch r;
    Patch g;
    Patch b;
    Patch a;
};

/// Lookups in one cell of a level, at places from 0 to 1.
class PatchSampler {
public:
    HWY_INLINE PatchSampler(const TextureLevel& level, std::uint32_t frame, std::array<bool, 2> wraps,
                            Filter filter = Filter::Linear)
        : texels_(level.texels.data() + frame * level.cellTexels()), stride_(level.stride()),
          format_(level.format), x_(level.width, wraps[0], filter), y_(level.height, wraps[1], filter) {}

    template <TexelFormat format>
    HWY_INLINE ColorPatch colorAt(Floats x, Floats y) const {
        const Ints fixedX = x_.fixed(x);
        const Ints fixedY = y_.fixed(y);
        const Ints index = hn::ShiftRight<8>(fixedY) * hn::Set(ints, stride_) + hn::ShiftRight<8>(fixedX);
        const Pair<Floats> within{fractionOf(fixedX), fractionOf(fixedY)};
        const auto bytesAt = [&](int offset) HWY_ATTR {
            return bytesOf(hn::GatherIndex(words, texels_ + offset, index));
        };
        const Colors own = bytesAt(0);
        if constexpr (format == TexelFormat::Mask) {
            const Patch alpha = patchOf(own.r, own.g, own.b, own.a, within);
            return {alpha, alpha, alpha, alpha};
        } else if constexpr (format == TexelFormat::Gray) {
            const Colors right = bytesAt(1);
            const Patch gray = patchOf(own.r, right.r, own.b, right.b, within);
            return {gray, gray, gray, patchOf(own.g, right.g, own.a, right.a, within)};
        } else {
            const Colors right = bytesAt(1);
            const Colors below = bytesAt(stride_);
            const Colors diagonal = bytesAt(stride_ + 1);
            return {patchOf(own.r, right.r, below.r, diagonal.r, within),
                    patchOf(own.g, right.g, below.g, diagonal.g, within),
                    patchOf(own.b, right.b, below.b, diagonal.b, within),
                    patchOf(own.a, right.a, below.a, diagonal.a, within)};
        }
    }

    /// For a level that is known to be a mask.
    HWY_INLINE Patch at(Floats x, Floats y) const { return colorAt<TexelFormat::Mask>(x, y).a; }

    HWY_INLINE Patch alphaAt(Floats x, Floats y) const {
        if (format_ == TexelFormat::Mask)
            return at(x, y);
        return format_ == TexelFormat::Gray ? colorAt<TexelFormat::Gray>(x, y).a
                                            : colorAt<TexelFormat::Color>(x, y).a;
    }

private:
    /// Turns a place into subtexels from the first texel's center.
    class Axis {
    public:
        HWY_INLINE Axis(int texels, bool wraps, Filter filter)
            : start_(filter == Filter::Linear ? 0.5F / static_cast<float>(texels) : 0),
              size_(static_cast<float>(texels) * subtexels),
              last_(size_ - (wraps || filter == Filter::Nearest ? 1 : subtexels)),
              kept_(filter == Filter::Linear ? 0x7fffff : 0x7fff00), wraps_(wraps) {}

        HWY_INLINE Ints fixed(Floats place) const {
            place = place - splat(start_);
            if (wraps_)
                place = place - hn::Floor(place);
            return roundedBits(clamped(place * splat(size_), splat(last_))) & hn::Set(ints, kept_);
        }

    private:
        float start_;
        float size_;
        float last_;
        std::int32_t kept_;
        bool wraps_;
    };

    const std::uint32_t* texels_;
    int stride_;
    TexelFormat format_;
    Axis x_;
    Axis y_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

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
        const Floats across = fractionOf(fixedX);
        const Floats down = fractionOf(fixedY);
        const auto patch = [&](Floats topLeft, Floats topRight, Floats bottomLeft, Floats bottomRight)
                               HWY_ATTR {
                                   const Floats topStep = topRight - topLeft;
                                   const Floats perX = topStep + (bottomRight - bottomLeft - topStep) * down;
                                   const Floats leftStep = bottomLeft - topLeft;
                                   return Patch{topLeft + leftStep * down + perX * across, perX,
                                                leftStep + (bottomRight - bottomLeft - topStep) * across};
                               };
        const auto bytesAt = [&](int offset) HWY_ATTR {
            return bytesOf(hn::GatherIndex(words, texels_ + offset, index));
        };
        const Colors own = bytesAt(0);
        if constexpr (format == TexelFormat::Mask) {
            const Patch alpha = patch(own.r, own.g, own.b, own.a);
            return {alpha, alpha, alpha, alpha};
        } else if constexpr (format == TexelFormat::Gray) {
            const Colors right = bytesAt(1);
            const Patch gray = patch(own.r, right.r, own.b, right.b);
            return {gray, gray, gray, patch(own.g, right.g, own.a, right.a)};
        } else {
            const Colors right = bytesAt(1);
            const Colors below = bytesAt(stride_);
            const Colors diagonal = bytesAt(stride_ + 1);
            return {patch(own.r, right.r, below.r, diagonal.r), patch(own.g, right.g, below.g, diagonal.g),
                    patch(own.b, right.b, below.b, diagonal.b), patch(own.a, right.a, below.a, diagonal.a)};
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
            // Adding 2^23 rounds, and leaves the whole number in the mantissa.
            return hn::And(hn::BitCast(ints, clamped(place * splat(size_), splat(last_)) + splat(0x1p23F)),
                           hn::Set(ints, kept_));
        }

    private:
        float start_;
        float size_;
        float last_;
        std::int32_t kept_;
        bool wraps_;
    };

    static HWY_INLINE Floats fractionOf(Ints fixed) {
        return hn::ConvertTo(floats, hn::And(fixed, hn::Set(ints, 255))) * splat(1 / subtexels);
    }

    const std::uint32_t* texels_;
    int stride_;
    TexelFormat format_;
    Axis x_;
    Axis y_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

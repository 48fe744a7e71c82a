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

HWY_INLINE Patch patchOf(const Corners& four, const Lookup& at) {
    const Words rows = four.rowsAt(at);
    // Each step is raised by 256, so that none borrows from the other.
    const Words steps = four.right - four.left + hn::Set(words, 0x01000100);
    return {four.valueAt(at) * splat(1 / subtexels), Corners::mixed(steps, at.down) - splat(256),
            (Corners::bottom(rows) - Corners::top(rows)) * splat(1 / subtexels)};
}

/// Lookups in the noise, which has `scale` tiles in a picture and is moved by `offset` tiles.
class NoiseSampler {
public:
    HWY_INLINE NoiseSampler(std::array<float, 2> scale, Vec2 offset)
        : scale_(scale), offset_{static_cast<float>(offset.x - 0.5 / noiseSide),
                                 static_cast<float>(offset.y - 0.5 / noiseSide)} {}

    HWY_INLINE void find(const Pair<Floats>& place, Lookup& lookup) const {
        static_assert(noiseSide == 256);
        const auto fixed = [&](Floats along, int axis) HWY_ATTR {
            const Floats tiles = along * splat(scale_[axis]) + splat(offset_[axis]);
            return roundedBits((tiles - hn::Floor(tiles)) * splat(noiseSide * subtexels));
        };
        const Ints x = fixed(place.u, 0);
        const Ints y = fixed(place.v, 1);
        const Ints index = (y & hn::Set(ints, 0xfc00)) | (hn::ShiftRight<6>(x) & hn::Set(ints, 0x3fc)) |
                           (hn::ShiftRight<8>(y) & hn::Set(ints, 3));
        lookup.set(index, x, y);
    }

    static HWY_INLINE Patch at(const std::uint32_t* patches, const Lookup& lookup) {
        return patchOf(cornersAt<TexelFormat::Mask>(patches, 0, lookup).a, lookup);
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

    /// The lookup serves for every cell of the level.
    HWY_INLINE void find(Floats x, Floats y, Lookup& lookup) const {
        lookup.setInRows(stride_, x_.fixed(x), y_.fixed(y));
    }

    template <TexelFormat format>
    HWY_INLINE ColorPatch colorAt(const Lookup& lookup) const {
        const ColorCorners four = cornersAt<format>(texels_, stride_, lookup);
        return {patchOf(four.r, lookup), patchOf(four.g, lookup), patchOf(four.b, lookup),
                patchOf(four.a, lookup)};
    }

    /// For a level that is known to be a mask.
    HWY_INLINE Patch at(const Lookup& lookup) const { return colorAt<TexelFormat::Mask>(lookup).a; }

    HWY_INLINE Patch alphaAt(const Lookup& lookup) const {
        if (format_ == TexelFormat::Mask)
            return at(lookup);
        return format_ == TexelFormat::Gray ? colorAt<TexelFormat::Gray>(lookup).a
                                            : colorAt<TexelFormat::Color>(lookup).a;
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

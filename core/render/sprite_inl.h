// Drawing sprites onto a tile. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_SPRITE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_SPRITE_INL_H
#undef DRIFTLESS_RENDER_SPRITE_INL_H
#else
#define DRIFTLESS_RENDER_SPRITE_INL_H
#endif

#include "core/render/sampler_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// The ellipse around what shows of a large sprite. Drawing only the part of each row inside it saves half
/// the work on a round sprite that is turned.
class SpriteOutline {
public:
    SpriteOutline(const PlacedSprite& sprite, float reach) : center_{sprite.x, sprite.y} {
        const Vec2 right =
            Vec2{sprite.rightPerX, sprite.rightPerY} / ((sprite.width / 2 + 0.5) * reach + 0.5);
        const Vec2 down = Vec2{sprite.downPerX, sprite.downPerY} / ((sprite.height / 2 + 0.5) * reach + 0.5);
        halfWidth_ = 1 / length({right.x, down.x});
        lean_ = -(right.x * right.y + down.x * down.y) * halfWidth_ * halfWidth_;
        perHalfHeight_ = std::abs(cross(right, down)) * halfWidth_;
    }

    /// What is left of a footprint in the row of blocks that starts at `top`.
    HWY_INLINE PixelBox row(PixelBox footprint, int top) const {
        constexpr double half = (blockHeight - 1) / 2.0;
        const double dy = top + half - center_.y;
        const double rise = std::max(std::abs(dy) - half, 0.0) * perHalfHeight_;
        if (!(rise < 1))
            return {};
        const double middle = center_.x + lean_ * dy;
        const double reach = halfWidth_ * std::sqrt(1 - rise * rise) + std::abs(lean_) * half;
        const double left = std::max<double>(footprint.left, middle - reach);
        const double right = std::min<double>(footprint.right, middle + reach);
        if (left > right)
            return {};
        return {static_cast<int>(left), top, static_cast<int>(right), top};
    }

private:
    Vec2 center_;
    double halfWidth_; ///< of the row through the center
    double lean_;      ///< how far the middle of a row moves from one row to the next
    double perHalfHeight_;
};

/// Calls shade(block, right, down) with the pixels' distances from a sprite's center lines, for the blocks
/// that may lie within `reach`.
template <typename Shade>
HWY_INLINE void coverSprite(Tile& tile, const PlacedSprite& sprite, float reach, const Shade& shade) {
    const auto turned = [&](Block& block, Floats x, Floats y) HWY_ATTR {
        const Floats dx = x - splat(sprite.x);
        const Floats dy = y - splat(sprite.y);
        shade(block, dx * splat(sprite.rightPerX) + dy * splat(sprite.rightPerY),
              dx * splat(sprite.downPerX) + dy * splat(sprite.downPerY));
    };
    if (sprite.footprint.right - sprite.footprint.left < 32) {
        tile.cover(sprite.footprint, turned);
        return;
    }
    const SpriteOutline outline(sprite, reach);
    const PixelBox part = tile.partOf(sprite.footprint);
    for (int top = part.top - part.top % blockHeight; top <= part.bottom; top += blockHeight)
        if (const PixelBox row = outline.row(part, top); !row.empty())
            tile.cover(row, turned);
}

/// The way for a sprite of any size: each pixel filters the texture, and works out how much of it is covered.
template <TexelFormat format>
HWY_INLINE void filterSprite(Tile& tile, const PlacedSprite& sprite, const TextureLevel& level, Blend blend,
                             Filter filter) {
    const Sampler<format> sampler(level, sprite.frame, filter);
    const float alpha = channelShare(sprite.color, 3) * sprite.fade * (1 / fullTexel);
    const Colors tint{splat(channelShare(sprite.color, 0) * alpha),
                      splat(channelShare(sprite.color, 1) * alpha),
                      splat(channelShare(sprite.color, 2) * alpha), splat(alpha)};
    const Floats texelsRight = splat(static_cast<float>(level.width) * subtexels / sprite.width);
    const Floats texelsDown = splat(static_cast<float>(level.height) * subtexels / sprite.height);
    const Floats middleX = splat(static_cast<float>(level.width - 1) * (subtexels / 2));
    const Floats middleY = splat(static_cast<float>(level.height - 1) * (subtexels / 2));

    coverSprite(tile, sprite, level.reach, [&](Block& block, Floats right, Floats down) HWY_ATTR {
        const Floats coverage = edgeCoverage(right, splat(sprite.width), filter) *
                                edgeCoverage(down, splat(sprite.height), filter);
        if (hn::AllFalse(floats, coverage > hn::Zero(floats)))
            return;
        const Colors texel = sampler.at(right * texelsRight + middleX, down * texelsDown + middleY);
        block.blend(blend, tinted(texel, tint, coverage));
    });
}

/// Whether a texel is about a pixel, so that the stamp's soft edge is as wide as it should be.
HWY_INLINE bool suitsStamp(const PlacedSprite& sprite, const TextureLevel& level) {
    return !level.stamp.empty() && sprite.width < 1.25F * static_cast<float>(level.width) &&
           sprite.height < 1.25F * static_cast<float>(level.height) && !sprite.isSheared;
}

/// Calls shade(block, entry, u, v) with the stamp's entries under a sprite, and their places in it. Those are
/// whole numbers with 16 bits of fraction.
template <typename Shade>
HWY_INLINE void sweepStamp(Tile& tile, const PlacedSprite& sprite, const TextureLevel& level,
                           const Shade& shade) {
    const PixelBox& footprint = sprite.footprint;
    constexpr float perTexel = stampDetail << 16;
    const float across = static_cast<float>(level.width) * perTexel / sprite.width;
    const float down = static_cast<float>(level.height) * perTexel / sprite.height;
    const auto whole = [](float value) HWY_ATTR { return hn::Set(ints, static_cast<std::int32_t>(value)); };
    const Pair<Ints> perX{whole(sprite.rightPerX * across), whole(sprite.downPerX * down)};
    const Pair<Ints> perY{whole(sprite.rightPerY * across), whole(sprite.downPerY * down)};
    const auto start = [&](Ints x, Ints y) HWY_ATTR {
        const float dx = static_cast<float>(footprint.left) - sprite.x;
        const float dy = static_cast<float>(footprint.top) - sprite.y;
        x = x - hn::Set(ints, footprint.left);
        y = y - hn::Set(ints, footprint.top);
        return Pair<Ints>{whole((dx * sprite.rightPerX + dy * sprite.rightPerY) * across) +
                              hn::Set(ints, level.stampWidth() << 15) + x * perX.u + y * perY.u,
                          whole((dx * sprite.downPerX + dy * sprite.downPerY) * down) +
                              hn::Set(ints, level.stampHeight() << 15) + x * perX.v + y * perY.v};
    };
    const std::uint32_t* stamp = level.stamp.data() + sprite.frame * level.stampWidth() * level.stampHeight();
    const Words stride = hn::Set(words, level.stampWidth());
    const Pair<Words> last{hn::Set(words, level.stampWidth() - 1), hn::Set(words, level.stampHeight() - 1)};
    const Ints columnStep = hn::Set(ints, blockWidth);
    const Ints rowStep = hn::Set(ints, blockHeight);

    tile.sweep<Ints>(footprint, start, {perX.u * columnStep, perX.v * columnStep},
                     {perY.u * rowStep, perY.v * rowStep}, [&](Block& block, Ints u, Ints v) HWY_ATTR {
                         // A negative place turns into a large one, and so also ends on the transparent rim.
                         const Words x = hn::Min(hn::ShiftRight<16>(hn::BitCast(words, u)), last.u);
                         const Words y = hn::Min(hn::ShiftRight<16>(hn::BitCast(words, v)), last.v);
                         shade(block, hn::GatherIndex(words, stamp, hn::BitCast(ints, y * stride + x)), u, v);
                     });
}

/// The quick way for small sprites.
template <TexelFormat format>
HWY_INLINE void stampSprite(Tile& tile, const PlacedSprite& sprite, const TextureLevel& level, Blend blend) {
    // Multiples of 2^-24 stay so when a byte multiplies them, and their sums are exact up to 1.
    const float alpha = channelShare(sprite.color, 3) * (1.0F / 255);
    const auto factor = [&](float share) HWY_ATTR { return splat(share * alpha + 0.5F - 0.5F); };
    const Colors tint{factor(channelShare(sprite.color, 0)), factor(channelShare(sprite.color, 1)),
                      factor(channelShare(sprite.color, 2)), factor(1)};
    sweepStamp(tile, sprite, level, [&](Block& block, Words entry, Ints /*u*/, Ints /*v*/) HWY_ATTR {
        Colors texel = bytesOf(entry);
        if constexpr (format == TexelFormat::Mask)
            texel = {texel.a, texel.a, texel.a, texel.a};
        else if constexpr (format == TexelFormat::Gray)
            texel = {texel.r, texel.r, texel.r, texel.a};
        const Colors source{texel.r * tint.r, texel.g * tint.g, texel.b * tint.b, texel.a * tint.a};
        if (blend == Blend::Additive)
            block.add(source.r, source.g, source.b);
        else
            block.blend(blend, source);
    });
}

template <TexelFormat format>
HWY_INLINE void drawSprites(Tile& tile, const PlacedLayer& layer, std::span<const std::uint32_t> batch,
                            Blend blend, Filter filter) {
    for (const std::uint32_t index : batch) {
        const PlacedSprite& sprite = layer.sprites[index];
        const PixelBox& footprint = sprite.footprint;
        const TextureLevel& level = *layer.levels[footprint.level];
        if (filter == Filter::Linear && suitsStamp(sprite, level))
            stampSprite<format>(tile, sprite, level, blend);
        else
            filterSprite<format>(tile, sprite, level, blend, filter);
    }
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Drawing sprites onto a tile. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_SPRITE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_SPRITE_INL_H
#undef DRIFTLESS_RENDER_SPRITE_INL_H
#else
#define DRIFTLESS_RENDER_SPRITE_INL_H
#endif

#include "core/render/outline_inl.h"
#include "core/render/sampler_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// The way for a sprite of any size: each pixel filters the texture, and works out how much of it is covered.
template <TexelFormat format>
HWY_INLINE void filterSprite(Tile& tile, const PlacedSprite& placed, const TextureLevel& level, Blend blend,
                             Filter filter) {
    // A copy, which no store to the tile can change.
    const PlacedSprite sprite = placed;
    const Sampler<format> sampler(level, sprite.frame, filter);
    const float alpha = channelShare(sprite.color, 3) * sprite.fade * (1 / fullTexel);
    const Colors tint{splat(channelShare(sprite.color, 0) * alpha),
                      splat(channelShare(sprite.color, 1) * alpha),
                      splat(channelShare(sprite.color, 2) * alpha), splat(alpha)};
    const Floats texelsRight = splat(static_cast<float>(level.width) * subtexels / sprite.width);
    const Floats texelsDown = splat(static_cast<float>(level.height) * subtexels / sprite.height);
    const Floats middleX = splat(static_cast<float>(level.width - 1) * (subtexels / 2));
    const Floats middleY = splat(static_cast<float>(level.height - 1) * (subtexels / 2));

    const DrawnCell cell{&level, sprite.frame, sprite.width, sprite.height};
    const bool hasEdge = !cell.hidesItsEdge();
    BlockSet blocks(tile, sprite.footprint);
    keepShown(blocks, sprite, {&cell, 1});

    struct Found {
        Lookup lookup;
        Floats coverage;
        Block* block;
    };
    std::array<Found, batchBlocks> room;
    blocks.inBatches(
        room,
        [&](Spot spot, Found& found) HWY_ATTR {
            const Pair<Floats> place = placeIn(sprite, tile.pixelsAt(spot));
            found.block = &tile.blockAt(spot);
            sampler.find(place.u * texelsRight + middleX, place.v * texelsDown + middleY, found.lookup);
            if (hasEdge)
                found.coverage = edgeCoverage(place.u, splat(sprite.width), filter) *
                                 edgeCoverage(place.v, splat(sprite.height), filter);
            return true;
        },
        [&](std::span<const Found> batch) HWY_ATTR {
            for (const Found& found : batch) {
                Colors texel = sampler.at(found.lookup);
                if (hasEdge)
                    texel = scaled(texel, found.coverage);
                found.block->blend(blend, tinted(texel, tint));
            }
        });
}

/// Whether a texel is about a pixel, so that the stamp's soft edge is as wide as it should be.
HWY_INLINE bool suitsStamp(const PlacedSprite& sprite, const TextureLevel& level) {
    return !level.stamp.empty() && sprite.width < 1.25F * static_cast<float>(level.width) &&
           sprite.height < 1.25F * static_cast<float>(level.height) && !sprite.isSheared;
}

HWY_INLINE const std::uint32_t* stampOf(const PlacedSprite& sprite, const TextureLevel& level) {
    return level.stamp.data() + sprite.frame * level.stampWidth() * level.stampHeight();
}

/// Calls shade(block, index, u, v) with the indices of the stamp's entries under a sprite, and their places
/// in it. Those are whole numbers with 16 bits of fraction.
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
    const Words stride = hn::Set(words, level.stampWidth());
    const Pair<Words> last{hn::Set(words, level.stampWidth() - 1), hn::Set(words, level.stampHeight() - 1)};
    const Ints columnStep = hn::Set(ints, blockWidth);
    const Ints rowStep = hn::Set(ints, blockHeight);

    tile.sweep<Ints>(footprint, start, {perX.u * columnStep, perX.v * columnStep},
                     {perY.u * rowStep, perY.v * rowStep}, [&](Block& block, Ints u, Ints v) HWY_ATTR {
                         // A negative place turns into a large one, and so also ends on the transparent rim.
                         const Words x = hn::Min(hn::ShiftRight<16>(hn::BitCast(words, u)), last.u);
                         const Words y = hn::Min(hn::ShiftRight<16>(hn::BitCast(words, v)), last.v);
                         shade(block, hn::BitCast(ints, y * stride + x), u, v);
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
    const std::uint32_t* stamp = stampOf(sprite, level);
    sweepStamp(tile, sprite, level, [&](Block& block, Ints index, Ints /*u*/, Ints /*v*/) HWY_ATTR {
        Colors texel = bytesOf(hn::GatherIndex(words, stamp, index));
        if constexpr (format == TexelFormat::Mask)
            texel = {texel.a, texel.a, texel.a, texel.a};
        else if constexpr (format == TexelFormat::Gray)
            texel = {texel.r, texel.r, texel.r, texel.a};
        const Colors source = tinted(texel, tint);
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

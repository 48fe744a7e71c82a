#include "core/render/raster.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster.cpp"
#include <hwy/foreach_target.h>

#include "core/render/sampler_inl.h"

#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

float channelShare(Rgba8 color, int channel) {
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

HWY_INLINE Colors tinted(const Colors& texel, const Colors& tint, Floats coverage) {
    return {texel.r * coverage * tint.r, texel.g * coverage * tint.g, texel.b * coverage * tint.b,
            texel.a * coverage * tint.a};
}

template <bool isMask>
HWY_INLINE void drawSprite(Tile& tile, const PlacedLayer& layer, std::uint32_t index, Blend blend,
                           Filter filter) {
    const PlacedSprite sprite = layer.sprites[index];
    const TextureLevel& level = *layer.levels[layer.footprints[index].level];
    const Sampler<isMask> sampler(level, sprite.frame, filter);
    const float alpha = channelShare(sprite.color, 3) * sprite.fade * (1 / fullTexel);
    const Colors tint{splat(channelShare(sprite.color, 0) * alpha),
                      splat(channelShare(sprite.color, 1) * alpha),
                      splat(channelShare(sprite.color, 2) * alpha), splat(alpha)};
    const Floats texelsRight = splat(static_cast<float>(level.width) * subtexels / sprite.width);
    const Floats texelsDown = splat(static_cast<float>(level.height) * subtexels / sprite.height);
    const Floats middleX = splat(static_cast<float>(level.width - 1) * (subtexels / 2));
    const Floats middleY = splat(static_cast<float>(level.height - 1) * (subtexels / 2));

    tile.cover(layer.footprints[index], [&](Block& block, Floats x, Floats y) HWY_ATTR {
        const Floats dx = x - splat(sprite.x);
        const Floats dy = y - splat(sprite.y);
        const Floats right = dx * splat(sprite.rightPerX) + dy * splat(sprite.rightPerY);
        const Floats down = dx * splat(sprite.downPerX) + dy * splat(sprite.downPerY);
        const Floats coverage = edgeCoverage(right, splat(sprite.width), filter) *
                                edgeCoverage(down, splat(sprite.height), filter);
        if (hn::AllFalse(floats, coverage > hn::Zero(floats)))
            return;
        const Colors texel = sampler.at(right * texelsRight + middleX, down * texelsDown + middleY);
        block.blend(blend, tinted(texel, tint, coverage));
    });
}

struct Corner {
    float x;
    float y;
    float along;  ///< 0 on a segment's first rib, 1 on its second
    float across; ///< pixels from the center line
};

/// Tells on which side of a line a pixel is. Two triangles that share an edge compute the same number for it,
/// so each pixel there belongs to exactly one of them.
class Edge {
public:
    Edge(const Corner& from, const Corner& to, bool clockwise) {
        const bool swapped = to.y < from.y || (to.y == from.y && to.x < from.x);
        start_ = swapped ? to : from;
        end_ = swapped ? from : to;
        ownsLine_ = swapped != clockwise;
    }

    HWY_INLINE hn::Mask<decltype(floats)> admits(Floats x, Floats y) const {
        const auto side = (y - splat(start_.y)) * splat(end_.x - start_.x) >=
                          (x - splat(start_.x)) * splat(end_.y - start_.y);
        return ownsLine_ ? side : hn::Not(side);
    }

private:
    Corner start_;
    Corner end_;
    bool ownsLine_;
};

/// One half of a segment. Only the place along and across the strip is interpolated over it, and the rest
/// follows from those for each pixel, so that a tapered strip shows no zigzag.
class Triangle {
public:
    Triangle(const Corner& a, const Corner& b, const Corner& c)
        : area_(cross(Vec2{b.x, b.y} - Vec2{a.x, a.y}, Vec2{c.x, c.y} - Vec2{a.x, a.y})),
          origin_(a), edges_{Edge(a, b, area_ > 0), Edge(b, c, area_ > 0), Edge(c, a, area_ > 0)},
          along_(slope(a, b, c, &Corner::along)), across_(slope(a, b, c, &Corner::across)) {}

    HWY_INLINE hn::Mask<decltype(floats)> admits(Floats x, Floats y) const {
        if (area_ == 0)
            return hn::FirstN(floats, 0);
        return hn::And(hn::And(edges_[0].admits(x, y), edges_[1].admits(x, y)), edges_[2].admits(x, y));
    }
    HWY_INLINE Floats along(Floats x, Floats y) const { return valueAt(origin_.along, along_, x, y); }
    HWY_INLINE Floats across(Floats x, Floats y) const { return valueAt(origin_.across, across_, x, y); }

private:
    using Slope = std::array<float, 2>;

    Slope slope(const Corner& a, const Corner& b, const Corner& c, float Corner::*value) const {
        const double perArea = area_ == 0 ? 0 : 1 / area_;
        const double toB = (b.*value - a.*value) * perArea;
        const double toC = (c.*value - a.*value) * perArea;
        const auto limited = [](double perPixel) {
            return static_cast<float>(std::clamp(perPixel, -1e9, 1e9));
        };
        return {limited(toB * (c.y - a.y) - toC * (b.y - a.y)),
                limited(toC * (b.x - a.x) - toB * (c.x - a.x))};
    }
    HWY_INLINE Floats valueAt(float base, const Slope& perPixel, Floats x, Floats y) const {
        return splat(base) + (x - splat(origin_.x)) * splat(perPixel[0]) +
               (y - splat(origin_.y)) * splat(perPixel[1]);
    }

    double area_; ///< twice the signed area
    Corner origin_;
    std::array<Edge, 3> edges_;
    Slope along_;
    Slope across_;
};

HWY_INLINE Floats between(float from, float to, Floats share) {
    return splat(from) + splat(to - from) * share;
}

/// The corners' colors, mixed with straight alpha as a gradient is, and premultiplied for `tinted`.
HWY_INLINE Colors segmentTint(const Rib& a, const Rib& b, Floats along, Floats v) {
    const bool evenAcross = a.color[0] == a.color[1] && b.color[0] == b.color[1];
    const auto mixed = [&](int channel) HWY_ATTR {
        const Floats left =
            between(channelShare(a.color[0], channel), channelShare(b.color[0], channel), along);
        if (evenAcross)
            return left;
        return left +
               (between(channelShare(a.color[1], channel), channelShare(b.color[1], channel), along) - left) *
                   v;
    };
    const Floats alpha = mixed(3) * between(a.fade, b.fade, along) * splat(1 / fullTexel);
    return {mixed(0) * alpha, mixed(1) * alpha, mixed(2) * alpha, alpha};
}

template <bool isMask>
void drawSegment(Tile& tile, const PlacedLayer& layer, std::uint32_t index) {
    const Rib a = layer.ribs[index];
    const Rib b = layer.ribs[index + 1];
    const Material material = layer.material;
    const TextureLevel& level = *layer.levels[layer.footprints[index].level];
    Sampler<isMask> sampler(level, 0, material.filter);
    if (material.repeats)
        sampler.tile();
    const auto corner = [](const Rib& rib, float along, int side) {
        return Corner{rib.x[side], rib.y[side], along, (rib.width + 1) * (side == 0 ? -0.5F : 0.5F)};
    };
    const Triangle first(corner(a, 0, 0), corner(a, 0, 1), corner(b, 1, 0));
    const Triangle second(corner(b, 1, 0), corner(a, 0, 1), corner(b, 1, 1));
    const auto columns = static_cast<float>(level.width);
    const auto rows = static_cast<float>(level.height);

    tile.cover(layer.footprints[index], [&](Block& block, Floats x, Floats y) HWY_ATTR {
        const auto inFirst = first.admits(x, y);
        const auto inside = hn::Or(inFirst, second.admits(x, y));
        if (hn::AllFalse(floats, inside))
            return;
        const Floats along =
            clamped(hn::IfThenElse(inFirst, first.along(x, y), second.along(x, y)), splat(1));
        const Floats across = hn::IfThenElse(inFirst, first.across(x, y), second.across(x, y));
        const Floats width = hn::Max(between(a.width, b.width, along), splat(1));
        const Floats v = clamped(across / width + splat(0.5F), splat(1));
        Floats u = between(a.u, b.u, along);
        if (material.repeats) // whole tiles go, counted from where the sampler's range starts
            u = u - hn::Floor(u - splat(material.filter == Filter::Linear ? 0.5F / columns : 0));
        const Colors texel = sampler.at((u * splat(columns) - splat(0.5F)) * splat(subtexels),
                                        (v * splat(rows) - splat(0.5F)) * splat(subtexels));
        const Floats coverage = hn::IfThenElseZero(inside, edgeCoverage(across, width, material.filter));
        block.blend(material.blend, tinted(texel, segmentTint(a, b, along, v), coverage));
    });
}

template <bool isMask>
void drawBatch(Tile& tile, const PlacedLayer& layer, std::span<const std::uint32_t> batch) {
    const Material material = layer.material;
    // The two common cases get loops of their own, with no choice left to make for each block.
    if (layer.isStrips) {
        for (const std::uint32_t index : batch)
            drawSegment<isMask>(tile, layer, index);
    } else if (material.filter == Filter::Linear && material.blend == Blend::Additive) {
        for (const std::uint32_t index : batch)
            drawSprite<isMask>(tile, layer, index, Blend::Additive, Filter::Linear);
    } else if (material.filter == Filter::Linear && material.blend == Blend::Normal) {
        for (const std::uint32_t index : batch)
            drawSprite<isMask>(tile, layer, index, Blend::Normal, Filter::Linear);
    } else {
        for (const std::uint32_t index : batch)
            drawSprite<isMask>(tile, layer, index, material.blend, material.filter);
    }
}

/// Takes entries off the front of `rest` until `room` is full of those that touch the tile.
std::span<const std::uint32_t> nextBatch(const PlacedLayer& layer, std::span<const BandEntry>& rest, int tile,
                                         std::span<std::uint32_t> room) {
    std::size_t count = 0;
    std::size_t read = 0;
    for (; read < rest.size() && count < room.size(); ++read) {
        const BandEntry entry = rest[read];
        room[count] = entry.index;
        count += static_cast<unsigned>(tile - entry.firstTile) <=
                 static_cast<unsigned>(entry.lastTile - entry.firstTile);
    }
    rest = rest.subspan(read);
    for (const std::uint32_t index : room.first(count)) {
        hwy::Prefetch(&layer.footprints[index]);
        if (!layer.isStrips)
            hwy::Prefetch(&layer.sprites[index]);
    }
    return room.first(count);
}

void drawLayers(std::span<const PlacedLayer> layers, int column, int band, Image& canvas) {
    Tile tile(canvas, column, band);
    bool loaded = false;
    bool adding = false;
    std::array<std::uint32_t, 32> room;
    for (const PlacedLayer& layer : layers) {
        for (std::span<const BandEntry> rest = layer.band(band); !rest.empty();) {
            const std::span<const std::uint32_t> batch = nextBatch(layer, rest, column, room);
            if (batch.empty())
                break;
            if (!std::exchange(loaded, true))
                tile.load();
            if (const bool adds = layer.material.blend == Blend::Additive;
                std::exchange(adding, adds) != adds)
                tile.settle();
            if (layer.levels[layer.footprints[batch[0]].level]->isMask)
                drawBatch<true>(tile, layer, batch);
            else
                drawBatch<false>(tile, layer, batch);
        }
    }
    if (loaded)
        tile.store();
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {
namespace raster {

HWY_EXPORT(drawLayers);

void dispatch(std::span<const PlacedLayer> layers, int tile, int band, Image& canvas) {
    HWY_DYNAMIC_DISPATCH(drawLayers)(layers, tile, band, canvas);
}

} // namespace raster

void drawTile(std::span<const PlacedLayer> layers, int tile, int band, Image& canvas) {
    raster::dispatch(layers, tile, band, canvas);
}

} // namespace driftless
#endif

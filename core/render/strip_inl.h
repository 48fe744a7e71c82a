// Drawing a strip's segments onto a tile. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_STRIP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_STRIP_INL_H
#undef DRIFTLESS_RENDER_STRIP_INL_H
#else
#define DRIFTLESS_RENDER_STRIP_INL_H
#endif

#include "core/render/sampler_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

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

    /// Whether it may admit a pixel of the blocks with these middles.
    HWY_INLINE hn::Mask<decltype(floats)> mayAdmit(const Pair<Floats>& middles) const {
        const Pair<float> reach = blockReachFrom(start_.x, start_.y);
        const float runX = ownsLine_ ? end_.x - start_.x : start_.x - end_.x;
        const float runY = ownsLine_ ? end_.y - start_.y : start_.y - end_.y;
        return (middles.u - splat(start_.x)) * splat(runY) - (middles.v - splat(start_.y)) * splat(runX) <=
               splat(reach.u * std::abs(runY) + reach.v * std::abs(runX));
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
    HWY_INLINE hn::Mask<decltype(floats)> mayAdmit(const Pair<Floats>& middles) const {
        return hn::And(hn::And(edges_[0].mayAdmit(middles), edges_[1].mayAdmit(middles)),
                       edges_[2].mayAdmit(middles));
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

/// The corners' colors, mixed with straight alpha as a gradient is.
HWY_INLINE Colors segmentColor(const Rib& a, const Rib& b, Floats along, Floats v) {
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
    return {mixed(0), mixed(1), mixed(2), mixed(3) * between(a.fade, b.fade, along)};
}

/// Where a block's pixels lie in a segment.
struct SegmentPlace {
    hn::Mask<decltype(floats)> inside;
    Floats along;
    Floats across;
    Floats width;
};

/// The two triangles between two ribs.
class Segment {
public:
    HWY_INLINE Segment(const Rib& a, const Rib& b)
        : first_(corner(a, 0, 0), corner(a, 0, 1), corner(b, 1, 0)),
          second_(corner(b, 1, 0), corner(a, 0, 1), corner(b, 1, 1)), widths_{a.width, b.width} {}

    HWY_INLINE void keepTouched(BlockSet& blocks) const {
        if (!blocks.isSmall())
            blocks.keep([&](const Pair<Floats>& middles)
                            HWY_ATTR { return hn::Or(first_.mayAdmit(middles), second_.mayAdmit(middles)); });
    }

    /// Calls shade(place) and gives true, if one of the pixels is inside.
    template <typename Shade>
    HWY_INLINE bool cover(const Pair<Floats>& pixels, const Shade& shade) const {
        const Floats x = pixels.u;
        const Floats y = pixels.v;
        const auto inFirst = first_.admits(x, y);
        // Where ribs fan out from one point, a segment crosses itself, and its halves overlap outside the
        // strip.
        const auto inside = hn::Xor(inFirst, second_.admits(x, y));
        if (hn::AllFalse(floats, inside))
            return false;
        const Floats along =
            clamped(hn::IfThenElse(inFirst, first_.along(x, y), second_.along(x, y)), splat(1));
        shade(SegmentPlace{inside, along, hn::IfThenElse(inFirst, first_.across(x, y), second_.across(x, y)),
                           hn::Max(between(widths_[0], widths_[1], along), splat(1))});
        return true;
    }

private:
    static Corner corner(const Rib& rib, float along, int side) {
        return {rib.x[side], rib.y[side], along, (rib.width + 1) * (side == 0 ? -0.5F : 0.5F)};
    }

    Triangle first_;
    Triangle second_;
    std::array<float, 2> widths_;
};

template <TexelFormat format>
HWY_FLATTEN void drawSegment(Tile& tile, const PlacedLayer& layer, std::uint32_t index) {
    const Rib a = layer.ribs[index];
    const Rib b = layer.ribs[index + 1];
    const DrawState material = layer.material;
    const TextureLevel& level = *layer.levels[layer.footprints[index].level];
    Sampler<format> sampler(level, a.frame, material.filter);
    if (material.repeats)
        sampler.tile();
    const auto columns = static_cast<float>(level.width);
    const auto rows = static_cast<float>(level.height);

    const Segment segment(a, b);
    BlockSet blocks(tile, layer.footprints[index]);
    segment.keepTouched(blocks);

    struct Found {
        Lookup lookup;
        Floats coverage;
        Floats along;
        Floats v;
        Block* block;
    };
    std::array<Found, batchBlocks> room;
    blocks.inBatches(
        room,
        [&](Spot spot, Found& found) HWY_ATTR {
            return segment.cover(tile.pixelsAt(spot), [&](const SegmentPlace& place) HWY_ATTR {
                const Floats v = clamped(place.across / place.width + splat(0.5F), splat(1));
                Floats u = between(a.u, b.u, place.along);
                if (material.repeats) // whole tiles go, counted from where the sampler's range starts
                    u = u - hn::Floor(u - splat(material.filter == Filter::Linear ? 0.5F / columns : 0));
                sampler.find((u * splat(columns) - splat(0.5F)) * splat(subtexels),
                             (v * splat(rows) - splat(0.5F)) * splat(subtexels), found.lookup);
                found.coverage = hn::IfThenElseZero(place.inside,
                                                    edgeCoverage(place.across, place.width, material.filter));
                found.along = place.along;
                found.v = v;
                found.block = &tile.blockAt(spot);
            });
        },
        [&](std::span<const Found> batch) HWY_ATTR {
            for (const Found& found : batch) {
                const Colors color = segmentColor(a, b, found.along, found.v);
                const Floats alpha = color.a * splat(1 / fullTexel);
                found.block->blend(material.blend,
                                   tinted(scaled(sampler.at(found.lookup), found.coverage),
                                          {color.r * alpha, color.g * alpha, color.b * alpha, alpha}));
            }
        });
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

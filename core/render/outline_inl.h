// Leaving out the parts of a sprite that are transparent. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_OUTLINE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_OUTLINE_INL_H
#undef DRIFTLESS_RENDER_OUTLINE_INL_H
#else
#define DRIFTLESS_RENDER_OUTLINE_INL_H
#endif

#include "core/render/block_set_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// The distances of places on the canvas from a sprite's center lines, toward its right and its bottom.
HWY_INLINE Pair<Floats> placeIn(const PlacedSprite& sprite, const Pair<Floats>& pixels) {
    const Floats dx = pixels.u - splat(sprite.x);
    const Floats dy = pixels.v - splat(sprite.y);
    return {dx * splat(sprite.rightPerX) + dy * splat(sprite.rightPerY),
            dx * splat(sprite.downPerX) + dy * splat(sprite.downPerY)};
}

/// A cell of a level, drawn about a sprite's center at this size in pixels.
struct DrawnCell {
    const TextureLevel* level;
    std::uint32_t frame;
    float width;
    float height;

    /// Whether it is transparent in the pixels that its edge runs through, so that their coverage is moot.
    bool hidesItsEdge() const {
        return (1 - level->extent[0]) * width > 1.1F && (1 - level->extent[1]) * height > 1.1F;
    }
};

/// Tells whether a cell shows within `spread` pixels of a place in the sprite.
class ClearanceProbe {
public:
    ClearanceProbe() = default;
    HWY_INLINE ClearanceProbe(const DrawnCell& cell, const Pair<float>& spread)
        : steps_(cell.level->clearance.data() + cell.frame * cell.level->cellTexels()),
          stride_(cell.level->stride()), last_{static_cast<float>(cell.level->width - 1),
                                               static_cast<float>(cell.level->height - 1)},
          perPixel_{(last_.u + 1) / cell.width, (last_.v + 1) / cell.height},
          // The nearest texel is up to half a one away, and the filter reaches one further.
          needed_(std::max(spread.u * perPixel_.u, spread.v * perPixel_.v) + 1.55F) {}

    HWY_INLINE hn::Mask<decltype(floats)> mayShow(const Pair<Floats>& place) const {
        const auto nearest = [](Floats pixels, float perPixel, float last) HWY_ATTR {
            return roundedBits(clamped(pixels * splat(perPixel) + splat(last / 2), splat(last))) &
                   hn::Set(ints, 0x7fffff);
        };
        const Ints offset = nearest(place.v, perPixel_.v, last_.v) * hn::Set(ints, stride_) +
                            nearest(place.u, perPixel_.u, last_.u);
        const Words steps = hn::GatherOffset(words, reinterpret_cast<const std::uint32_t*>(steps_), offset);
        return floatsOf(steps & hn::Set(words, 255)) < splat(needed_);
    }

private:
    const std::uint8_t* steps_;
    int stride_;
    Pair<float> last_;
    Pair<float> perPixel_;
    float needed_;
};

/// Two frames, and their halos.
constexpr std::size_t mostDrawnCells = 4;

/// Narrows a sprite's blocks to its rectangle, and to where one of `cells` shows. Without any it may show
/// anywhere.
HWY_INLINE void keepShown(BlockSet& blocks, const PlacedSprite& sprite, std::span<const DrawnCell> cells) {
    if (blocks.isSmall())
        return;
    const Pair<float> reach = blockReachFrom(sprite.x, sprite.y);
    const Pair<float> spread{reach.u * std::abs(sprite.rightPerX) + reach.v * std::abs(sprite.rightPerY),
                             reach.u * std::abs(sprite.downPerX) + reach.v * std::abs(sprite.downPerY)};
    const Pair<float> half{sprite.width / 2 + 0.5F, sprite.height / 2 + 0.5F};
    Pair<float> radius = cells.empty() ? Pair<float>{2 * half.u, 2 * half.v} : Pair<float>{0, 0};
    bool hasClearance = !cells.empty();
    for (const DrawnCell& cell : cells) {
        radius = {std::max(radius.u, (cell.width / 2 + 0.5F) * cell.level->reach + 0.5F),
                  std::max(radius.v, (cell.height / 2 + 0.5F) * cell.level->reach + 0.5F)};
        hasClearance = hasClearance && !cell.level->clearance.empty();
    }
    blocks.keep([&](const Pair<Floats>& middles) HWY_ATTR {
        const Pair<Floats> place = placeIn(sprite, middles);
        const Floats right = hn::Max(hn::Abs(place.u) - splat(spread.u), hn::Zero(floats));
        const Floats down = hn::Max(hn::Abs(place.v) - splat(spread.v), hn::Zero(floats));
        const Floats x = right * splat(1 / radius.u);
        const Floats y = down * splat(1 / radius.v);
        return hn::And(x * x + y * y < splat(1.001F), hn::And(right <= splat(half.u), down <= splat(half.v)));
    });
    if (!hasClearance || blocks.isSmall())
        return;
    std::array<ClearanceProbe, mostDrawnCells> probes;
    for (std::size_t index = 0; index < cells.size(); ++index)
        probes[index] = {cells[index], spread};
    blocks.keep([&](const Pair<Floats>& middles) HWY_ATTR {
        const Pair<Floats> place = placeIn(sprite, middles);
        auto shows = probes[0].mayShow(place);
        for (std::size_t index = 1; index < cells.size(); ++index)
            shows = hn::Or(shows, probes[index].mayShow(place));
        return shows;
    });
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The blocks of a tile on which a sprite or a segment may show. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_BLOCK_SET_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_BLOCK_SET_INL_H
#undef DRIFTLESS_RENDER_BLOCK_SET_INL_H
#else
#define DRIFTLESS_RENDER_BLOCK_SET_INL_H
#endif

#include "core/render/tile_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// How far a block's pixels are from its middle, in x and in y. It allows for the rounding of their distances
/// from this point.
HWY_INLINE Pair<float> blockReachFrom(float x, float y) {
    const float rounding = 0.1F + 1e-6F * (std::abs(x) + std::abs(y));
    return {(blockWidth - 1) / 2.0F + rounding, (blockHeight - 1) / 2.0F + rounding};
}

/// So many blocks go through one step of drawing before the next. More would outgrow the first cache.
constexpr std::size_t batchBlocks = HWY_MIN(32, 256 / blockPixels);

/// Starts as all that a footprint touches, and is narrowed by tests that take a block in each lane. A test
/// may keep too much, but drops only blocks that drawing would not change.
class BlockSet {
public:
    HWY_INLINE BlockSet(const Tile& tile, const PixelBox& footprint) : tile_(tile) {
        const PixelBox box = tile.blocksUnder(footprint);
        const int columns = box.right - box.left + 1;
        std::size_t count = 0;
        for (int row = box.top; row <= box.bottom; ++row, count += columns)
            for (int column = 0; column < columns; column += blockPixels)
                hn::StoreU(hn::Iota(ints, 0) + hn::Set(ints, row * 256 + box.left + column), ints,
                           spots_ + count + column);
        count_ = count;
    }

    /// Whether a test would cost about as much as it could save.
    bool isSmall() const { return count_ * blockPixels <= 96; }

    /// `mayShow(middles)` gives a mask. It is also asked about places outside the footprint.
    template <typename Test>
    HWY_INLINE void keep(const Test& mayShow) {
        const std::size_t count = count_;
        const Ints dropped = hn::Set(ints, -1);
        hn::StoreU(dropped, ints, spots_ + count);
        count_ = 0;
        for (std::size_t index = 0; index < count; index += blockPixels) {
            Ints spots = hn::Load(ints, spots_ + index);
            spots = hn::IfThenElse(hn::RebindMask(ints, mayShow(tile_.middlesOf(spots))), spots, dropped);
            hn::Store(spots, ints, spots_ + index);
            count_ += hn::CountTrue(ints, spots > dropped);
        }
        if (count_ == count || count_ == 0)
            return;
        // Highway's CompressStore copies a table of a kilobyte for each call on AVX2.
        std::size_t kept = 0;
        for (const Spot spot : std::span(spots_, count)) {
            spots_[kept] = spot;
            kept += static_cast<std::size_t>(spot >= 0);
        }
    }

    /// Calls prepare(spot, item) for as many blocks as there is room, then finish(items) with those that it
    /// gave true for, and so on. The processor overlaps the rounds of short loops far better than those of
    /// one long one.
    template <typename Item, std::size_t most, typename Prepare, typename Finish>
    HWY_INLINE void inBatches(std::array<Item, most>& room, const Prepare& prepare,
                              const Finish& finish) const {
        for (std::size_t first = 0; first < count_; first += most) {
            Item* end = room.data();
            for (const Spot spot : std::span(spots_ + first, std::min(most, count_ - first)))
                if (prepare(spot, *end))
                    ++end;
            finish(std::span<const Item>(room.data(), end));
        }
    }

private:
    const Tile& tile_;
    std::size_t count_;
    HWY_ALIGN Spot spots_[tileWidth * tileHeight / blockPixels + blockPixels];
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

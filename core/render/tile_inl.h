// A tile of the canvas in floats, and blending onto it. Included once for each instruction set.
#if defined(DRIFTLESS_RENDER_TILE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_TILE_INL_H
#undef DRIFTLESS_RENDER_TILE_INL_H
#else
#define DRIFTLESS_RENDER_TILE_INL_H
#endif

#include "core/render/placement.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A vector is a block of pixels, 4 wide and up to 4 high, which wastes fewer lanes on a small sprite than a
// row would. No multiply-add is fused, since not every instruction set can.
#if HWY_TARGET == HWY_SCALAR
constexpr int blockPixels = 1;
#elif HWY_HAVE_SCALABLE
#error "The rasterizer needs vectors of a known size"
#else
constexpr int blockPixels = HWY_MIN(16, HWY_LANES(float));
#endif
constexpr int blockWidth = HWY_MIN(4, blockPixels);
constexpr int blockHeight = blockPixels / blockWidth;

constexpr hn::CappedTag<float, blockPixels> floats;
constexpr hn::CappedTag<std::int32_t, blockPixels> ints;
constexpr hn::CappedTag<std::uint32_t, blockPixels> words;
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Floats splat(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Floats clamped(Floats value, Floats high) {
    return hn::Min(hn::Max(value, hn::Zero(floats)), high);
}

HWY_INLINE Floats floatsOf(Words value) {
    return hn::ConvertTo(floats, hn::BitCast(ints, value));
}

/// Adding 2^23 rounds, and leaves the whole number in the lowest 23 bits.
HWY_INLINE Ints roundedBits(Floats value) {
    return hn::BitCast(ints, value + splat(0x1p23F));
}

/// Premultiplied, from 0 to 1.
struct Colors {
    Floats r;
    Floats g;
    Floats b;
    Floats a;
};

/// Each channel from 0 to 255.
HWY_INLINE Colors bytesOf(Words pixels) {
    const Words byte = hn::Set(words, 255);
    return {floatsOf(pixels & byte), floatsOf(hn::ShiftRight<8>(pixels) & byte),
            floatsOf(hn::ShiftRight<16>(pixels) & byte), floatsOf(hn::ShiftRight<24>(pixels))};
}

/// Rounds to a multiple of 2^-20. Sums of those are exact up to 16, so their order does not matter, and
/// anything over 1 is cut to 1 in the end.
HWY_INLINE Floats summable(Floats value) {
    return value + splat(8) - splat(8);
}

struct Block {
    HWY_ALIGN float channels[4][blockPixels];

    HWY_INLINE Floats get(int channel) const { return hn::Load(floats, channels[channel]); }
    HWY_INLINE void set(int channel, Floats value) { hn::Store(value, floats, channels[channel]); }

    HWY_INLINE void add(Floats red, Floats green, Floats blue) {
        set(0, get(0) + red);
        set(1, get(1) + green);
        set(2, get(2) + blue);
    }

    /// A transparent `source` changes no bit. Light leaves alpha alone; see `Tile::store`.
    HWY_INLINE void blend(Blend mode, const Colors& source) {
        const Floats one = splat(1);
        const Floats through = one - source.a;
        if (mode == Blend::Additive) {
            add(summable(source.r), summable(source.g), summable(source.b));
        } else if (mode == Blend::Normal) {
            set(0, get(0) * through + source.r);
            set(1, get(1) * through + source.g);
            set(2, get(2) * through + source.b);
            set(3, get(3) * through + source.a);
        } else if (mode == Blend::Screen) {
            set(0, get(0) * (one - source.r) + source.r);
            set(1, get(1) * (one - source.g) + source.g);
            set(2, get(2) * (one - source.b) + source.b);
        } else {
            set(0, get(0) * (through + source.r));
            set(1, get(1) * (through + source.g));
            set(2, get(2) * (through + source.b));
            const Floats shadow = source.a - (source.r + source.g + source.b) * splat(1.0F / 3);
            set(3, get(3) * (one - shadow) + shadow);
        }
    }

    /// From the normal blend to the additive one. Light is cut to 1 at once, as a graphics card does, or it
    /// would shine through the smoke that is drawn over it.
    HWY_INLINE void slide(const Colors& source, Floats additive) {
        const Floats alpha = source.a * (splat(1) - additive);
        const auto cover = [&](int channel, Floats value) HWY_ATTR {
            const Floats behind = get(channel);
            set(channel, hn::Min(behind * (splat(1) - alpha) + value, hn::Max(behind, splat(1))));
        };
        cover(0, source.r);
        cover(1, source.g);
        cover(2, source.b);
        cover(3, alpha);
    }
};

template <typename Value>
struct Pair {
    Value u;
    Value v;
};

// GCC copies a whole struct of vectors in halves, and the processor then stalls on reading it back.
template <typename Value>
HWY_INLINE void assign(Pair<Value>& to, const Pair<Value>& from) {
    to.u = from.u;
    to.v = from.v;
}
HWY_INLINE void assign(Colors& to, const Colors& from) {
    to.r = from.r;
    to.g = from.g;
    to.b = from.b;
    to.a = from.a;
}

/// Names a block of a tile: 256 times its row, plus its column.
using Spot = std::int32_t;

class Tile {
public:
    /// Holds nothing until `load`.
    Tile(Image& canvas, int tile, int band)
        : canvas_(canvas), left_(tile * tileWidth), top_(band * tileHeight),
          width_(std::min(tileWidth, canvas.width - left_)),
          height_(std::min(tileHeight, canvas.height - top_)) {}

    HWY_FLATTEN void load() {
        const Ints lane = hn::Iota(ints, 0);
        for (int x = 0; x < width_; x += blockWidth)
            xs_[x / blockWidth] = hn::ConvertTo(floats, (lane & hn::Set(ints, 3)) + hn::Set(ints, left_ + x));
        for (int y = 0; y < height_; y += blockHeight)
            ys_[y / blockHeight] = hn::ConvertTo(floats, hn::ShiftRight<2>(lane) + hn::Set(ints, top_ + y));
        // The rows are too far apart for the processor to foresee.
        for (int y = 0; y < height_; ++y)
            for (int x = 0; x < width_; x += 16)
                hwy::Prefetch(&canvas_.at(left_ + x, top_ + y));
        forEachBlock([](Block& block, const auto& forEachRow) HWY_ATTR {
            Words pixels = hn::Zero(words);
            forEachRow([&](const Rgba8* row, int firstLane, std::size_t bytes) HWY_ATTR {
                HWY_ALIGN Rgba8 four[4] = {};
                std::memcpy(four, row, bytes);
                pixels = hn::IfThenElse(hn::FirstN(words, firstLane), pixels, hn::LoadDup128(words, four));
            });
            const Colors bytes = bytesOf(pixels);
            const Floats share = splat(1.0F / 255);
            block.set(0, bytes.r * share);
            block.set(1, bytes.g * share);
            block.set(2, bytes.b * share);
            block.set(3, bytes.a * share);
        });
    }

    /// Alpha is raised to the brightest channel, the least that can carry light that was added.
    HWY_FLATTEN void store() {
        forEachBlock([](const Block& block, const auto& forEachRow) HWY_ATTR {
            const auto byte = [](Floats value) HWY_ATTR {
                return hn::BitCast(words, roundedBits(clamped(value, splat(1)) * splat(255)));
            };
            const Floats alpha =
                hn::Max(hn::Max(block.get(0), block.get(1)), hn::Max(block.get(2), block.get(3)));
            HWY_ALIGN Rgba8 pixels[blockPixels];
            // The shifts push out the bits of 2^23.
            hn::Store((byte(block.get(0)) & hn::Set(words, 255)) | hn::ShiftLeft<8>(byte(block.get(1))) |
                          hn::ShiftLeft<16>(byte(block.get(2))) | hn::ShiftLeft<24>(byte(alpha)),
                      words, pixels);
            forEachRow(
                [&](Rgba8* row, int lane, std::size_t bytes) { std::memcpy(row, pixels + lane, bytes); });
        });
    }

    /// Makes colors fit for exact sums, and cuts earlier sums to 1. For the start and the end of added light.
    HWY_FLATTEN void settle() {
        forEachBlock([](Block& block, const auto& /*forEachRow*/) HWY_ATTR {
            for (int channel = 0; channel < 3; ++channel)
                block.set(channel, summable(hn::Min(block.get(channel), splat(1))));
        });
    }

    HWY_INLINE Block& blockAt(Spot spot) { return blocks_[rowOf(spot)][columnOf(spot)]; }
    /// The x and y of a block's pixels.
    HWY_INLINE Pair<Floats> pixelsAt(Spot spot) const { return {xs_[columnOf(spot)], ys_[rowOf(spot)]}; }

    /// The x and y of the middle of a block in each lane.
    HWY_INLINE Pair<Floats> middlesOf(Ints spots) const {
        const auto middle = [](Ints index, float side, int start) HWY_ATTR {
            return hn::ConvertTo(floats, index) * splat(side) +
                   splat(static_cast<float>(start) + (side - 1) / 2);
        };
        return {middle(spots & hn::Set(ints, 255), blockWidth, left_),
                middle(hn::ShiftRight<8>(spots), blockHeight, top_)};
    }

    /// The columns and rows of the blocks that a footprint touches.
    HWY_INLINE PixelBox blocksUnder(const PixelBox& footprint) const {
        const auto blockOf = [](int pixel, unsigned side) { return static_cast<int>(pixel / side); };
        return {blockOf(std::max(footprint.left - left_, 0), blockWidth),
                blockOf(std::max(footprint.top - top_, 0), blockHeight),
                blockOf(std::min(footprint.right - left_, width_ - 1), blockWidth),
                blockOf(std::min(footprint.bottom - top_, height_ - 1), blockHeight)};
    }

    /// Calls shade(block, u, v) for each block that the footprint touches. `u` and `v` rise evenly over the
    /// canvas: `start(x, y)` gives them for the pixels of the first block, and they step from there.
    template <typename Value, typename Start, typename Shade>
    HWY_INLINE void sweep(const PixelBox& footprint, const Start& start, const Pair<Value>& perColumn,
                          const Pair<Value>& perRow, const Shade& shade) {
        const PixelBox box = blocksUnder(footprint);
        const Ints lane = hn::Iota(ints, 0);
        Pair<Value> rowStart =
            start(hn::And(lane, hn::Set(ints, 3)) + hn::Set(ints, left_ + box.left * blockWidth),
                  hn::ShiftRight<2>(lane) + hn::Set(ints, top_ + box.top * blockHeight));
        for (int row = box.top; row <= box.bottom; ++row) {
            Pair<Value> at = rowStart;
            for (int column = box.left; column <= box.right; ++column) {
                shade(blocks_[row][column], at.u, at.v);
                at = {at.u + perColumn.u, at.v + perColumn.v};
            }
            rowStart = {rowStart.u + perRow.u, rowStart.v + perRow.v};
        }
    }

private:
    static std::size_t rowOf(Spot spot) { return static_cast<std::uint32_t>(spot) >> 8; }
    static std::size_t columnOf(Spot spot) { return static_cast<std::uint32_t>(spot) & 255; }

    /// Calls visit(block, forEachRow). That takes a function, and calls it with (pixels on the canvas, first
    /// lane, bytes) for the block's rows that are on the canvas.
    template <typename Visit>
    HWY_INLINE void forEachBlock(const Visit& visit) {
        // Copies, since for all the compiler knows a store to the canvas changes the members.
        const std::ptrdiff_t stride = canvas_.width;
        const int width = width_;
        const int height = height_;
        Rgba8* const corner = &canvas_.at(left_, top_);
        for (int y = 0; y < height; y += blockHeight) {
            const int rows = std::min(blockHeight, height - y);
            Block* block = blocks_[y / blockHeight];
            const auto visitPart = [&](int x, int partRows, int columns) HWY_ATTR {
                visit(*block++, [&](const auto& copy) HWY_ATTR {
                    for (int row = 0; row < partRows; ++row)
                        copy(corner + (y + row) * stride + x, row * blockWidth, columns * sizeof(Rgba8));
                });
            };
            int x = 0;
            for (; rows == blockHeight && x + blockWidth <= width; x += blockWidth)
                visitPart(x, blockHeight, blockWidth);
            for (; x < width; x += blockWidth)
                visitPart(x, rows, std::min(blockWidth, width - x));
        }
    }

    /// The spare block keeps the rows from sharing cache sets.
    Block blocks_[tileHeight / blockHeight][tileWidth / blockWidth + 1];
    Floats xs_[tileWidth / blockWidth];
    Floats ys_[tileHeight / blockHeight];
    Image& canvas_;
    int left_;
    int top_;
    int width_;
    int height_;
};

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "core/render/mesh/reductions.h"

#include <array>
#include <bit>
#include <cmath>

namespace driftless {
namespace {

/// A grid of cells within an image.
struct Patch {
    int left;
    int top;
    int width;
    int height;
};

/// The source texels from `first` to `last` fall into one texel. Those between the two count fully.
struct Overlap {
    int first;
    int last;
    float firstWeight;
    float lastWeight;
    float perWeight;

    float weightOf(int texel) const { return texel == first ? firstWeight : texel == last ? lastWeight : 1; }
};

/// For each of `to` texels along an axis. None reaches across a cell's border.
std::vector<Overlap> overlapsOf(int from, int to, int cells) {
    std::vector<Overlap> overlaps;
    const int parts = to / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const int start = cell * from / cells;
        const int count = std::max(1, (cell + 1) * from / cells - start);
        const auto texels = [&](int length) {
            return static_cast<float>(length) / static_cast<float>(parts);
        };
        for (int begin = 0; begin < count * parts; begin += count) {
            const int end = begin + count;
            const int first = begin / parts;
            const int last = (end - 1) / parts;
            overlaps.push_back({start + first, start + last,
                                texels(std::min(end, (first + 1) * parts) - begin),
                                texels(end - last * parts), 1 / texels(count)});
        }
    }
    return overlaps;
}

Rgba8 meanOver(const Rgba8* source, std::size_t stride, const Overlap& across, const Overlap& down) {
    std::array<float, 4> sums{};
    for (int y = down.first; y <= down.last; ++y) {
        for (int x = across.first; x <= across.last; ++x) {
            const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(source[y * stride + x]);
            const float weight = across.weightOf(x) * down.weightOf(y);
            for (std::size_t channel = 0; channel < 4; ++channel)
                sums[channel] += weight * static_cast<float>(bytes[channel]);
        }
    }
    // Adding 2^23 rounds a half to even, so that a chain of reductions grows no brighter.
    Rgba8 mean = 0;
    for (std::size_t channel = 0; channel < 4; ++channel)
        mean |= (std::bit_cast<Rgba8>(sums[channel] * (across.perWeight * down.perWeight) + 0x1p23F) & 255)
                << 8 * channel;
    return mean;
}

void resample(const Image& source, Patch from, Image& target, Patch to, CellGrid grid) {
    const std::vector<Overlap> columns = overlapsOf(from.width, to.width, grid.columns);
    const std::vector<Overlap> rows = overlapsOf(from.height, to.height, grid.rows);
    const auto stride = static_cast<std::size_t>(source.width);
    const Rgba8* corner = source.pixels.data() + from.top * stride + from.left;
    for (int y = 0; y < to.height; ++y)
        for (int x = 0; x < to.width; ++x)
            target.at(to.left + x, to.top + y) = meanOver(corner, stride, columns[x], rows[y]);
}

} // namespace

Reductions::Reductions(const Image& image, CellGrid cells, bool reduced)
    : grid(cells), width(std::max(1, image.width / cells.columns)),
      height(std::max(1, image.height / cells.rows)), isReduced(reduced) {}

bool Reductions::halvesBothFirst() const {
    return std::min(width, height) >= 16 && grid.columns * width * grid.rows * height > 256 * 256;
}

int Reductions::totalHeight() const {
    return grid.rows * (isReduced && !halvesBothFirst() ? 2 * height - 1 : height);
}

std::array<int, 2> Reductions::cellFor(Vec2 pixels) const {
    const auto halvings = [](int side, double shown) {
        return std::ilogb(std::clamp(side / shown * 1.275, 1.0, 16384.0));
    };
    const int across = halvings(width, pixels.x);
    const int down = halvings(height, pixels.y);
    const int least = halvesBothFirst() && across + down > 0 ? 1 : 0;
    return {std::max(width >> std::max(across, least), 1), std::max(height >> std::max(down, least), 1)};
}

bool Reductions::shrink() {
    const int longer = std::max(width, height);
    width = std::max(1, width * 3 / 4);
    height = std::max(1, height * 3 / 4);
    return longer > 1;
}

void Reductions::draw(const Image& image, Image& page, int left, int top) const {
    const int skipped = halvesBothFirst() ? 1 : 0;
    const auto patchOf = [&](int across, int down) {
        return Patch{left + grid.columns * 2 * (width - across),
                     top + grid.rows * 2 * std::max((height >> skipped) - down, 0), grid.columns * across,
                     grid.rows * down};
    };
    Patch wider = patchOf(width, height);
    resample(image, {0, 0, image.width, image.height}, page, wider, grid);
    for (int across = width >> skipped; isReduced && across > 0; across /= 2) {
        Patch last = wider;
        for (int down = height >> skipped; down > 0; down /= 2) {
            const Patch next = patchOf(across, down);
            if (across < width || down < height)
                resample(page, last, page, next, grid);
            last = next;
        }
        wider = patchOf(across, height >> skipped);
    }
}

} // namespace driftless

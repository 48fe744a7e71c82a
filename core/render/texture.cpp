#include "core/render/texture.h"

#include "core/render/compositing.h"
#include "core/render/material_images.h"
#include "core/render/mesh/reductions.h"

#include <cmath>
#include <numbers>

namespace driftless {
namespace {

/// A run of a source image's columns or rows.
struct TexelRun {
    int first;
    int count;
};

TexelRun cellRun(int cell, int cells, int size) {
    const auto border = [&](int index) { return static_cast<int>(std::int64_t{index} * size / cells); };
    return {border(cell), std::max(1, border(cell + 1) - border(cell))};
}

/// Calls visit(source index, weight) for what falls into part `part` of a run cut into `parts`.
template <typename Visit>
void forEachOverlap(TexelRun run, int part, int parts, const Visit& visit) {
    const int from = part * run.count;
    const int to = from + run.count;
    for (int index = from / parts; index * parts < to; ++index) {
        const int overlap = std::min(to, (index + 1) * parts) - std::max(from, index * parts);
        visit(run.first + index, static_cast<std::uint64_t>(overlap));
    }
}

template <typename Sum>
void accumulate(std::array<Sum, 4>& sums, Rgba8 texel, std::type_identity_t<Sum> weight) {
    for (int channel = 0; channel < 4; ++channel)
        sums[channel] += (texel >> 8 * channel & 255) * weight;
}

template <typename Sum>
Rgba8 meanColor(const std::array<Sum, 4>& sums, Sum weights) {
    Rgba8 color = 0;
    for (int channel = 0; channel < 4; ++channel)
        color |= static_cast<Rgba8>((sums[channel] + weights / 2) / weights) << 8 * channel;
    return color;
}

/// The mean of the source over each texel's area, for one row of a cell.
void reduceRow(const Image& source, TexelRun across, TexelRun down, int y, int width, int height,
               Rgba8* row) {
    const std::uint64_t area = static_cast<std::uint64_t>(across.count) * down.count;
    for (int x = 0; x < width; ++x) {
        std::array<std::uint64_t, 4> sums{};
        forEachOverlap(down, y, height, [&](int sourceY, std::uint64_t tall) {
            forEachOverlap(across, x, width, [&](int sourceX, std::uint64_t wide) {
                accumulate(sums, source.at(sourceX, sourceY), wide * tall);
            });
        });
        row[x] = meanColor(sums, area);
    }
}

std::uint32_t stampEntry(const TextureLevel& level, int cell, int x, int y) {
    std::array<std::uint32_t, 4> sums{};
    std::array<double, 4> grays{};
    for (int corner = 0; corner < 4; ++corner) {
        const int column = x / stampDetail + corner % 2 - 1;
        const int row = y / stampDetail + corner / 2 - 1;
        if (column < 0 || column >= level.width || row < 0 || row >= level.height)
            continue;
        const int weight = (stampDetail - std::abs(x - (column + 1) * stampDetail)) *
                           (stampDetail - std::abs(y - (row + 1) * stampDetail));
        const Rgba8 texel = level.texels[(cell * (level.height + 1) + row) * level.stride() + column];
        accumulate(sums, texel, weight);
        grays[corner] = texel & 255;
    }
    const Rgba8 color = meanColor<std::uint32_t>(sums, stampDetail * stampDetail);
    if (level.format == TexelFormat::Color)
        return color;
    const Vec2 within = Vec2{1.0 * (x % stampDetail), 1.0 * (y % stampDetail)} / stampDetail;
    const double slope = length({mix(grays[1] - grays[0], grays[3] - grays[2], within.y),
                                 mix(grays[2] - grays[0], grays[3] - grays[1], within.x)});
    return (color & 0xffff00ff) | static_cast<Rgba8>(std::min(slope + 0.5, 255.0)) << 8;
}

/// Beyond these sizes a stamp falls out of the cache, and below them a speck needs exact edges to hold still.
void addStamp(TextureLevel& level, int cells) {
    const auto [shorter, longer] = std::minmax(level.width, level.height);
    if (shorter < 4 || longer > 16 || cells > 64)
        return;
    for (int cell = 0; cell < cells; ++cell)
        for (int y = 0; y < level.stampHeight(); ++y)
            for (int x = 0; x < level.stampWidth(); ++x)
                level.stamp.push_back(stampEntry(level, cell, x, y));
}

void packNeighbors(TextureLevel& level) {
    std::vector<std::uint32_t>& texels = level.texels;
    const auto below = static_cast<std::size_t>(level.stride());
    for (std::size_t index = 0; index + below + 1 < texels.size(); ++index) {
        if (level.format == TexelFormat::Mask)
            texels[index] = texels[index] >> 24 | texels[index + 1] >> 24 << 8 |
                            texels[index + below] >> 24 << 16 | texels[index + below + 1] >> 24 << 24;
        else if (level.format == TexelFormat::Gray)
            texels[index] = texels[index] >> 16 | texels[index + below] >> 16 << 16;
    }
}

/// Two sweeps over each cell, from opposite corners, carry the distances along.
void addClearance(TextureLevel& level, int cells) {
    // The last one is read as part of a word.
    level.clearance.assign(level.texels.size() + 3, 255);
    const auto sweep = [&](std::size_t cellStart, int step) {
        const auto indexOf = [&](int x, int y) {
            return cellStart +
                   static_cast<std::size_t>(step > 0 ? y : level.height - 1 - y) * level.stride() +
                   (step > 0 ? x : level.width - 1 - x);
        };
        const auto at = [&](int x, int y) {
            return x < 0 || y < 0 || x == level.width ? 255 : level.clearance[indexOf(x, y)];
        };
        for (int y = 0; y < level.height; ++y) {
            for (int x = 0; x < level.width; ++x) {
                const int around = std::min({at(x - 1, y), at(x - 1, y - 1), at(x, y - 1), at(x + 1, y - 1)});
                level.clearance[indexOf(x, y)] = static_cast<std::uint8_t>(
                    level.texels[indexOf(x, y)] != 0 ? 0 : std::min(at(x, y), around + 1));
            }
        }
    };
    for (int cell = 0; cell < cells; ++cell)
        for (const int step : {1, -1})
            sweep(cell * level.cellTexels(), step);
}

/// Counts a texel's width around each texel's center, which is as far as the filter spreads it.
void findClearParts(TextureLevel& level, int cells) {
    const auto offset = [](int index, int size) { return (std::abs(2.0 * index + 1 - size) + 2) / size; };
    double squared = 0;
    Vec2 extent;
    double shown = 0;
    for (int y = 0; y < cells * level.height; ++y) {
        for (int x = 0; x < level.width; ++x) {
            if (level.texels[static_cast<std::size_t>(y + y / level.height) * level.stride() + x] == 0)
                continue;
            const Vec2 place{offset(x, level.width), offset(y % level.height, level.height)};
            squared = std::max(squared, lengthSquared(place));
            extent = {std::max(extent.x, place.x), std::max(extent.y, place.y)};
            ++shown;
        }
    }
    level.reach = static_cast<float>(std::sqrt(squared));
    level.extent = {static_cast<float>(extent.x), static_cast<float>(extent.y)};
    const double withinReach =
        std::min(std::numbers::pi / 4 * squared, 1.0) * cells * level.width * level.height;
    if (shown < 0.8 * withinReach)
        addClearance(level, cells);
}

TexelFormat formatFor(const Image& image) {
    TexelFormat format = TexelFormat::Mask;
    for (const Rgba8 texel : image.pixels) {
        if ((texel & 0xffffff) != (texel & 255) * 0x010101)
            return TexelFormat::Color;
        if ((texel & 255) != texel >> 24)
            format = TexelFormat::Gray;
    }
    return format;
}

int sideOfStep(int step) {
    return step % 2 == 0 ? 1 << step / 2 : (3 << step / 2) / 2;
}

/// A level that is nearly as large as the source would only blur it.
int levelSide(int step, int sourceSide) {
    const int side = sideOfStep(step);
    return side * 3 > sourceSide * 2 ? sourceSide : side;
}

} // namespace

Texture::Texture(Image straightAlpha, bool skipsClearParts)
    : image_(straightAlpha.pixels.empty() ? Image(1, 1) : premultiplied(std::move(straightAlpha))),
      format_(formatFor(image_)), skipsClearParts_(skipsClearParts) {}

std::shared_ptr<const TextureLevel> Texture::level(int columns, int rows, LevelCode code) const {
    const int width = levelSide(code / levelsPerAxis, std::max(1, image_.width / columns));
    const int height = levelSide(code % levelsPerAxis, std::max(1, image_.height / rows));
    return levelOfSize(columns, rows, width, height);
}

std::shared_ptr<const TextureLevel> Texture::atlasLevel(CellGrid grid, LevelCode code,
                                                        std::array<float, 2> tiling) const {
    const auto [width, height] = Reductions(image_, grid, true)
                                     .cellFor({sideOfStep(code / levelsPerAxis) / double{tiling[0]},
                                               sideOfStep(code % levelsPerAxis) / double{tiling[1]}});
    return levelOfSize(grid.columns, grid.rows, width, height);
}

std::shared_ptr<const TextureLevel> Texture::levelOfSize(int columns, int rows, int width, int height) const {
    const std::array key{columns, rows, width, height};

    const std::lock_guard lock(mutex_);
    if (const auto found = levels_.find(key); found != levels_.end())
        return found->second;
    auto made = std::make_shared<const TextureLevel>(makeLevel(columns, rows, width, height));
    book(*made);
    return levels_[key] = std::move(made);
}

std::shared_ptr<const TextureLevel> Texture::halo(CellGrid grid, const HaloShape& shape) const {
    const std::lock_guard lock(mutex_);
    for (const Halo& halo : halos_)
        if (halo.grid == grid && halo.shape == shape)
            return halo.level;
    auto made =
        Texture(haloImage(image_, grid, shape), skipsClearParts_).level(grid.columns, grid.rows, fullLevel);
    book(*made);
    halos_.push_back({grid, shape, made});
    return made;
}

void Texture::book(const TextureLevel& level) const {
    // All levels of one grid come to under 12 times the image, and its stamps. Trying out grids and halos
    // must not pile up more.
    if (keptTexels_ > 16 * image_.pixels.size() + (1 << 24)) {
        levels_.clear();
        halos_.clear();
        keptTexels_ = 0;
    }
    keptTexels_ += level.texels.size() + level.stamp.size();
}

/// Reading all of a huge image for each small level would stall the first frames.
const Image& Texture::sourceFor(int columns, int rows, int width, int height) const {
    const auto canHalve = [](int side, int cells, int needed) {
        return side / cells >= 4 * needed && (cells == 1 || side % (2 * cells) == 0);
    };
    const Image* source = &image_;
    for (std::size_t step = 0;
         std::ssize(source->pixels) > 512 * 512 && canHalve(source->width, columns, width) &&
         canHalve(source->height, rows, height);
         ++step) {
        if (step == halves_.size()) {
            Image& half = halves_.emplace_back(source->width / 2, source->height / 2);
            for (int y = 0; y < half.height; ++y)
                reduceRow(*source, {0, source->width}, {0, source->height}, y, half.width, half.height,
                          &half.at(0, y));
        }
        source = &halves_[step];
    }
    return *source;
}

TextureLevel Texture::makeLevel(int columns, int rows, int width, int height) const {
    const Image& source = sourceFor(columns, rows, width, height);
    TextureLevel level{width, height, format_};
    level.texels.resize(static_cast<std::size_t>(columns) * rows * level.cellTexels() + 1);
    std::uint32_t* row = level.texels.data();
    for (int cell = 0; cell < columns * rows; ++cell) {
        const TexelRun across = cellRun(cell % columns, columns, source.width);
        const TexelRun down = cellRun(cell / columns, rows, source.height);
        for (int y = 0; y < height; ++y, row += level.stride()) {
            reduceRow(source, across, down, y, width, height, row);
            row[width] = row[0];
        }
        row = std::copy_n(row - std::ptrdiff_t{height} * level.stride(), level.stride(), row);
    }
    addStamp(level, columns * rows);
    if (skipsClearParts_)
        findClearParts(level, columns * rows);
    packNeighbors(level);
    return level;
}

} // namespace driftless

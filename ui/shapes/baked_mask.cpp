#include "ui/shapes/baked_mask.h"

#include "core/exchange/export/palette.h"

#include <QImage>

namespace driftless {
namespace {

constexpr Rgba8 solidAlpha = 0xFF000000;

int channelGap(Rgba8 one, Rgba8 other) {
    int gap = 0;
    for (const int shift : {0, 8, 16})
        gap = std::max(
            gap, std::abs(static_cast<int>(one >> shift & 255) - static_cast<int>(other >> shift & 255)));
    return gap;
}

Image shrunkTo(const Image& image, int side) {
    if (std::max(image.width, image.height) <= side)
        return image;
    const QImage whole(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                       QImage::Format_RGBA8888);
    // Premultiplied, so that the color of clear pixels does not seep in.
    const QImage small = whole.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                             .scaled(whole.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_RGBA8888);
    Image result(small.width(), small.height());
    for (int y = 0; y < result.height; ++y)
        std::memcpy(&result.at(0, y), small.constScanLine(y), sizeof(Rgba8) * result.width);
    return result;
}

/// The color of a corner, if most of the border is like it.
Rgba8 paperOf(const Image& image) {
    constexpr int noise = 16;
    std::vector<Rgba8> border;
    for (int x = 0; x < image.width; ++x)
        border.insert(border.end(), {image.at(x, 0), image.at(x, image.height - 1)});
    for (int y = 0; y < image.height; ++y)
        border.insert(border.end(), {image.at(0, y), image.at(image.width - 1, y)});
    for (const Rgba8 corner : {image.pixels.front(), image.pixels.back()}) {
        const auto isLike = [corner](Rgba8 pixel) { return channelGap(pixel, corner) <= noise; };
        if (std::ranges::count_if(border, isLike) * 3 > std::ssize(border) * 2)
            return corner;
    }
    return 0;
}

} // namespace

std::int64_t BakedMask::emittingPixels() const {
    std::int64_t count = 0;
    for (const std::string& row : rows)
        count += std::ssize(row) - std::ranges::count(row, '.');
    return count;
}

std::string paletteEntryOf(Rgba8 color) {
    return QString::asprintf("#%02x%02x%02x%02x", color & 255, color >> 8 & 255, color >> 16 & 255,
                             color >> 24)
        .toStdString();
}

BakedMask bakeImage(const Image& straightAlpha, const ImageBaking& baking) {
    const bool isOpaque =
        std::ranges::all_of(straightAlpha.pixels, [](Rgba8 pixel) { return pixel >= solidAlpha; });
    const Rgba8 paper = isOpaque ? paperOf(straightAlpha) : 0;
    Image image = shrunkTo(straightAlpha, static_cast<int>(baking.side));
    for (Rgba8& pixel : image.pixels) {
        const int strength = isOpaque ? channelGap(pixel, paper) : static_cast<int>(pixel >> 24);
        const bool emits = strength >= baking.threshold * 255 && pixel >> 24 != 0;
        pixel = !emits ? 0 : baking.keepsColors ? pixel | solidAlpha : ~Rgba8{0};
    }

    const IndexedImage indexed = quantize(image, {}, paletteLetters.size());
    const bool isWhite = indexed.palette == std::vector{~Rgba8{0}};
    BakedMask mask{std::vector(image.height, std::string(image.width, '.'))};
    for (std::size_t pixel = 0; pixel < indexed.indices.size(); ++pixel)
        if (const std::uint8_t index = indexed.indices[pixel]; index != IndexedImage::clear)
            mask.rows[pixel / image.width][pixel % image.width] = isWhite ? '#' : paletteLetters[index];
    if (!isWhite)
        std::ranges::transform(indexed.palette, std::back_inserter(mask.palette), paletteEntryOf);
    return mask;
}

} // namespace driftless

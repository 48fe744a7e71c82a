#include "core/exchange/export/pixel_art.h"

#include "core/effect/pixel_palette.h"
#include "core/exchange/export/palette.h"
#include "core/exchange/image/image_file.h"
#include "core/math/angle.h"
#include "core/render/compositing.h"

#include <fmt/format.h>

#include <cmath>

namespace driftless {
namespace {

constexpr Rgba8 fullAlpha = 0xFF000000;

/// A spark of a third of a pixel becomes a whole one. Less than that is gone.
double wholePixels(double pixels) {
    return std::copysign(std::abs(pixels) < 1.0 / 3 ? 0 : std::max(1.0, std::round(std::abs(pixels))),
                         pixels);
}

void snapSprites(SpriteColumns& sprites, Vec2 corner, double pixel) {
    for (std::size_t index = 0; index < sprites.count; ++index) {
        const Sprite sprite = sprites[index];
        const Vec2 size{wholePixels(sprite.width / pixel), wholePixels(sprite.height / pixel)};
        const Vec2 turn = directionOfRadians(sprite.rotation);
        const Vec2 toCenter =
            rotated({(0.5 - sprites.pivotX) * size.x, (0.5 - sprites.pivotY) * size.y}, turn);
        const Vec2 half = (std::abs(turn.x) >= std::abs(turn.y) ? size : Vec2{size.y, size.x}) / 2;
        const Vec2 place = (Vec2{sprite.x, sprite.y} - corner) / pixel;
        const Vec2 edge = place + toCenter - half;
        // An edge in the very middle of a pixel is common, and rounding errors must not decide its way.
        const auto wayToWhole = [](double at) { return std::floor(at + 0.501) - at; };
        const Vec2 snapped = corner + (place + Vec2{wayToWhole(edge.x), wayToWhole(edge.y)}) * pixel;
        sprites.x[index] = static_cast<float>(snapped.x);
        sprites.y[index] = static_cast<float>(snapped.y);
        sprites.width[index] = static_cast<float>(size.x * pixel);
        sprites.height[index] = static_cast<float>(size.y * pixel);
    }
    sprites.hasHeight = true;
}

/// Only beside a pixel and not at its corner, which keeps a slanted line one pixel thin.
Image outlined(const Image& shapes, Rgba8 line) {
    const auto isFilled = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < shapes.width && y < shapes.height && shapes.at(x, y) != 0;
    };
    Image picture = shapes;
    for (int y = 0; y < shapes.height; ++y)
        for (int x = 0; x < shapes.width; ++x)
            if (!isFilled(x, y) &&
                (isFilled(x - 1, y) || isFilled(x + 1, y) || isFilled(x, y - 1) || isFilled(x, y + 1)))
                picture.at(x, y) = line;
    return picture;
}

} // namespace

void snapToPixels(Snapshot& snapshot, Vec2 corner, double pixel) {
    for (Layer& layer : snapshot.layers)
        snapSprites(layer.sprites, corner, pixel);
}

Rgba8 leastOpaqueAlpha(const PixelArt& style) {
    return packed({0, 0, 0, style.alphaThreshold}) >> 24;
}

Image asPixelArt(Image picture, const PixelArt& style) {
    std::vector<Rgba8> palette;
    for (const std::string& entry : style.palette)
        palette.push_back(packed(colorFromHex(entry).value_or(Color())) | fullAlpha);
    const Rgba8 least = leastOpaqueAlpha(style);
    for (Rgba8& pixel : picture.pixels) {
        pixel = pixel >> 24 < least ? 0 : unpremultiplied(pixel) | fullAlpha;
        if (pixel != 0 && !palette.empty())
            pixel = palette[nearestColor(palette, pixel)];
    }
    return style.outline ? outlined(picture, packed(*style.outline) | fullAlpha) : picture;
}

std::string opaqueHexOf(Rgba8 color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color & 255, color >> 8 & 255, color >> 16 & 255);
}

Result<std::vector<std::string>> loadPalette(const std::filesystem::path& file) {
    const Result<Image> image = loadImage(file);
    if (!image)
        return tl::unexpected(Problem{{msg("No palette can be read from {0}: {1}"), {file.string()}, {image.error().message}}});
    std::vector<Rgba8> colors;
    for (const Rgba8 pixel : image->pixels) {
        if (pixel >> 24 < 128 || std::ranges::find(colors, pixel | fullAlpha) != colors.end())
            continue;
        if (colors.size() == mostPaletteColors)
            return failure(msg("{0} has more than {1} colors, so it is no palette."),
                           {file.string(), std::to_string(mostPaletteColors)});
        colors.push_back(pixel | fullAlpha);
    }
    if (colors.empty())
        return failure(msg("{0} is transparent, so it has no colors for a palette."), {file.string()});
    std::vector<std::string> entries(colors.size());
    std::ranges::transform(colors, entries.begin(), opaqueHexOf);
    return entries;
}

} // namespace driftless

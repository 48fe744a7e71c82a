#include "core/exchange/export/pixel_art.h"

#include "core/effect/pixel_palette.h"
#include "core/exchange/export/palette.h"
#include "core/exchange/image/image_file.h"
#include "core/math/angle.h"
#include "core/render/compositing.h"
#include "core/render/texture.h"
#include "core/sim/draw/particle_pictures.h"

#include <fmt/format.h>

#include <cmath>

namespace driftless {
namespace {

constexpr Rgba8 fullAlpha = 0xFF000000;

/// A spark of a third of a pixel becomes a whole one. Less than that is gone.
Vec2 wholePixels(Vec2 size) {
    if (std::max(std::abs(size.x), std::abs(size.y)) < 1.0 / 3 || size.x == 0 || size.y == 0)
        return {};
    const auto whole = [](double side) {
        return std::copysign(std::max(1.0, std::round(std::abs(side))), side);
    };
    return {whole(size.x), whole(size.y)};
}

void snapSprites(SpriteColumns& sprites, Vec2 corner, double pixel) {
    for (std::size_t index = 0; index < sprites.count; ++index) {
        const Sprite sprite = sprites[index];
        const Vec2 size = wholePixels(Vec2{sprite.width, sprite.height} / pixel);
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

/// Takes the sprites that are one pixel thin out of the layer. A soft picture would leave them too faint to
/// stay.
Layer takeThinSprites(Layer& layer, double pixel, std::uint32_t solidTexture) {
    Layer thin{layer.emitter, layer.material, layer.shading};
    thin.material.texture = solidTexture;
    SpriteColumns& sprites = layer.sprites;
    describeLike(thin.sprites, sprites);
    for (std::size_t row = 0, count = std::exchange(sprites.count, 0); row < count; ++row) {
        const bool isThin =
            std::min(std::abs(sprites.width[row]), std::abs(sprites.height[row])) < 1.5 * pixel;
        appendRow(isThin ? thin.sprites : sprites, sprites, row);
    }
    return thin;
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

TextureSet withSolidTexture(TextureSet textures) {
    textures.push_back(builtinTexture(BuiltinSprite::Square));
    return textures;
}

void snapToPixels(Snapshot& snapshot, const TextureSet& textures, Vec2 corner, double pixel) {
    std::vector<Layer>& layers = snapshot.layers;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        snapSprites(layer->sprites, corner, pixel);
        if (layer->sprites.count > 0 && textures[layer->material.texture]->format() == TexelFormat::Mask)
            layer = layers.insert(
                layer + 1, takeThinSprites(*layer, pixel, static_cast<std::uint32_t>(textures.size() - 1)));
    }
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
        return tl::unexpected(
            Problem{{msg("No palette can be read from {0}: {1}"), {file.string()}, {image.error().message}}});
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

#include "app/cli/pixel_art_arguments.h"

#include "app/cli/picture_arguments.h"
#include "core/effect/pixel_palette.h"
#include "core/exchange/export/pixel_art.h"

#include <sstream>

namespace driftless {

void PixelArtArguments::declare(Arguments& arguments) {
    const Argument off = arguments.flag("--no-pixel-art", off_, "Ignore the saved pixel-art settings");
    arguments.flag("--pixel-art", on_, "Snap sprites to pixels, with few colors and hard alpha")
        .excludes(off);
    const Argument colors =
        arguments
            .integer("--colors", colors_, 2, 255, "Pixel art in this many colors, chosen from all frames")
            .excludes(off);
    const Argument palette =
        arguments
            .custom(
                "--palette", "COLORS",
                "up to " + std::to_string(mostPaletteColors) + " colors, such as '#1a1c2c,#ef7d57,#ffcd75'",
                [this](const std::string& text) { return parsePalette(text); },
                "Pixel art in these colors: '#rrggbb,#rrggbb,...'")
            .excludes(off)
            .excludes(colors);
    arguments.path("--palette-image", paletteImage_, "Pixel art in the colors of this image")
        .excludes(off)
        .excludes(colors)
        .excludes(palette);
    arguments
        .number("--alpha-threshold", alphaThreshold_, 0.01, 1, "Pixel art that is opaque from this alpha on")
        .excludes(off);
    arguments
        .custom(
            "--outline", "COLOR", "'#rrggbb', black, white or none",
            [this](const std::string& text) { return parseOutline(text); },
            "Pixel art with a line around its shapes: '#rrggbb', black, white or none")
        .excludes(off);
    const Argument snap =
        arguments.flag("--snap", snap_, "Pixel art with sprites on whole pixels").excludes(off);
    arguments.flag("--no-snap", noSnap_, "Pixel art with sprites where they are")
        .excludes(off)
        .excludes(snap);
}

bool PixelArtArguments::parsePalette(const std::string& text) {
    palette_.clear();
    std::istringstream list(text);
    for (std::string entry; std::getline(list >> std::ws, entry, ',');) {
        const std::optional<Color> color = parseColor(entry);
        if (!color)
            return false;
        palette_.push_back(opaqueHexOf(packed(*color)));
    }
    return !palette_.empty() && palette_.size() <= mostPaletteColors;
}

bool PixelArtArguments::parseOutline(const std::string& text) {
    hasOutline_ = true;
    outline_ = parseColor(text);
    return outline_ || text == "none";
}

Result<void> PixelArtArguments::applyTo(ExportSettings& settings) const {
    if (off_)
        settings.pixelArt.reset();
    if (!(on_ || snap_ || noSnap_ || colors_ || !palette_.empty() || !paletteImage_.empty() ||
          alphaThreshold_ || hasOutline_))
        return {};
    PixelArt& style = settings.pixelArt ? *settings.pixelArt : settings.pixelArt.emplace();
    style.snap = (style.snap || snap_) && !noSnap_;
    style.colors = colors_.value_or(style.colors);
    if (colors_ || !palette_.empty())
        style.palette = palette_;
    style.alphaThreshold = alphaThreshold_.value_or(style.alphaThreshold);
    if (hasOutline_)
        style.outline = outline_;
    if (paletteImage_.empty())
        return {};
    return loadPalette(paletteImage_).map([&](std::vector<std::string> palette) {
        style.palette = std::move(palette);
    });
}

} // namespace driftless

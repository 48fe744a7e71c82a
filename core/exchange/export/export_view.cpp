#include "core/exchange/export/export_view.h"

#include "core/exchange/export/frames.h"
#include "core/exchange/export/pixel_art.h"
#include "core/render/framing.h"

#include <cmath>

namespace driftless {
namespace {

/// Around the visible pixels, in pixels from the top left. The picture is premultiplied.
Bounds visiblePixels(const Image& picture, Rgba8 faintest = faintestVisible) {
    Bounds box;
    for (int y = 0; y < picture.height; ++y) {
        int left = 0;
        int right = picture.width;
        while (left < right && picture.at(left, y) >> 24 < faintest)
            ++left;
        while (left < right && picture.at(right - 1, y) >> 24 < faintest)
            --right;
        if (left < right)
            box.include(Bounds{{left * 1.0, y * 1.0}, {right * 1.0, y + 1.0}});
    }
    return box;
}

Bounds worldPartOf(const Bounds& pixels, const Bounds& view, Vec2 pictureSize) {
    const auto toWorld = [&](double x, double y) {
        return Vec2{mix(view.min.x, view.max.x, x / pictureSize.x),
                    mix(view.max.y, view.min.y, y / pictureSize.y)};
    };
    return {toWorld(pixels.min.x, pixels.max.y), toWorld(pixels.max.x, pixels.min.y)};
}

void playAllTakes(const Effect& effect, const ExportPlan& plan, Executor& executor, const Progress& progress,
                  const std::function<void(Snapshot&)>& look) {
    const auto lookOn = [&](Snapshot& snapshot, std::int64_t, bool) {
        look(snapshot);
        return true;
    };
    for (std::size_t take = 0; take < plan.takes.size(); ++take)
        if (!playMoments(effectOf(effect, plan.takes[take]), plan, executor,
                         progressOfPart(progress, take, plan.takes.size()), lookOn))
            return;
}

/// The part of `region` in which any moment shows something. Each is drawn alone, or faint ones would add up.
Bounds visiblePartOf(const Bounds& region, const Effect& effect, const ExportPlan& plan,
                     const TextureSet& textures, Executor& executor, const Progress& progress) {
    constexpr std::int64_t leastSide = 256; // pixels
    const ExportSettings& settings = plan.settings;
    const std::int64_t scale = (leastSide - 1) / std::max(settings.width, settings.height) + 1;
    Image picture(static_cast<int>(settings.width * scale), static_cast<int>(settings.height * scale));
    const Bounds view = viewFitting(region, picture.width, picture.height);
    const Rgba8 faintest = settings.pixelArt ? leastOpaqueAlpha(*settings.pixelArt) : faintestVisible;
    const TextureSet withSolid = withSolidTexture(textures);
    Renderer renderer;
    Bounds pixels;
    playAllTakes(effect, plan, executor, progress, [&](Snapshot& snapshot) {
        if (settings.pixelArt && settings.pixelArt->snap)
            snapToPixels(snapshot, withSolid, view.min, view.size().x / picture.width);
        std::fill(picture.pixels.begin(), picture.pixels.end(), 0);
        renderer.draw(snapshot, withSolid, view, picture, executor);
        pixels.include(visiblePixels(picture, faintest));
    });
    return pixels.empty() ? pixels : worldPartOf(pixels, view, {picture.width * 1.0, picture.height * 1.0});
}

/// A sprite's rectangle is larger than what it draws, most of all when it is soft or turned, so the
/// rectangles only frame the pictures in which the rest is measured.
Bounds visibleContent(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                      Executor& executor, const Progress& progress) {
    Bounds rectangles;
    playAllTakes(effect, plan, executor, progressBetween(progress, 0, 0.2),
                 [&](const Snapshot& snapshot) { rectangles.include(snapshot.bounds()); });
    const Bounds rough =
        visiblePartOf(rectangles, effect, plan, textures, executor, progressBetween(progress, 0.2, 0.7));
    if (rough.empty())
        return rectangles;
    // Something faint and far away makes the first pictures too coarse for what is left.
    if (length(rough.size()) > length(rectangles.size()) / 2)
        return rough;
    const Vec2 margin = rough.size() / 4;
    const Bounds fine = visiblePartOf({rough.min - margin, rough.max + margin}, effect, plan, textures,
                                      executor, progressBetween(progress, 0.7, 1));
    return fine.empty() ? rough : fine;
}

/// Moved by up to half a pixel, so that a game which puts the pivot on a whole pixel keeps the grid.
Bounds withOriginBetweenPixels(const Bounds& view, int width) {
    const double pixel = view.size().x / width;
    const Vec2 corner = Vec2{std::round(view.min.x / pixel), std::round(view.min.y / pixel)} * pixel;
    return {corner, corner + view.size()};
}

} // namespace

Bounds exportView(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                  Executor& executor, const Progress& progress) {
    const ExportSettings& settings = plan.settings;
    const auto width = static_cast<int>(settings.width);
    const auto height = static_cast<int>(settings.height);
    if (settings.framing == Framing::Manual)
        return viewFitting({settings.viewMin, settings.viewMax}, width, height);

    const Bounds content = visibleContent(effect, plan, textures, executor, progress);
    // A clear border keeps a cell's neighbors from showing when an engine filters the sheet.
    // Pixel art needs more of it, for snapping and the outline.
    const int border = settings.pixelArt
                           ? std::min({settings.pixelArt->outline ? 3 : 2, width / 5, height / 5})
                           : std::min({2, width / 16, height / 16});
    const Bounds inner = viewFitting(content, width - 2 * border, height - 2 * border);
    const Vec2 margin = Vec2{1, 1} * (border * inner.size().x / (width - 2 * border));
    const Bounds view{inner.min - margin, inner.max + margin};
    return settings.pixelArt && settings.pixelArt->snap ? withOriginBetweenPixels(view, width) : view;
}

Trim measureTrim(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                 Executor& executor, const Progress& progress) {
    Trim trim{
        0, plan.frames, {}, static_cast<int>(plan.settings.width), static_cast<int>(plan.settings.height)};
    if (!plan.options.trimFrames && !plan.options.trimBorders)
        return trim;

    ExportPlan bare = plan;
    bare.settings.background.reset();
    bare.settings.alpha = AlphaMode::Premultiplied;
    // Colors do not matter here, and any palette spares the pass that chooses one.
    if (bare.settings.pixelArt)
        bare.settings.pixelArt->palette = {"#ffffff"};
    Bounds pixels;
    std::int64_t first = plan.frames;
    std::int64_t last = 0;
    const auto measure = [&](std::int64_t index, const Image& frame) {
        if (const Bounds visible = visiblePixels(frame); !visible.empty()) {
            pixels.include(visible);
            first = std::min(first, index);
            last = std::max(last, index);
        }
        return true;
    };
    for (std::size_t take = 0; take < plan.takes.size(); ++take)
        if (!drawFrames(effectOf(effect, plan.takes[take]), bare, view, textures, measure, executor,
                        progressOfPart(progress, take, plan.takes.size())))
            return trim;
    if (pixels.empty())
        return trim;

    if (plan.options.trimFrames) {
        trim.firstFrame = first;
        trim.frames = last - first + 1;
    }
    if (plan.options.trimBorders) {
        // One pixel of the border stays, for an engine's filtering.
        trim.corner = {std::max(0, static_cast<int>(pixels.min.x) - 1),
                       std::max(0, static_cast<int>(pixels.min.y) - 1)};
        trim.width = std::min(trim.width, static_cast<int>(pixels.max.x) + 1) - trim.corner.x;
        trim.height = std::min(trim.height, static_cast<int>(pixels.max.y) + 1) - trim.corner.y;
    }
    return trim;
}

Bounds trimmedView(const Bounds& view, const ExportSettings& settings, const Trim& trim) {
    if (trim.width == settings.width && trim.height == settings.height)
        return view;
    const Vec2 corner{trim.corner.x * 1.0, trim.corner.y * 1.0};
    return worldPartOf({corner, corner + Vec2{trim.width * 1.0, trim.height * 1.0}}, view,
                       {static_cast<double>(settings.width), static_cast<double>(settings.height)});
}

} // namespace driftless

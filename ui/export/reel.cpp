#include "ui/export/reel.h"

#include "core/exchange/export/export_view.h"
#include "core/exchange/export/frames.h"
#include "core/exchange/export/palette.h"
#include "core/parallel/thread_pool.h"

#include <cmath>

namespace driftless {
namespace {

ExportPlan affordable(ExportPlan plan) {
    constexpr std::int64_t mostFrames = 300;
    constexpr double mostPixels = 24e6;
    constexpr double mostDrawnPixels = 400e6;
    ExportSettings& settings = plan.settings;
    plan.frames = std::min(plan.frames, mostFrames);
    const auto pixels = static_cast<double>(plan.frames * settings.width * settings.height);
    const auto samples =
        static_cast<double>(settings.supersampling * settings.supersampling * settings.blurSamples);
    const double shrink =
        std::sqrt(std::min({1.0, mostPixels / pixels, mostDrawnPixels / (pixels * samples)}));
    for (std::int64_t* side : {&settings.width, &settings.height})
        *side = std::max<std::int64_t>(1, std::llround(static_cast<double>(*side) * shrink));
    return plan;
}

/// About what the trim of a reduced export comes to in the full one.
Trim enlarged(const Trim& trim, const ExportPlan& reduced, const ExportPlan& full) {
    const auto wide = [&](int pixels) {
        return static_cast<int>(pixels * full.settings.width / reduced.settings.width);
    };
    const auto tall = [&](int pixels) {
        return static_cast<int>(pixels * full.settings.height / reduced.settings.height);
    };
    return {trim.firstFrame * full.frames / reduced.frames,
            trim.frames * full.frames / reduced.frames,
            {wide(trim.corner.x), tall(trim.corner.y)},
            wide(trim.width),
            tall(trim.height)};
}

/// As a reader of the file would see it.
QImage shownAs(const ExportSettings& settings, Image frame) {
    const bool isGif = settings.format == ExportFormat::Gif;
    if (isGif) {
        const IndexedImage indexed = quantize(frame, settings.background);
        for (std::size_t pixel = 0; pixel < frame.pixels.size(); ++pixel) {
            const std::uint8_t index = indexed.indices[pixel];
            frame.pixels[pixel] = index == IndexedImage::clear ? 0 : indexed.palette[index];
        }
    }
    const bool isStraight = isGif || settings.alpha == AlphaMode::Straight;
    return QImage(reinterpret_cast<const uchar*>(frame.pixels.data()), frame.width, frame.height,
                  isStraight ? QImage::Format_RGBA8888 : QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

std::optional<Reel> makeReel(const Effect& effect, const std::filesystem::path& folder,
                             const ExportPlan& plan, const Take& take, const Progress& progress) {
    const ExportPlan drawn = affordable(plan);
    const ExportInputs inputs = gatherInputs(effect, folder, plan.takes, progress);
    ThreadPool pool;
    const Bounds view = exportView(effect, drawn, inputs.textures, pool, progress);
    const Trim trim = measureTrim(effect, drawn, view, inputs.textures, pool, progress);

    Reel reel{.plan = trimmed(plan, enlarged(trim, drawn, plan)),
              .view = trimmedView(view, drawn.settings, trim),
              .isReduced = drawn.frames != plan.frames || drawn.settings != plan.settings,
              .problems = inputs.problems};
    for (const FrameLayer layer : layersOf(plan.options)) {
        const auto keep = [&](std::int64_t, Image frame) {
            (layer == FrameLayer::Additive ? reel.light : reel.frames)
                .push_back(shownAs(plan.settings, std::move(frame)));
            return true;
        };
        if (!drawFrames(effectOf(effect, take), trimmed(drawn, trim), reel.view, inputs.textures, keep, pool,
                        progress, layer))
            return {};
    }
    return reel;
}

} // namespace driftless

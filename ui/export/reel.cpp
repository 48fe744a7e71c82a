#include "ui/export/reel.h"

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
                             const ExportPlan& plan, const Progress& progress) {
    const ExportPlan drawn = affordable(plan);
    const ExportInputs inputs = gatherInputs(effect, folder, progressBetween(progress, 0, 0));
    ThreadPool pool;
    const Bounds view = exportView(effect, drawn, inputs.textures, pool, progressBetween(progress, 0, 0.4));

    Reel reel{.plan = plan,
              .origin = {-view.min.x / view.size().x, view.max.y / view.size().y},
              .isReduced = drawn.frames != plan.frames || drawn.settings != plan.settings,
              .problems = inputs.problems};
    const auto keep = [&](std::int64_t, Image frame) {
        reel.frames.push_back(shownAs(plan.settings, std::move(frame)));
        return true;
    };
    if (!drawFrames(effect, drawn, view, inputs.textures, keep, pool, progressBetween(progress, 0.4, 1)))
        return {};
    return reel;
}

} // namespace driftless

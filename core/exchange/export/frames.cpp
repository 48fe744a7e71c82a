#include "core/exchange/export/frames.h"

#include "core/exchange/export/export_camera.h"
#include "core/render/framing.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

/// Calls look(snapshot, frame, isLast) for each moment that goes into a frame, until it returns false.
template <typename Look>
bool playMoments(const Effect& effect, const ExportPlan& plan, Executor& executor, const Progress& progress,
                 const Look& look) {
    Simulation simulation(compile(effect));
    if (!simulation.seek(plan.start, executor, progressBetween(progress, 0, 0)))
        return false;

    // The same for every frame, or a seamless loop would not close.
    const Nanos shortestFrame = plan.length / plan.frames;
    const auto shutter = static_cast<Nanos>(plan.settings.shutter * static_cast<double>(shortestFrame));
    const std::int64_t samples = plan.settings.blurSamples;
    Snapshot snapshot;
    for (std::int64_t moment = 0, moments = plan.frames * samples; moment < moments; ++moment) {
        const std::int64_t frame = moment / samples;
        const std::int64_t sample = moment % samples;
        const double done = static_cast<double>(moment) / static_cast<double>(moments);
        if (!simulation.advanceTo(plan.timeOf(frame) + shutter * sample / samples, executor,
                                  progressAt(progress, done)) ||
            !keepGoing(progress, done))
            return false;
        simulation.takeSnapshot(snapshot, executor);
        if (!look(snapshot, frame, sample + 1 == samples))
            return false;
    }
    return true;
}

/// The part of `view` in which the picture is not clear.
Bounds coveredPart(const Image& picture, const Bounds& view) {
    const Vec2 pixel{view.size().x / picture.width, view.size().y / picture.height};
    Bounds covered;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x)
            if (picture.at(x, y) != 0)
                covered.include({view.min.x + (x + 0.5) * pixel.x, view.max.y - (y + 0.5) * pixel.y},
                                pixel.x / 2);
    return covered;
}

/// All that the frames show. A sprite's rectangle is larger than what it draws, most of all when it is soft
/// or turned, so the rectangles only frame one picture of all the moments, in which the rest is measured.
Bounds visibleContent(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                      Executor& executor, const Progress& progress) {
    Bounds rectangles;
    const auto measure = [&](const Snapshot& snapshot, std::int64_t, bool) {
        rectangles.include(snapshot.bounds());
        return true;
    };
    if (!playMoments(effect, plan, executor, progressBetween(progress, 0, 0.3), measure))
        return rectangles;

    constexpr std::int64_t leastSide = 256; // pixels
    const ExportSettings& settings = plan.settings;
    const std::int64_t scale = (leastSide - 1) / std::max(settings.width, settings.height) + 1;
    Image picture(static_cast<int>(settings.width * scale), static_cast<int>(settings.height * scale));
    const Bounds view = viewFitting(rectangles, picture.width, picture.height);
    Renderer renderer;
    playMoments(effect, plan, executor, progressBetween(progress, 0.3, 1),
                [&](const Snapshot& snapshot, std::int64_t, bool) {
                    renderer.draw(snapshot, textures, view, picture, executor);
                    return true;
                });
    const Bounds covered = coveredPart(picture, view);
    return covered.empty() ? rectangles : covered;
}

} // namespace

Progress progressBetween(const Progress& whole, double from, double to) {
    return [whole, from, to](double fraction) { return keepGoing(whole, mix(from, to, fraction)); };
}

Bounds exportView(const Effect& effect, const ExportPlan& plan, const TextureSet& textures,
                  Executor& executor, const Progress& progress) {
    const ExportSettings& settings = plan.settings;
    const auto width = static_cast<int>(settings.width);
    const auto height = static_cast<int>(settings.height);
    if (settings.framing == Framing::Manual)
        return viewFitting({settings.viewMin, settings.viewMax}, width, height);

    const Bounds content = visibleContent(effect, plan, textures, executor, progress);
    // A clear border keeps a cell's neighbors from showing when an engine filters the sheet.
    const int border = std::min({2, width / 16, height / 16});
    const Bounds inner = viewFitting(content, width - 2 * border, height - 2 * border);
    const Vec2 margin = Vec2{1, 1} * (border * inner.size().x / (width - 2 * border));
    return {inner.min - margin, inner.max + margin};
}

bool drawFrames(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                const FrameSink& sink, Executor& executor, const Progress& progress) {
    ExportCamera camera(plan.settings, view, textures);
    return playMoments(effect, plan, executor, progress,
                       [&](const Snapshot& snapshot, std::int64_t frame, bool isLast) {
                           camera.expose(snapshot, executor);
                           return !isLast || sink(frame, camera.develop());
                       });
}

} // namespace driftless

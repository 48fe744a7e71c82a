#include "core/exchange/export/frames.h"

#include "core/exchange/export/export_camera.h"
#include "core/exchange/export/palette.h"
#include "core/exchange/export/pixel_art.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

/// Leaves the share of a sprite or a vertex that is blended normally.
void dropAddedShare(Rgba8& color, float additive) {
    color = packed(unpacked(color) * Color{1, 1, 1, 1.0 - additive});
}

/// Leaves what covers or darkens the background.
void dropLight(Snapshot& snapshot) {
    for (Layer& layer : snapshot.layers) {
        if (layer.material.blend == Blend::Additive || layer.material.blend == Blend::Screen)
            layer.sprites.count = layer.strips.count = 0;
        SpriteColumns& sprites = layer.sprites;
        for (std::size_t index = 0; sprites.hasShade && index < sprites.count; ++index)
            dropAddedShare(sprites.color[index], std::exchange(sprites.shade[index].additive, 0.0F));
        Strips& strips = layer.strips;
        for (std::size_t index = 0; strips.hasShade && index < strips.vertexCount(); index += 2) {
            const float additive = std::exchange(strips.shade[index / 2].additive, 0.0F);
            dropAddedShare(strips.vertices[index].color, additive);
            dropAddedShare(strips.vertices[index + 1].color, additive);
        }
    }
}

/// What the light adds, after all that was drawn over it has dimmed it. Both images are premultiplied.
Image lightBetween(Image whole, const Image& unlit) {
    for (std::size_t index = 0; index < whole.pixels.size(); ++index) {
        Rgba8 light = 0xFF000000;
        for (const int shift : {0, 8, 16}) {
            const Rgba8 with = whole.pixels[index] >> shift & 255;
            light |= (with - std::min(with, unlit.pixels[index] >> shift & 255)) << shift;
        }
        whole.pixels[index] = light;
    }
    return whole;
}

bool drawLight(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
               const FrameSink& sink, Executor& executor, const Progress& progress) {
    ExportSettings settings = plan.settings;
    settings.alpha = AlphaMode::Premultiplied;
    ExportCamera whole(settings, view, textures);
    ExportCamera unlit(settings, view, textures);
    return playMoments(effect, plan, executor, progress,
                       [&](Snapshot& snapshot, std::int64_t frame, bool isLast) {
                           whole.expose(snapshot, executor);
                           dropLight(snapshot);
                           unlit.expose(snapshot, executor);
                           return !isLast || sink(frame, lightBetween(whole.develop(), unlit.develop()));
                       });
}

bool drawCovering(const Effect& effect, const ExportPlan& plan, const Bounds& view,
                  const TextureSet& textures, const FrameSink& sink, Executor& executor,
                  const Progress& progress, FrameLayer layer) {
    ExportCamera camera(plan.settings, view, textures);
    return playMoments(effect, plan, executor, progress,
                       [&](Snapshot& snapshot, std::int64_t frame, bool isLast) {
                           if (layer == FrameLayer::Normal)
                               dropLight(snapshot);
                           camera.expose(snapshot, executor);
                           return !isLast || sink(frame, camera.develop());
                       });
}

/// One palette for all frames keeps colors from flickering. It takes a pass of its own.
bool drawInChosenColors(const Effect& effect, ExportPlan plan, const Bounds& view, const TextureSet& textures,
                        const FrameSink& sink, Executor& executor, const Progress& progress) {
    ExportPlan bare = plan;
    bare.settings.background.reset();
    bare.settings.alpha = AlphaMode::Premultiplied;
    bare.settings.pixelArt->outline.reset();
    ColorTally tally;
    const auto count = [&](std::int64_t /*index*/, const Image& frame) {
        tally.add(frame);
        return true;
    };
    if (!drawCovering(effect, bare, view, textures, count, executor, progressBetween(progress, 0, 0.5),
                      FrameLayer::Whole))
        return false;
    PixelArt& style = *plan.settings.pixelArt;
    for (const Rgba8 color : tally.palette(style.colors))
        style.palette.push_back(opaqueHexOf(color));
    return drawCovering(effect, plan, view, textures, sink, executor, progressBetween(progress, 0.5, 1),
                        FrameLayer::Whole);
}

} // namespace

bool playMoments(const Effect& effect, const ExportPlan& plan, Executor& executor, const Progress& progress,
                 const std::function<bool(Snapshot& snapshot, std::int64_t frame, bool isLast)>& look) {
    Simulation simulation(compile(effect));
    if (!simulation.seek(plan.timeOf(0), executor, progressBetween(progress, 0, 0)))
        return false;

    // The same for every frame, or a seamless loop would not close.
    const Nanos shortestFrame = nanosOf(plan.length) / plan.untrimmedFrames();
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

Progress progressBetween(const Progress& whole, double from, double to) {
    return [whole, from, to](double fraction) { return keepGoing(whole, mix(from, to, fraction)); };
}

Progress progressOfPart(const Progress& whole, std::size_t index, std::size_t count) {
    const auto parts = static_cast<double>(count);
    return progressBetween(whole, static_cast<double>(index) / parts, static_cast<double>(index + 1) / parts);
}

bool drawFrames(const Effect& effect, const ExportPlan& plan, const Bounds& view, const TextureSet& textures,
                const FrameSink& sink, Executor& executor, const Progress& progress, FrameLayer layer) {
    if (layer == FrameLayer::Additive)
        return drawLight(effect, plan, view, textures, sink, executor, progress);
    if (plan.settings.pixelArt && plan.settings.pixelArt->palette.empty())
        return drawInChosenColors(effect, plan, view, textures, sink, executor, progress);
    return drawCovering(effect, plan, view, textures, sink, executor, progress, layer);
}

} // namespace driftless

// Frames of 1920x1080 on two threads: each preset, and what an artist sees who zooms in.

#include "core/effect/textures.h"
#include "core/format/effect_file.h"
#include "core/parallel/thread_pool.h"
#include "core/render/framing.h"
#include "core/render/renderer.h"
#include "core/sim/simulation.h"
#include "tests/support/project_paths.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>
#include <set>

namespace driftless {
namespace {

constexpr int frameWidth = 1920;
constexpr int frameHeight = 1080;
constexpr Rgba8 frameBackground = 0xff181412;

/// In square meters, with what overlaps counted each time.
double drawnArea(const Snapshot& snapshot) {
    double area = 0;
    for (const Layer& layer : snapshot.layers) {
        for (std::size_t index = 0; index < layer.sprites.count; ++index)
            if (const Sprite sprite = layer.sprites[index]; sprite.color >> 24 != 0)
                area += std::abs(sprite.width * sprite.height) * layer.growth().x * layer.growth().y;
        for (std::size_t index = 0; index < layer.strips.count; ++index) {
            const std::span<const StripVertex> strip = layer.strips[index];
            const auto at = [&](std::size_t vertex) { return Vec2{strip[vertex].x, strip[vertex].y}; };
            for (std::size_t last = 2; last < strip.size(); ++last)
                area += std::abs(cross(at(last) - at(last - 2), at(last - 1) - at(last - 2))) / 2 *
                        layer.growth().y;
        }
    }
    return area;
}

/// The one that draws the most, of 20 a second in the first 3 s.
Snapshot busiestMoment(const Effect& effect) {
    Simulation simulation(compile(effect));
    Snapshot busiest;
    Snapshot next;
    for (int moment = 0; moment < 60; ++moment) {
        simulation.advance(0.05);
        simulation.takeSnapshot(next);
        if (drawnArea(next) > drawnArea(busiest))
            std::swap(busiest, next);
    }
    return busiest;
}

/// Reports the best of several frames, by the clock and in the processor's time of both threads together.
void timeDrawnFrames(benchmark::State& state, const Effect& effect, const Bounds& content) {
    const Snapshot snapshot = busiestMoment(effect);
    const Bounds view = viewFitting(content, frameWidth, frameHeight);
    TextureSet textures;
    for (const TextureSource& source : texturesOf(effect))
        textures.push_back(builtinTexture(source.sprite));
    ThreadPool threads(2);
    Renderer renderer;
    Image canvas(frameWidth, frameHeight);
    double frameMs = endless;
    double cpuMs = endless;
    for ([[maybe_unused]] const auto frame : state) {
        std::fill(canvas.pixels.begin(), canvas.pixels.end(), frameBackground);
        const std::clock_t cpuStart = std::clock();
        const auto start = std::chrono::steady_clock::now();
        renderer.draw(snapshot, textures, view, canvas, threads);
        frameMs = std::min(
            frameMs,
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        cpuMs = std::min(cpuMs, 1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC);
    }
    state.counters["frameMs"] = frameMs;
    state.counters["cpuMs"] = cpuMs;
}

/// In the view that the editor opens it with.
void drawPreset(benchmark::State& state, const std::filesystem::path& file) {
    const Effect effect = loadEffect(file).effect.value();
    timeDrawnFrames(state, effect, showcaseBounds(effect));
}

/// The view is 3.6 m by 2 m, about the origin.
void drawZoomed(benchmark::State& state, std::string_view emitter) {
    const std::string text = R"({"format": "driftless-effect", "version": 1, "emitters": [{"name": "a", )" +
                             std::string(emitter) + "}]}";
    timeDrawnFrames(state, readEffect(text).effect.value(), {{-1, -1}, {1, 1}});
}

void tenFrames(benchmark::internal::Benchmark* family) {
    family->Iterations(10)->Unit(benchmark::kMillisecond);
}

// 40 sprites of 1,080 pixels.
BENCHMARK_CAPTURE(drawZoomed, glows, R"("lifetime": 2, "emission": {"rate": 20},
    "motion": {"speed": 0.6, "spread": 360},
    "look": {"sprite": "softDisc", "blend": "additive", "size": 2, "spin": 40, "color": [1, 0.5, 0.2, 0.1]})")
    ->Apply(tenFrames);
BENCHMARK_CAPTURE(drawZoomed, smoke, R"("lifetime": 2, "emission": {"rate": 20},
    "motion": {"speed": 0.6, "spread": 360},
    "look": {"sprite": "smoke", "blend": "normal", "size": 2, "spin": 40, "color": [1, 1, 1, 0.3]})")
    ->Apply(tenFrames);
BENCHMARK_CAPTURE(drawZoomed, erodedSmoke, R"("lifetime": 2, "emission": {"rate": 20},
    "motion": {"speed": 0.6, "spread": 360},
    "look": {"sprite": "smoke", "blend": "normal", "size": 2, "spin": 40, "color": [1, 1, 1, 0.3],
             "material": {"erosion": {"edgeWidth": 0.1}, "gradientMap": {"bands": 4}}})")
    ->Apply(tenFrames);
// A slanting, wavy band of 120 segments, 810 pixels wide.
BENCHMARK_CAPTURE(drawZoomed, ribbon, R"("lifetime": 2, "position": [-2, -1.5], "emission": {"rate": 60},
    "motion": {"speed": 3, "direction": 55, "spread": 0, "acceleration": [0, -1.5]},
    "look": {"showSprite": false, "ribbon": {"width": 1.5, "sprite": "beam"}})")
    ->Apply(tenFrames);
BENCHMARK_CAPTURE(drawZoomed, glowingRibbon,
                  R"("lifetime": 2, "position": [-2, -1.5], "emission": {"rate": 60},
    "motion": {"speed": 3, "direction": 55, "spread": 0, "acceleration": [0, -1.5]},
    "look": {"showSprite": false, "ribbon": {"width": 1.5, "sprite": "beam", "material": {"erosion": {}, "glow": {}}}})")
    ->Apply(tenFrames);

[[maybe_unused]] const bool hasPresetFrames = [] {
    const std::filesystem::directory_iterator folder(sourceDirectory() / "resources" / "presets");
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder)))
        benchmark::RegisterBenchmark(("drawPreset/" + file.stem().string()).c_str(), drawPreset, file)
            ->Apply(tenFrames);
    return true;
}();

} // namespace
} // namespace driftless

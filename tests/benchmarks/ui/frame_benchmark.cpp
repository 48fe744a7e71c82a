// A frame of a fountain of 100,000 particles: in the editor's whole window at 1280x720, against no more than
// the simulation and the drawing of the same picture.

#include "core/exchange/image/texture_loader.h"
#include "core/parallel/thread_pool.h"
#include "core/sim/simulation.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/presets/preset_grid.h"
#include "ui/preview/preview_panel.h"
#include "ui/shell/main_window.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

constexpr double steadyTime = 3; // s

Effect framedFountain() {
    Emitter fountain{.name = "fountain", .capacity = 140'000, .lifetime = {1, 2}};
    fountain.emission.rate = 100'000 / 1.5;
    fountain.motion = {.speed = {2, 4}, .spread = 30, .drag = 0.5, .acceleration = {0, -0.981}};
    fountain.look.blend = Blend::Additive;
    fountain.look.size = {.start = 0.07, .curve = {{{0, 0.5}, {0.3, 1}, {1, 0.6}}}};
    fountain.look.color = Gradient::line({0.4, 0.7, 1, 0.3}, {0.1, 0.2, 1, 0});
    return {.emitters = {fountain}};
}

/// The editor, paused in the fountain's steady state.
struct FountainEditor {
    FountainEditor() {
        window.resize(1280, 720);
        window.show();
        document.reset(framedFountain());
        document.select({ItemKind::Emitter, 0});
        playback.seek(steadyTime);
        settle();
    }

    void settle() const {
        while (!preview->isSettled())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        // Paints the window.
        QCoreApplication::processEvents();
    }

    Document document;
    Playback playback{document};
    MainWindow window{document, playback};
    const PreviewPanel* preview = window.findChild<PreviewPanel*>();
};

std::unique_ptr<FountainEditor> openFountainEditor() {
    QStandardPaths::setTestModeEnabled(true);
    applyTheme(ThemeKind::Dark);
    return std::make_unique<FountainEditor>();
}

/// Each frame is painted before the next is begun, though playing overlaps the two.
void editorFrame(benchmark::State& state) {
    const std::unique_ptr<FountainEditor> editor = openFountainEditor();
    auto* presets = editor->window.findChild<PresetGrid*>();
    presets->setAlwaysMoving(state.range(0) != 0);
    while (!presets->isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for ([[maybe_unused]] const auto iteration : state) {
        editor->playback.step(1);
        editor->settle();
    }
    state.counters["particles"] = static_cast<double>(editor->playback.frame().alive);
}

void simulationAndDrawing(benchmark::State& state) {
    const Frame shown = openFountainEditor()->playback.frame();
    ThreadPool pool;
    Simulation simulation(compile(*shown.effect));
    simulation.seek(nanosOf(steadyTime), pool);
    const TextureSet textures = TextureLoader().load(*shown.effect, {}).textures;
    Snapshot snapshot;
    Renderer renderer;
    Image canvas(shown.image.width(), shown.image.height());
    for ([[maybe_unused]] const auto iteration : state) {
        simulation.advance(1.0 / 60, pool);
        simulation.takeSnapshot(snapshot, pool);
        std::fill(canvas.pixels.begin(), canvas.pixels.end(), packed({0, 0, 0, 1}));
        renderer.draw(snapshot, textures, shown.view, canvas, pool);
    }
    state.counters["particles"] = static_cast<double>(snapshot.spriteCount());
}

BENCHMARK(editorFrame)
    ->ArgName("movingThumbnails")
    ->Arg(0)
    ->Arg(1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->MeasureProcessCPUTime();
BENCHMARK(simulationAndDrawing)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

} // namespace
} // namespace driftless

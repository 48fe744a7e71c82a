// What an open chart adds to a frame of the whole editor, at 1280x720 with 10,000 particles. The time is that
// of the CPU, over all threads, so it includes the charts' own simulation in the background.

#include "ui/shell/bottom_tabs.h"
#include "ui/shell/editor.h"
#include "ui/style/theme.h"

#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

#include <ctime>

namespace driftless {
namespace {

Effect tenThousandParticles(bool withBodies) {
    Emitter spray{.name = "spray", .capacity = 10'240, .lifetime = 2};
    spray.emission.rate = 5000;
    spray.motion = {.speed = {3, 8}, .spread = 70, .drag = {0.3, 0.8}, .acceleration = {0, -5}};
    Effect effect{.duration = 2, .prewarm = 2, .emitters = {spray}};
    if (withBodies) {
        effect.gravity.emplace();
        effect.gravity->bodies =
            std::vector<ListedBody>{{{-1, 0}, {0, -0.4}, 1, 0.1}, {{1, 0}, {0, 0.4}, 1, 0.1}};
    }
    return effect;
}

/// Lets the editor play in real time, and returns the CPU seconds for each frame that it showed.
double cpuPerFrame(Editor& editor, std::chrono::milliseconds time) {
    QEventLoop loop;
    int frames = 0;
    double shownTime = editor.playback.frame().time;
    // A reading may publish the same moment again, which is a cost and no frame.
    QObject::connect(&editor.playback, &Playback::frameChanged, &loop, [&] {
        const double now = editor.playback.frame().time;
        frames += std::exchange(shownTime, now) != now ? 1 : 0;
    });
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / std::max(1, frames);
}

/// Plays with the tab's place empty and with the tab showing, in turns. `added` is the share that it adds.
void editorFrameWithChart(benchmark::State& state, const char* tab, bool withBodies) {
    using namespace std::chrono_literals;
    applyTheme(ThemeKind::Dark);
    Editor editor;
    editor.document.reset(tenThousandParticles(withBodies));
    editor.window.resize(1280, 720);
    editor.window.show();
    BottomTabs& tabs = *editor.window.panels().tabs;
    tabs.showTab(tab);
    editor.playback.play();
    cpuPerFrame(editor, 2s);

    double closed = 0;
    double open = 0;
    while (state.KeepRunning()) {
        tabs.currentWidget()->hide();
        closed += cpuPerFrame(editor, 2s);
        tabs.currentWidget()->show();
        cpuPerFrame(editor, 300ms);
        const double frame = cpuPerFrame(editor, 2s);
        state.SetIterationTime(frame);
        open += frame;
    }
    state.counters["closedMs"] = 1000 * closed / static_cast<double>(state.iterations());
    state.counters["added"] = open / closed - 1;
}

void inTurns(benchmark::internal::Benchmark* family) {
    family->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(3);
}

BENCHMARK_CAPTURE(editorFrameWithChart, velocity, "motion/velocity", false)->Apply(inTurns);
BENCHMARK_CAPTURE(editorFrameWithChart, speeds, "motion/speeds", false)->Apply(inTurns);
BENCHMARK_CAPTURE(editorFrameWithChart, drift, "drift/velocity", false)->Apply(inTurns);
BENCHMARK_CAPTURE(editorFrameWithChart, residuals, "conservation/residuals", true)->Apply(inTurns);
BENCHMARK_CAPTURE(editorFrameWithChart, alive, "pool/alive", false)->Apply(inTurns);
BENCHMARK_CAPTURE(editorFrameWithChart, slotGrid, "pool/slots", false)->Apply(inTurns);

} // namespace

} // namespace driftless

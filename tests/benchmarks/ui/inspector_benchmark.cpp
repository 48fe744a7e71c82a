#include "ui/document/document.h"
#include "ui/inspector/inspector.h"
#include "ui/playback/playback.h"

#include <QCoreApplication>
#include <benchmark/benchmark.h>

namespace driftless {
namespace {

/// From choosing another emitter to its form being painted.
void inspectorSelection(benchmark::State& state) {
    Effect effect;
    effect.emitters = {{.name = "Plain"}, {.name = "Rich", .lifetime = {1, 2}}};
    effect.emitters[1].shape.type = ShapeType::Ring;
    effect.emitters[1].emission.bursts.resize(2);
    effect.emitters[1].look.trail.emplace();
    Document document;
    document.reset(effect);
    Playback playback(document);
    Inspector inspector(document, playback);
    inspector.show();
    std::size_t turn = 0;
    for ([[maybe_unused]] auto iteration : state) {
        document.select({ItemKind::Emitter, turn++ % effect.emitters.size()});
        QCoreApplication::processEvents();
        benchmark::DoNotOptimize(inspector.grab());
    }
}

BENCHMARK(inspectorSelection)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace driftless

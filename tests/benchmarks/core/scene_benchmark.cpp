// What it costs a scene to advance 100,000 particles and hand out their draw data. The arguments are the
// number of instances and the particles in each.
#include "tests/benchmarks/core/instance_fountain.h"
#include "tests/support/runtime_effects.h"

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

template <bool AsMesh>
void playScene(benchmark::State& state) {
    const runtime::Effect effect = inRuntime(fountainOfInstance(state.range(1)));
    runtime::Atlas atlas;
    atlas.add(effect);
    runtime::Scene scene;
    for (std::int64_t seed = 0; seed < state.range(0); ++seed)
        scene.fire(effect, seed, {static_cast<double>(seed), 1, 0, 1, false, false});
    const auto playFrame = [&](double seconds) {
        scene.advance(seconds);
        return (AsMesh ? scene.mesh(atlas, 0.01).vertexCount : scene.triangles().vertexCount) / 4;
    };
    playFrame(3);
    std::int64_t particles = 0;
    for ([[maybe_unused]] auto frame : state)
        particles += playFrame(1.0 / 60);
    state.SetItemsProcessed(particles);
}

void oneAndMany(benchmark::internal::Benchmark* benchmark) {
    benchmark->Args({1, 100'000})->Args({1000, 100})->Unit(benchmark::kMillisecond);
}

BENCHMARK(playScene<false>)->Name("sceneToTriangles")->Apply(oneAndMany);
BENCHMARK(playScene<true>)->Name("sceneToMesh")->Apply(oneAndMany);

} // namespace
} // namespace driftless

// What it costs to split 100,000 particles among many instances, through the C interface. The arguments are
// the number of instances and the particles in each.
#include "tests/benchmarks/core/instance_fountain.h"
#include "tests/support/runtime_effects.h"

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

template <typename Read>
void playInstances(benchmark::State& state, const Read& read) {
    const runtime::Effect effect = inRuntime(fountainOfInstance(state.range(1)));
    std::vector<runtime::Instance> instances;
    for (std::int64_t seed = 0; seed < state.range(0); ++seed) {
        runtime::Instance& instance = instances.emplace_back(effect, seed);
        instance.move(static_cast<double>(seed), 1);
        instance.advance(3 + 0.001 * static_cast<double>(seed));
        read(instance);
    }
    std::int64_t particles = 0;
    for ([[maybe_unused]] auto frame : state) {
        for (runtime::Instance& instance : instances) {
            instance.advance(1.0 / 60);
            particles += read(instance);
        }
    }
    state.SetItemsProcessed(particles);
    state.counters["alive"] =
        benchmark::Counter(static_cast<double>(particles), benchmark::Counter::kAvgIterations);
}

void instancesToSprites(benchmark::State& state) {
    playInstances(state, [](runtime::Instance& instance) { return instance.sprites().spriteCount; });
}

void instancesToTriangles(benchmark::State& state) {
    playInstances(state, [](runtime::Instance& instance) { return instance.triangles().vertexCount / 4; });
}

/// Only the lists, for 10,000 sprites that turn if the argument is 1.
template <bool AsMesh>
void drawData(benchmark::State& state) {
    Effect definition = fountainOfInstance(10'000);
    definition.emitters[0].look.spin = state.range(0) == 1 ? Range{-90, 90} : Range{0};
    const runtime::Effect effect = inRuntime(definition);
    runtime::Atlas atlas;
    atlas.add(effect);
    runtime::Instance instance(effect);
    instance.advance(3);
    for ([[maybe_unused]] auto frame : state)
        benchmark::DoNotOptimize(AsMesh ? instance.mesh(atlas, 0.01).vertexCount
                                        : instance.triangles().vertexCount);
}

BENCHMARK(drawData<true>)->Name("drawDataAsMesh")->DenseRange(0, 1)->Unit(benchmark::kMillisecond);
BENCHMARK(drawData<false>)->Name("drawDataAsTriangles")->DenseRange(0, 1)->Unit(benchmark::kMillisecond);
BENCHMARK(instancesToSprites)->Args({1, 100'000})->Args({1000, 100})->Unit(benchmark::kMillisecond);
BENCHMARK(instancesToTriangles)->Args({1, 100'000})->Args({1000, 100})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace driftless

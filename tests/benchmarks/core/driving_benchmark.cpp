#include "core/format/effect_file.h"
#include "core/motion/collider_set.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"
#include "tests/support/project_paths.h"

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

constexpr double frameSeconds = 1.0 / 60;

Simulation warmPreset(const std::string& name, const SimulationOptions& options = {}) {
    const ReadEffect read = loadEffect(sourceDirectory() / "resources" / "presets" / (name + ".json"));
    Simulation simulation(compile(read.effect.value()), options);
    simulation.advance(5);
    return simulation;
}

void timeFrames(benchmark::State& state, Simulation& simulation) {
    Snapshot snapshot;
    for ([[maybe_unused]] const auto frame : state) {
        simulation.advance(frameSeconds);
        simulation.takeSnapshot(snapshot);
    }
}

/// The host's circles, boxes and segments lie on a ring 100 m from a fountain that bounces on its own floor.
void farColliders(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    std::vector<ColliderOutline> colliders;
    for (std::size_t index = 0; index < count; ++index) {
        constexpr std::array types{ColliderType::Circle, ColliderType::Box, ColliderType::Segment};
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / static_cast<double>(count);
        const Vec2 place{100 * std::cos(angle), 100 * std::sin(angle)};
        colliders.push_back({types[index % types.size()], place, place + Vec2{0.5, 0.5}, 0.25});
    }
    Simulation simulation = warmPreset("fountain", {.hostColliders = count});
    if (!simulation.setColliders(colliders, 0))
        state.SkipWithError("the colliders were refused");
    timeFrames(state, simulation);
}

void campfireFrame(benchmark::State& state) {
    Simulation simulation = warmPreset("campfire");
    timeFrames(state, simulation);
}

void campfireSave(benchmark::State& state) {
    const Simulation simulation = warmPreset("campfire");
    std::vector<std::byte> bytes(simulation.save({}, 0));
    for ([[maybe_unused]] const auto once : state)
        benchmark::DoNotOptimize(simulation.save(bytes, 0));
    state.counters["bytes"] = static_cast<double>(bytes.size());
}

void campfireRestore(benchmark::State& state) {
    Simulation simulation = warmPreset("campfire");
    std::vector<std::byte> bytes(simulation.save({}, 0));
    simulation.save(bytes, 0);
    for ([[maybe_unused]] const auto once : state)
        if (simulation.restore(bytes, 0) != Restored::Done)
            state.SkipWithError("the state was refused");
}

BENCHMARK(farColliders)->Arg(1)->Arg(1000);
BENCHMARK(campfireFrame);
BENCHMARK(campfireSave);
BENCHMARK(campfireRestore);

} // namespace
} // namespace driftless

#include "core/parallel/thread_pool.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <fstream>
#include <sstream>
#include <unistd.h>

namespace driftless {
namespace {

enum class FountainKind { Plain, Noise, Floor, HardFall };

/// The scene that the peers play, for this many live particles.
Effect peersFountain(std::int64_t alive, FountainKind kind = FountainKind::Plain) {
    Emitter emitter{.name = "fountain",
                    .capacity = alive + alive / 10 + 16,
                    .lifetime = {1, 2},
                    .emission = {.rate = static_cast<double>(alive) / 1.5},
                    .motion = {.speed = {2, 4}, .spread = 30, .drag = 0.5, .acceleration = {0, -0.981}}};
    emitter.look.blend = Blend::Additive;
    emitter.look.size.curve = {{{0, 0.5}, {0.5, 1}, {1, 0.25}}};
    emitter.look.color = {{{0, {1, 1, 0.5, 1}}, {0.5, {1, 0.5, 0, 0.8}}, {1, {0.5, 0, 0, 0}}}};
    Effect effect;
    if (kind == FountainKind::Noise)
        effect.fields.push_back({.type = ForceFieldType::Noise});
    if (kind == FountainKind::Floor || kind == FountainKind::HardFall) {
        emitter.collision.response = CollisionResponse::Bounce;
        effect.colliders.emplace_back();
    }
    // Under the scene's own weak gravity no particle lives to land. Under this one most bounce until they
    // rest.
    if (kind == FountainKind::HardFall)
        emitter.motion.acceleration.y = -9.81;
    effect.emitters.push_back(emitter);
    return effect;
}

double residentBytes() {
    double total = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

/// As the peers do, it reports the best of several batches of frames. They go on for some seconds, since a
/// shared machine is slow for stretches.
void fountain(benchmark::State& state, FountainKind kind) {
    ThreadPool threads(static_cast<int>(state.range(1)));
    Simulation simulation(compile(peersFountain(state.range(0), kind)));
    Snapshot snapshot;
    const auto playFrames = [&](std::int64_t count) {
        double particles = 0;
        for (std::int64_t frame = 0; frame < count; ++frame) {
            simulation.advance(1.0 / 60, threads);
            simulation.takeSnapshot(snapshot, threads);
            particles += static_cast<double>(snapshot.spriteCount());
        }
        return particles;
    };
    playFrames(360);
    std::ostringstream hash;
    hash << std::hex << simulation.stateHash();
    state.SetLabel(hash.str());
    double best = endless;
    const auto began = std::chrono::steady_clock::now();
    for ([[maybe_unused]] const auto once : state) {
        for (int batch = 0; batch < 7 || std::chrono::steady_clock::now() - began < std::chrono::seconds(3);
             ++batch) {
            const auto start = std::chrono::steady_clock::now();
            const double particles = playFrames(30);
            best = std::min(
                best,
                std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
                    particles);
        }
    }
    state.counters["nsPerParticle"] = best;
}

/// An edit while paused compiles, seeks and takes a snapshot, so all three are timed.
void seekFountain(benchmark::State& state) {
    Effect effect = peersFountain(100'000);
    // Enough that it provably cannot fill.
    effect.emitters[0].capacity = 140'000;
    Snapshot snapshot;
    for ([[maybe_unused]] const auto round : state) {
        Simulation simulation(compile(effect));
        simulation.seek(state.range(0) * nanosPerSecond);
        simulation.takeSnapshot(snapshot);
    }
}

/// Measures the process's resident memory, so it must run alone.
void fountainMemory(benchmark::State& state) {
    const Effect effect = peersFountain(100'000);
    for ([[maybe_unused]] const auto round : state) {
        const double before = residentBytes();
        Simulation simulation(compile(effect));
        Snapshot snapshot;
        const auto bytesAfter = [&](int seconds) {
            while (simulation.time() < seconds * nanosPerSecond) {
                simulation.advance(0.1);
                simulation.takeSnapshot(snapshot);
            }
            return (residentBytes() - before) / static_cast<double>(simulation.counters(0).peak);
        };
        state.counters["bytesPerSlot"] = bytesAfter(60);
        state.counters["bytesPerSlotAfterAnHour"] = bytesAfter(3600);
    }
}

BENCHMARK_CAPTURE(fountain, plain, FountainKind::Plain)
    ->ArgNames({"alive", "threads"})
    ->Args({10'000, 1})
    ->Args({100'000, 1})
    ->Args({1'000'000, 1})
    ->Args({1'000'000, 2})
    ->Iterations(1);
BENCHMARK_CAPTURE(fountain, noise, FountainKind::Noise)
    ->ArgNames({"alive", "threads"})
    ->Args({100'000, 1})
    ->Iterations(1);
BENCHMARK_CAPTURE(fountain, floor, FountainKind::Floor)
    ->ArgNames({"alive", "threads"})
    ->Args({100'000, 1})
    ->Iterations(1);
BENCHMARK_CAPTURE(fountain, hardFall, FountainKind::HardFall)
    ->ArgNames({"alive", "threads"})
    ->Args({100'000, 1})
    ->Iterations(1);
BENCHMARK(seekFountain)->ArgName("seconds")->Arg(2)->Arg(3600)->Unit(benchmark::kMillisecond);
BENCHMARK(fountainMemory)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace driftless

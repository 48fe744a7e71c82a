// Looks for small effects that are slow. Each plays at 60 Hz with a snapshot in every frame, and its CPU time
// is divided by its size: the particles and trail points of all frames, and the births.
//
// `stall` has the kinds that are known, and `stallHunt` draws effects from the schema. It names its slowest
// seeds, and saves their files in the folder DRIFTLESS_HUNT_FOLDER, if that is set.
#include "core/format/effect_file.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"
#include "tests/support/schema_effect.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

namespace driftless {
namespace {

struct PlayCost {
    double nsPerUnit = 0;
    double msPerFrame = 0;
    std::uint64_t seed = 0;
};

/// An effect that takes more than a second is judged by the frames that it got through.
PlayCost costOfPlaying(const Effect& effect, int frames) {
    // A frame of an empty effect costs as much as this many particles.
    constexpr double sizeOfFrame = 50;
    Simulation simulation(compile(effect));
    Snapshot snapshot;
    simulation.takeSnapshot(snapshot);
    const std::clock_t start = std::clock();
    const auto seconds = [&] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
    double size = 0;
    int frame = 0;
    for (; frame < frames && (frame % 4 != 0 || seconds() < 1); ++frame) {
        simulation.advance(1.0 / 60);
        simulation.takeSnapshot(snapshot);
        size += sizeOfFrame;
        for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
            const std::optional<Trail>& trail = effect.emitters[index].look.trail;
            size += static_cast<double>(simulation.counters(index).alive * (trail ? trail->segments + 2 : 1));
        }
    }
    const double spent = seconds();
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        size += static_cast<double>(simulation.counters(index).born);
    return {spent * 1e9 / size, spent * 1e3 / frame};
}

void stall(benchmark::State& state, const Effect& effect) {
    PlayCost cost;
    for ([[maybe_unused]] auto run : state)
        cost = costOfPlaying(effect, 600);
    state.counters["nsPerParticle"] = cost.nsPerUnit;
    state.counters["msPerFrame"] = cost.msPerFrame;
}

Effect streamOf(const Motion& motion, double lifetime, double rate) {
    return {
        .emitters = {{.name = "stream", .lifetime = lifetime, .emission = {.rate = rate}, .motion = motion}}};
}

Effect opposingWinds() {
    Effect effect = streamOf({.drag = 10, .wind = {1, 0}}, 100, 50);
    effect.fields = {{.min = {1, -1}, .max = {2, 1}, .wind = {-2, 0}}};
    return effect;
}

Effect overlappingZones(int count) {
    Effect effect = streamOf({.speed = 5, .spread = 360, .drag = 1}, 2, 450);
    for (int zone = 1; zone <= count; ++zone) {
        const double reach = 3.0 * zone / count;
        effect.fields.push_back({.min = {-reach, -reach}, .max = {reach, reach}, .wind = {1.0 / count, 0}});
    }
    return effect;
}

Effect dyingAtBirth() {
    Effect effect = streamOf({.speed = 1, .direction = -90}, 1, 0);
    effect.emitters[0].emission.minAlive = 1000;
    effect.emitters[0].collision.response = CollisionResponse::Die;
    effect.colliders.emplace_back();
    return effect;
}

Effect bornOld() {
    Effect effect = streamOf({.speed = 2, .spread = 360, .quadraticDrag = 1}, 2, 0);
    effect.emitters[0].emission.minAlive = 200;
    effect.emitters[0].startAge = 2;
    return effect;
}

Effect zigzagSteering() {
    Curve zigzag{{}};
    for (int key = 0; key < 8; ++key)
        zigzag.keys.push_back({key / 7.0, key % 2 == 0 ? -1.0 : 1.0, true});
    return streamOf({.speed = 2, .spread = 360, .drag = 0.5, .steering = Steering{720, zigzag}}, 2, 450);
}

Effect elasticRattle() {
    Effect effect = streamOf({.speed = 1, .spread = 90}, 2, 450);
    effect.emitters[0].collision = {.response = CollisionResponse::Bounce, .restitution = 1};
    effect.colliders = {{.point = {0, -1e-5}}, {.point = {0, 1e-5}, .normal = {0, -1}}};
    return effect;
}

void stallHunt(benchmark::State& state) {
    std::vector<PlayCost> costs;
    for ([[maybe_unused]] auto run : state) {
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(state.range(0)); ++seed) {
            costs.push_back(costOfPlaying(schemaEffect(seed), 120));
            costs.back().seed = seed;
        }
    }
    std::ranges::sort(costs, std::greater<>(), &PlayCost::nsPerUnit);
    state.counters["worstNs"] = costs.front().nsPerUnit;
    state.counters["p99Ns"] = costs[costs.size() / 100].nsPerUnit;
    state.counters["medianNs"] = costs[costs.size() / 2].nsPerUnit;
    std::string slowest = "slowest seeds:";
    for (const PlayCost& cost : std::span(costs).first(12)) {
        const std::string seed = std::to_string(cost.seed);
        slowest += " " + seed + " (" + std::to_string(std::llround(cost.nsPerUnit)) + " ns)";
        if (const char* folder = std::getenv("DRIFTLESS_HUNT_FOLDER"))
            if (!saveEffect(schemaEffect(cost.seed), std::filesystem::path(folder) / (seed + ".json")))
                return state.SkipWithError("DRIFTLESS_HUNT_FOLDER cannot be written to.");
    }
    state.SetLabel(slowest);
}

BENCHMARK_CAPTURE(stall, opposingWinds, opposingWinds())->Iterations(1);
BENCHMARK_CAPTURE(stall, sixZones, overlappingZones(6))->Iterations(1);
BENCHMARK_CAPTURE(stall, sixtyZones, overlappingZones(60))->Iterations(1);
BENCHMARK_CAPTURE(stall, dyingAtBirth, dyingAtBirth())->Iterations(1);
BENCHMARK_CAPTURE(stall, bornOld, bornOld())->Iterations(1);
BENCHMARK_CAPTURE(stall, zigzagSteering, zigzagSteering())->Iterations(1);
BENCHMARK_CAPTURE(stall, elasticRattle, elasticRattle())->Iterations(1);
BENCHMARK(stallHunt)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace driftless

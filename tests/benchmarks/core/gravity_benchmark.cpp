#include "core/gravity/forces/tree_solver.h"
#include "core/gravity/gravity_system.h"
#include "core/parallel/thread_pool.h"
#include "tests/support/gravity_scenes.h"

#include <benchmark/benchmark.h>

namespace driftless {
namespace {

/// With radii, the bodies cover this share of the disc.
constexpr double coveredShare = 0.01;

Gravity discGravity(std::size_t count, GravitySolver solver, double bodyRadius = 0) {
    Gravity gravity{.solver = solver};
    gravity.bodies = uniformDisc(count, bodyRadius);
    return gravity;
}

/// So weak that no pair is close, as with the steps of 1e-9 s that the peer's leapfrog is timed with.
Gravity withoutEncounters(Gravity gravity) {
    gravity.gravitationalConstant = 1e-12;
    return gravity;
}

/// Times whole ticks, of 1 ms unless a rate is given: drift, forces, kick and contacts. Every run takes the
/// same ones.
void timeTicks(benchmark::State& state, const Gravity& gravity, int threads = 1, bool measureEnergy = false,
               double tickRate = 1000) {
    const TickGrid ticks(tickRate);
    ThreadPool pool(threads);
    GravitySystem system(gravity, ticks, measureEnergy);
    std::int64_t tick = 1;
    system.advanceTo(ticks.edge(tick).nanos, pool);
    const std::int64_t earlierMerges = system.counters().merges;
    for ([[maybe_unused]] auto iteration : state) {
        system.advanceTo(ticks.edge(++tick).nanos, pool);
        if (measureEnergy)
            benchmark::DoNotOptimize(system.ledger(pool));
    }
    const LedgerReport ledger = system.ledger(pool);
    state.counters["bodies"] = static_cast<double>(system.size());
    state.counters["mergesPerTick"] =
        static_cast<double>(system.counters().merges - earlierMerges) / static_cast<double>(tick - 1);
    state.counters["momentumResidual"] = length(ledger.residual.momentum) / ledger.scale.momentum.x;
}

void reportTreeErrors(benchmark::State& state, const PointCloud& cloud) {
    TreeSolver solver(cloud.size());
    const std::vector<double> errors = cloud.errorsOf(cloud.solve(solver), 2000);
    state.counters["forceErrorMedian"] = errors[errors.size() / 2];
    state.counters["forceErrorP99"] = errors[errors.size() * 99 / 100];
}

void gravityDirect(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    timeTicks(state, withoutEncounters(discGravity(count, GravitySolver::Direct)));
    state.counters["pairs"] = static_cast<double>(count) * static_cast<double>(count - 1) / 2;
}

void gravityTree(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    timeTicks(state, withoutEncounters(discGravity(count, GravitySolver::Tree)));
    reportTreeErrors(state, PointCloud(uniformDisc(count)));
}

/// The disc is cold, so all neighbors fall into each other at once.
void gravityTreeEncounters(benchmark::State& state) {
    timeTicks(state, discGravity(static_cast<std::size_t>(state.range(0)), GravitySolver::Tree));
}

void gravityTreeTwoThreads(benchmark::State& state) {
    timeTicks(state,
              withoutEncounters(discGravity(static_cast<std::size_t>(state.range(0)), GravitySolver::Tree)),
              2);
}

void timeContacts(benchmark::State& state, bool measureEnergy, double tickRate = 1000) {
    const auto count = static_cast<std::size_t>(state.range(0));
    const double radius = std::sqrt(coveredShare / static_cast<double>(count));
    timeTicks(state, discGravity(count, GravitySolver::Tree, radius), 1, measureEnergy, tickRate);
}

void gravityTreeContacts(benchmark::State& state) {
    timeContacts(state, false);
}

/// At the default tick rate a body passes many others in each tick, and far more of them merge.
void gravityTreeContactsLongTicks(benchmark::State& state) {
    timeContacts(state, false, 120);
}

/// Books the potential energy of every merge, and reads the ledger after every tick.
void gravityTreeContactsAndEnergy(benchmark::State& state) {
    timeContacts(state, true);
}

void timeForces(benchmark::State& state, const PointCloud& cloud) {
    TreeSolver solver(cloud.size());
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(cloud.solve(solver));
    reportTreeErrors(state, cloud);
}

void gravityTreeClustered(benchmark::State& state) {
    timeForces(state, PointCloud(clusteredDisc(static_cast<std::size_t>(state.range(0)))));
}

void gravityTreeAroundStar(benchmark::State& state) {
    timeForces(state, PointCloud(discAroundStar(static_cast<std::size_t>(state.range(0)))));
}

/// 1,000 orbits at e = 0.9. No step crosses a tick's edge, so a high tick rate adds steps.
void gravityKepler(benchmark::State& state) {
    GravitySystem system(KeplerOrbit::gravity(0.9), TickGrid(static_cast<double>(state.range(0))), true);
    for ([[maybe_unused]] auto iteration : state) {
        system.restart();
        system.advanceTo(nanosOf(1000 * KeplerOrbit::period()), serialExecutor());
    }
    const LedgerReport ledger = system.ledger();
    state.counters["energyError"] = std::abs(ledger.residual.energy / ledger.start.energy);
}

BENCHMARK(gravityDirect)->Arg(2000)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTree)->Arg(10'000)->Arg(100'000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeEncounters)->Arg(100'000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeTwoThreads)->Arg(100'000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeContacts)->Arg(100'000)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeContactsLongTicks)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeContactsAndEnergy)->Arg(100'000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeClustered)->Arg(100'000)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityTreeAroundStar)->Arg(100'000)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(gravityKepler)->ArgName("tickRate")->Arg(1)->Arg(120)->Iterations(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace driftless

#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/limits.h"

using namespace driftless;

namespace {

constexpr std::uint32_t mostEvents = 1U << 24;

SimulationOptions simulationOptionsOf(std::int64_t seed, const DriftlessInstanceOptions& options) {
    SimulationOptions result{.seed = seed, .eventCapacity = options.eventCapacity};
    if (options.acceptsWind || options.colliderCapacity > 0)
        result.hostColliders = options.colliderCapacity;
    return result;
}

bool areValid(const DriftlessInstanceOptions& options) {
    return options.size >= firstOptionsSize && options.eventCapacity <= mostEvents &&
           options.colliderCapacity <= limits::colliders;
}

} // namespace

DriftlessInstance::DriftlessInstance(const DriftlessEffect& effect, std::int64_t seed,
                                     const DriftlessInstanceOptions& options)
    : simulation(effect.compiled, simulationOptionsOf(seed, options)),
      jobs(options.jobs != nullptr ? options.jobs->executor : nullptr), acceptsWind(options.acceptsWind),
      colliders(options.colliderCapacity), events(options.eventCapacity) {}

const Simulation& DriftlessInstance::read() {
    if (!std::exchange(hasPlayed, true))
        simulation.advance(0, executor());
    return simulation;
}

const Snapshot& DriftlessInstance::currentSnapshot() {
    if (!snapshotIsCurrent)
        read().takeSnapshot(snapshot, executor());
    snapshotIsCurrent = true;
    return snapshot;
}

DriftlessStatus driftless_instance_create(const DriftlessEffect* effect, int64_t seed,
                                          const DriftlessInstanceOptions* options,
                                          DriftlessInstance** instance) {
    if (instance != nullptr)
        *instance = nullptr;
    const DriftlessInstanceOptions defaults{sizeof defaults};
    const auto chosen = widenedOptions<DriftlessInstanceOptions>(options != nullptr ? options : &defaults);
    return guardedIf([&] { return areValid(chosen); },
                     [&] { *instance = new DriftlessInstance(*effect, seed, chosen); }, effect, instance);
}

void driftless_instance_destroy(DriftlessInstance* instance) {
    delete instance;
}

DriftlessStatus driftless_instance_advance(DriftlessInstance* instance, double seconds) {
    const auto advance = [&] {
        instance->change().advance(seconds, instance->executor());
        instance->hasPlayed = true;
    };
    return guardedIf(
        [&] { return isBetween(seconds, 0, secondsOf(endOfTime - instance->simulation.time())); }, advance,
        instance);
}

DriftlessStatus driftless_instance_seek(DriftlessInstance* instance, double time) {
    const auto seek = [&] {
        instance->change().seek(nanosOf(time), instance->executor());
        instance->hasPlayed = true;
        instance->transform = {};
    };
    return guardedIf([&] { return isBetween(time, 0, secondsOf(endOfTime)); }, seek, instance);
}

DriftlessStatus driftless_instance_restart(DriftlessInstance* instance, int64_t seed) {
    const auto restart = [&] {
        instance->change().reset(seed);
        instance->hasPlayed = false;
        instance->transform = {};
    };
    return guarded(restart, instance);
}

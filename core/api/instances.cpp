#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/validate.h"

#include <cmath>

using namespace driftless;

namespace {

constexpr std::uint32_t mostEvents = 1U << 24;
constexpr double mostHeadroom = 1000;

SimulationOptions simulationOptionsOf(std::int64_t seed, const DriftlessInstanceOptions& options) {
    SimulationOptions result{.seed = seed, .eventCapacity = options.eventCapacity};
    if (options.acceptsWind || options.colliderCapacity > 0) {
        result.hostColliders = options.colliderCapacity;
        result.hostColliderPoints = options.colliderPointCapacity;
    }
    return result;
}

std::shared_ptr<const CompiledEffect> withHeadroom(const LoadedEffect& effect, double headroom) {
    if (headroom == 1)
        return effect.compiled;
    Effect larger = effect.definition;
    for (Emitter& emitter : larger.emitters)
        emitter.capacity =
            static_cast<std::int64_t>(std::ceil(static_cast<double>(emitter.capacity) * headroom));
    require(!hasErrors(validate(larger)), "With this `headroom`, the effect's pools are past their limits.");
    return compile(larger);
}

Nanos checkedTime(double time) {
    return nanosOf(within(time, 0, secondsOf(endOfTime), "time"));
}

} // namespace

DriftlessInstanceOptions driftless::checkedOptions(const DriftlessInstanceOptions* options,
                                                   std::size_t mostColliders) {
    const DriftlessInstanceOptions defaults{sizeof defaults};
    auto chosen = widenedOptions<DriftlessInstanceOptions>(options != nullptr ? options : &defaults);
    require(chosen.size >= firstOptionsSize, "`size` must be the size of the options.");
    within(chosen.eventCapacity, 0, mostEvents, "eventCapacity");
    within(chosen.colliderCapacity, 0, static_cast<double>(mostColliders), "colliderCapacity");
    within(chosen.colliderPointCapacity, 0, limits::colliderPoints, "colliderPointCapacity");
    chosen.headroom = chosen.headroom == 0 ? 1 : within(chosen.headroom, 1, mostHeadroom, "headroom");
    return chosen;
}

DriftlessInstance::DriftlessInstance(std::shared_ptr<const LoadedEffect> loaded, std::int64_t seed,
                                     const DriftlessInstanceOptions& options)
    : effect(std::move(loaded)),
      simulation(withHeadroom(*effect, options.headroom), simulationOptionsOf(seed, options)),
      jobs(options.jobs != nullptr ? options.jobs->executor : nullptr),
      effectId(subkey(effect->id, std::bit_cast<std::uint64_t>(options.headroom))),
      acceptsWind(options.acceptsWind), game(gamePoseOf(options)), outlines(options.colliderCapacity),
      events(options.eventCapacity), impacts(options.eventCapacity) {}

std::size_t DriftlessInstance::checkedEmitter(std::uint32_t emitter) const {
    return indexBelow(emitter, simulation.effect().emitters.size(), "emitter");
}

const Simulation& DriftlessInstance::read() {
    if (!simulation.hasStarted())
        simulation.advance(0, executor());
    return simulation;
}

const Snapshot& DriftlessInstance::currentSnapshot() {
    if (!snapshotIsCurrent)
        read().takeSnapshot(snapshot, executor(), Pose{-origin} * game);
    snapshotIsCurrent = true;
    return snapshot;
}

void DriftlessInstance::restart(std::int64_t seed) {
    simulation.shareColliders(nullptr);
    simulation.setEventFilter(std::nullopt, allEventKinds);
    change().reset(seed);
    origin = {};
}

DriftlessStatus driftless_instance_create(const DriftlessEffect* effect, int64_t seed,
                                          const DriftlessInstanceOptions* options,
                                          DriftlessInstance** instance) {
    return guarded([&] {
        DRIFTLESS_GIVEN(instance) = nullptr;
        const auto& loaded = DRIFTLESS_GIVEN(effect).loaded;
        *instance = new DriftlessInstance(loaded, seed, checkedOptions(options));
    });
}

void driftless_instance_destroy(DriftlessInstance* instance) {
    delete instance;
}

DriftlessStatus driftless_instance_advance(DriftlessInstance* instance, double seconds) {
    return guarded([&] {
        within(seconds, 0, secondsOf(endOfTime - DRIFTLESS_GIVEN(instance).simulation.time()), "seconds");
        instance->change().advance(seconds, instance->executor());
    });
}

DriftlessStatus driftless_instance_seek(DriftlessInstance* instance, double time) {
    return guarded([&] { DRIFTLESS_GIVEN(instance).change().seek(checkedTime(time), instance->executor()); });
}

DriftlessStatus driftless_instance_seek_keeping_inputs(DriftlessInstance* instance, double time) {
    return guarded([&] {
        DRIFTLESS_GIVEN(instance).change().seekKeepingInputs(checkedTime(time), instance->executor());
    });
}

DriftlessStatus driftless_instance_restart(DriftlessInstance* instance, int64_t seed) {
    return guarded([&] { DRIFTLESS_GIVEN(instance).restart(seed); });
}

DriftlessStatus driftless_instance_save(const DriftlessInstance* instance, void* bytes, size_t capacity,
                                        size_t* size) {
    return guarded([&] {
        const DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        size_t& needed = DRIFTLESS_GIVEN(size);
        auto* start = static_cast<std::byte*>(capacity > 0 ? notNull(bytes, "bytes") : nullptr);
        needed = self.simulation.save({start, capacity}, self.effectId);
        require(capacity == 0 || needed <= capacity, "`capacity` is less than the `size` of the state.",
                DRIFTLESS_ERROR_ROOM);
    });
}

DriftlessStatus driftless_instance_restore(DriftlessInstance* instance, const void* bytes, size_t size) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        const Restored result = self.change().restore(
            {static_cast<const std::byte*>(notNull(bytes, "bytes")), size}, self.effectId);
        // In the order of Restored.
        constexpr std::array causes{"", "`bytes` are damaged, cut short, or of another release.",
                                    "`bytes` were saved from another effect, or with another headroom.",
                                    "`bytes` were saved with other options for wind and colliders."};
        require(result == Restored::Done, causes[static_cast<std::size_t>(result)], DRIFTLESS_ERROR_STATE);
    });
}

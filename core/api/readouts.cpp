#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/gravity/gravity_system.h"

using namespace driftless;

namespace {

static_assert(static_cast<int>(EventKind::Hit) == DRIFTLESS_EVENT_HIT &&
              static_cast<int>(EventKind::Death) == DRIFTLESS_EVENT_DEATH &&
              static_cast<int>(EventKind::Merge) == DRIFTLESS_EVENT_MERGE &&
              static_cast<int>(EventKind::Split) == DRIFTLESS_EVENT_SPLIT);

DriftlessEvent publicEvent(const SimulationEvent& event) {
    return {static_cast<std::int32_t>(event.kind),
            event.emitter,
            event.id,
            event.time,
            event.position.x,
            event.position.y,
            event.velocity.x,
            event.velocity.y,
            event.normal.x,
            event.normal.y,
            event.isBody};
}

DriftlessParticle publicParticle(const ParticleState& particle) {
    return {particle.id,         particle.age,        particle.lifetime,  particle.position.x,
            particle.position.y, particle.velocity.x, particle.velocity.y};
}

DriftlessBody publicBody(const Body& body) {
    return {static_cast<std::int64_t>(body.id),
            body.position.x,
            body.position.y,
            body.velocity.x,
            body.velocity.y,
            body.mass,
            body.radius};
}

DriftlessSummary summaryOf(const Simulation& simulation) {
    DriftlessSummary summary{.time = secondsOf(simulation.time()), .finished = simulation.finished()};
    const std::vector<Emitter>& emitters = simulation.effect().emitters;
    for (std::size_t emitter = 0; emitter < emitters.size(); ++emitter)
        if (!emitters[emitter].body)
            summary.particles += simulation.counters(emitter).alive;
    if (const GravitySystem* gravity = simulation.gravity()) {
        summary.bodies = static_cast<std::int64_t>(gravity->size());
        summary.merges = gravity->counters().merges;
        summary.splits = gravity->counters().splits;
    }
    return summary;
}

std::vector<Body> bodiesOf(const GravitySystem* gravity) {
    std::vector<Body> bodies;
    for (std::size_t index = 0; gravity != nullptr && index < gravity->size(); ++index)
        bodies.push_back(gravity->body(index));
    std::sort(bodies.begin(), bodies.end(), [](const Body& a, const Body& b) { return a.id < b.id; });
    return bodies;
}

template <typename Item, typename Public>
DriftlessStatus copyOut(const std::vector<Item>& items, Public (*convert)(const Item&), Public* array,
                        std::size_t capacity, std::size_t& count) {
    if (array == nullptr && capacity > 0)
        return DRIFTLESS_ERROR_NULL;
    std::transform(items.data(), items.data() + std::min(capacity, items.size()), array, convert);
    count = items.size();
    return DRIFTLESS_OK;
}

} // namespace

DriftlessStatus driftless_instance_triangles(DriftlessInstance* instance, DriftlessTriangles* triangles) {
    return guarded([&] { *triangles = instance->triangleList.of(instance->currentSnapshot()); }, instance,
                   triangles);
}

DriftlessStatus driftless_instance_sprites(DriftlessInstance* instance, DriftlessSprites* sprites) {
    const auto read = [&] {
        instance->spriteList.prefetch();
        *sprites = instance->spriteList.of(instance->currentSnapshot());
    };
    return guarded(read, instance, sprites);
}

DriftlessStatus driftless_instance_bounds(DriftlessInstance* instance, DriftlessBounds* bounds) {
    const auto read = [&] {
        const Bounds found = instance->currentSnapshot().bounds();
        *bounds = found.empty() ? DriftlessBounds{.empty = true}
                                : DriftlessBounds{found.min.x, found.min.y, found.max.x, found.max.y, false};
    };
    return guarded(read, instance, bounds);
}

DriftlessStatus driftless_instance_summary(DriftlessInstance* instance, DriftlessSummary* summary) {
    return guarded([&] { *summary = summaryOf(instance->read()); }, instance, summary);
}

DriftlessStatus driftless_instance_counters(DriftlessInstance* instance, uint32_t emitter,
                                            DriftlessCounters* counters) {
    const auto read = [&] {
        const EmitterCounters all = instance->read().counters(emitter);
        *counters = {all.requested, all.born, all.skipped, all.waiting, all.alive, all.peak, all.reused};
    };
    return guardedIf([&] { return instance->hasEmitter(emitter); }, read, instance, counters);
}

DriftlessStatus driftless_instance_events(DriftlessInstance* instance, DriftlessEvents* events) {
    const auto read = [&] {
        if (instance->events.empty())
            return DRIFTLESS_ERROR_NOT_ENABLED;
        const std::span<const SimulationEvent> happened = instance->read().events();
        std::transform(happened.begin(), happened.end(), instance->events.begin(), publicEvent);
        *events = {instance->events.data(), happened.size(), instance->simulation.droppedEvents()};
        return DRIFTLESS_OK;
    };
    return guarded(read, instance, events);
}

DriftlessStatus driftless_instance_particles(DriftlessInstance* instance, uint32_t emitter,
                                             DriftlessParticle* particles, size_t capacity, size_t* count) {
    return guardedIf([&] { return instance->hasEmitter(emitter); },
                     [&] {
                         return copyOut(instance->read().particles(emitter), publicParticle, particles,
                                        capacity, *count);
                     },
                     instance, count);
}

DriftlessStatus driftless_instance_bodies(DriftlessInstance* instance, DriftlessBody* bodies, size_t capacity,
                                          size_t* count) {
    return guarded(
        [&] { return copyOut(bodiesOf(instance->read().gravity()), publicBody, bodies, capacity, *count); },
        instance, count);
}

DriftlessStatus driftless_instance_hash(DriftlessInstance* instance, uint64_t* hash) {
    return guarded([&] { *hash = instance->read().stateHash(); }, instance, hash);
}

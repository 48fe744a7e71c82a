#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/gravity/gravity_system.h"

using namespace driftless;

namespace {

static_assert(static_cast<int>(EventKind::Hit) == DRIFTLESS_EVENT_HIT &&
              static_cast<int>(EventKind::Death) == DRIFTLESS_EVENT_DEATH &&
              static_cast<int>(EventKind::Merge) == DRIFTLESS_EVENT_MERGE &&
              static_cast<int>(EventKind::Split) == DRIFTLESS_EVENT_SPLIT &&
              static_cast<int>(EventKind::Arrival) == DRIFTLESS_EVENT_ARRIVAL);
static_assert(static_cast<int>(ColliderOwner::Effect) == DRIFTLESS_OWNER_EFFECT &&
              static_cast<int>(ColliderOwner::Instance) == DRIFTLESS_OWNER_INSTANCE &&
              static_cast<int>(ColliderOwner::SharedSet) == DRIFTLESS_OWNER_SET);

DriftlessParticle publicParticle(const ParticleState& particle, double ySign) {
    return {particle.id,
            particle.age,
            particle.lifetime,
            particle.position.x,
            particle.position.y * ySign,
            particle.velocity.x,
            particle.velocity.y * ySign};
}

DriftlessBody publicBody(const Body& body, double ySign) {
    return {body.id,   body.position.x, body.position.y * ySign, body.velocity.x, body.velocity.y * ySign,
            body.mass, body.radius};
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

std::vector<Body> bodiesOf(const Simulation& simulation) {
    std::vector<Body> bodies;
    for (std::size_t index = 0; simulation.gravity() != nullptr && index < simulation.gravity()->size();
         ++index)
        bodies.push_back(simulation.body(index));
    std::sort(bodies.begin(), bodies.end(), [](const Body& a, const Body& b) { return a.id < b.id; });
    return bodies;
}

template <typename Item, typename Public>
std::size_t copyOut(const std::vector<Item>& items, Public (*convert)(const Item&, double), const Pose& game,
                    std::span<Public> array) {
    for (std::size_t index = 0; index < std::min(array.size(), items.size()); ++index)
        array[index] = convert(items[index], game.scale.y);
    return items.size();
}

std::span<const SimulationEvent> eventsOf(DriftlessInstance& instance) {
    require(!instance.events.empty(), "The options lack an `eventCapacity`.", DRIFTLESS_ERROR_NOT_ENABLED);
    return instance.read().events();
}

} // namespace

DriftlessEvent driftless::publicEvent(const SimulationEvent& event, const Pose& game) {
    const double ySign = game.scale.y;
    return {static_cast<std::int32_t>(event.kind),
            event.emitter,
            event.id,
            event.time,
            event.position.x,
            event.position.y * ySign,
            event.velocity.x,
            event.velocity.y * ySign,
            event.normal.x,
            event.normal.y * ySign,
            event.isBody};
}

DriftlessImpact driftless::publicImpact(const SimulationEvent& event) {
    return {event.impactSpeed, event.collider, static_cast<std::int32_t>(event.owner)};
}

DriftlessStatus driftless_instance_set_origin(DriftlessInstance* instance, double x, double y) {
    return guarded([&] { DRIFTLESS_GIVEN(instance).setOrigin({coordinate(x, "x"), coordinate(y, "y")}); });
}

DriftlessStatus driftless_instance_triangles(DriftlessInstance* instance, DriftlessTriangles* triangles) {
    return guarded([&] {
        DriftlessTriangles& result = DRIFTLESS_GIVEN(triangles);
        const TriangleSource source{
            &DRIFTLESS_GIVEN(instance).currentSnapshot(), {}, &instance->effect->likeness};
        result = instance->triangleList.of({&source, 1});
    });
}

DriftlessStatus driftless_instance_sprites(DriftlessInstance* instance, DriftlessSprites* sprites) {
    return guarded([&] {
        DriftlessSprites& result = DRIFTLESS_GIVEN(sprites);
        DRIFTLESS_GIVEN(instance).spriteList.prefetch();
        result = instance->spriteList.of(instance->currentSnapshot(), instance->effect->likeness);
    });
}

DriftlessStatus driftless_instance_bounds(DriftlessInstance* instance, DriftlessBounds* bounds) {
    return guarded([&] {
        DriftlessBounds& result = DRIFTLESS_GIVEN(bounds);
        const Bounds found = DRIFTLESS_GIVEN(instance).currentSnapshot().bounds();
        const Vec2 min = found.min + instance->origin;
        const Vec2 max = found.max + instance->origin;
        result = found.empty() ? DriftlessBounds{.empty = true}
                               : DriftlessBounds{min.x, min.y, max.x, max.y, false};
    });
}

DriftlessStatus driftless_instance_summary(DriftlessInstance* instance, DriftlessSummary* summary) {
    return guarded([&] {
        DriftlessSummary& result = DRIFTLESS_GIVEN(summary);
        result = summaryOf(DRIFTLESS_GIVEN(instance).read());
    });
}

DriftlessStatus driftless_instance_counters(DriftlessInstance* instance, uint32_t emitter,
                                            DriftlessCounters* counters) {
    return guarded([&] {
        DriftlessCounters& result = DRIFTLESS_GIVEN(counters);
        const std::size_t index = DRIFTLESS_GIVEN(instance).checkedEmitter(emitter);
        const EmitterCounters all = instance->read().counters(index);
        result = {all.requested, all.born, all.skipped, all.waiting, all.alive, all.peak, all.reused};
    });
}

DriftlessStatus driftless_instance_events(DriftlessInstance* instance, DriftlessEvents* events) {
    return guarded([&] {
        DriftlessEvents& result = DRIFTLESS_GIVEN(events);
        const std::span<const SimulationEvent> happened = eventsOf(DRIFTLESS_GIVEN(instance));
        for (std::size_t index = 0; index < happened.size(); ++index)
            instance->events[index] = publicEvent(happened[index], instance->game);
        result = {instance->events.data(), happened.size(), instance->simulation.droppedEvents()};
    });
}

DriftlessStatus driftless_instance_impacts(DriftlessInstance* instance, const DriftlessImpact** impacts) {
    return guarded([&] {
        const DriftlessImpact*& result = DRIFTLESS_GIVEN(impacts);
        const std::span<const SimulationEvent> happened = eventsOf(DRIFTLESS_GIVEN(instance));
        std::ranges::transform(happened, instance->impacts.begin(), publicImpact);
        result = instance->impacts.data();
    });
}

DriftlessStatus driftless_instance_filter_events(DriftlessInstance* instance, int32_t emitter,
                                                 uint32_t kinds) {
    return guarded([&] {
        Simulation& simulation = DRIFTLESS_GIVEN(instance).simulation;
        within(emitter, DRIFTLESS_ALL_EMITTERS, static_cast<double>(simulation.effect().emitters.size()) - 1,
               "emitter");
        simulation.setEventFilter(emitter == DRIFTLESS_ALL_EMITTERS ? std::nullopt : std::optional(emitter),
                                  kinds);
    });
}

DriftlessStatus driftless_instance_particles(DriftlessInstance* instance, uint32_t emitter,
                                             DriftlessParticle* particles, size_t capacity, size_t* count) {
    return guarded([&] {
        size_t& result = DRIFTLESS_GIVEN(count);
        const std::size_t index = DRIFTLESS_GIVEN(instance).checkedEmitter(emitter);
        const std::span array(capacity > 0 ? notNull(particles, "particles") : particles, capacity);
        result = copyOut(instance->read().particles(index), publicParticle, instance->game, array);
    });
}

DriftlessStatus driftless_instance_bodies(DriftlessInstance* instance, DriftlessBody* bodies, size_t capacity,
                                          size_t* count) {
    return guarded([&] {
        size_t& result = DRIFTLESS_GIVEN(count);
        const std::span array(capacity > 0 ? notNull(bodies, "bodies") : bodies, capacity);
        const Simulation& simulation = DRIFTLESS_GIVEN(instance).read();
        result = copyOut(bodiesOf(simulation), publicBody, instance->game, array);
    });
}

DriftlessStatus driftless_instance_hash(DriftlessInstance* instance, uint64_t* hash) {
    return guarded([&] {
        uint64_t& result = DRIFTLESS_GIVEN(hash);
        result = DRIFTLESS_GIVEN(instance).read().stateHash();
    });
}

// What can be read from a Simulation.

#include "core/sim/draw/take_snapshot.h"
#include "core/sim/simulation_impl.h"

#include <bit>

namespace driftless {
namespace {

/// Reads an emitter's particles as they lie in the world.
class ParticleReader {
public:
    ParticleReader(EffectState& state, std::size_t emitter, Nanos now)
        : player_(state.players[emitter]), host_(state.host), now_{now} {
        state.players[emitter].lookAt(now_, state);
    }

    const ParticleStore& pool() const { return player_.population().store(); }

    ParticleState operator[](std::size_t index) const {
        const BirthRecord& record = pool().recordAt(index);
        Phase2 state = pool().stateAt(index, now_);
        const bool isLocal = player_.program().isLocal;
        if (isLocal)
            state = player_.outOfLocalSpace(state, now_, host_);
        const Pose pose = (isLocal ? player_.program().posesAt(host_, now_) : pool().posesAt(index))
                              .toWorld(player_.program().placement);
        if (pose != Pose{})
            state = pose * state;
        return {record.id,
                pool().handles.slotAt(index),
                secondsSince(pool().birthAt(index), now_),
                record.lifetime,
                state.position,
                state.velocity,
                drawn(player_.program().motion.drag, record.key, Channel::Drag)};
    }

private:
    const EmitterPlayer& player_;
    const HostInputs& host_;
    Instant now_;
};

std::uint64_t hashOf(std::uint64_t hash, std::initializer_list<double> values) {
    for (const double value : values)
        hash = subkey(hash, std::bit_cast<std::uint64_t>(value));
    return hash;
}

std::uint64_t hashOfCounts(std::uint64_t hash, std::initializer_list<std::int64_t> counts) {
    for (const std::int64_t count : counts)
        hash = subkey(hash, static_cast<std::uint64_t>(count));
    return hash;
}

} // namespace

void Simulation::takeSnapshot(Snapshot& snapshot, Executor& executor, const Pose& view) const {
    impl_->prefetchState();
    for (const EmitterPlayer& player : impl_->state.players)
        prefetchRange(&player, &player.population().store() + 1);
    fillSnapshot(impl_->state, impl_->now(), view, snapshot, executor);
}

EmitterCounters Simulation::counters(std::size_t emitter) const {
    return impl_->state.players[emitter].counters();
}

std::vector<ParticleState> Simulation::particles(std::size_t emitter) const {
    const ParticleReader reader(impl_->state, emitter, impl_->now());
    std::vector<ParticleState> states(reader.pool().size());
    for (std::size_t index = 0; index < states.size(); ++index)
        states[index] = reader[index];
    std::sort(states.begin(), states.end(),
              [](const ParticleState& a, const ParticleState& b) { return a.id < b.id; });
    return states;
}

std::optional<ParticleState> Simulation::particle(std::size_t emitter, std::int64_t id) const {
    const ParticleReader reader(impl_->state, emitter, impl_->now());
    for (std::size_t index = 0; index < reader.pool().size(); ++index)
        if (reader.pool().recordAt(index).id == id)
            return reader[index];
    return std::nullopt;
}

const GravitySystem* Simulation::gravity() const {
    return impl_->state.gravity ? &*impl_->state.gravity : nullptr;
}

Body Simulation::body(std::size_t index) const {
    const EffectState& state = impl_->state;
    const Instant now{impl_->now()};
    Body body = state.gravity->body(index);
    const Pose pose = state.bodyPoseAt(now);
    if (pose == Pose{} && !state.host.glide.isOn())
        return body;
    const Phase2 inWorld = pose * state.parentOf(body, now).state;
    body.position = inWorld.position;
    body.velocity = inWorld.velocity;
    body.radius *= pose.size();
    body.spin *= pose.size() * pose.spriteScale();
    return body;
}

std::span<const SimulationEvent> Simulation::events() const {
    return impl_->state.events.events();
}

std::int64_t Simulation::droppedEvents() const {
    return static_cast<std::int64_t>(impl_->state.events.dropped());
}

/// The hashes of particles and of bodies are summed, so that the order of slots has no say.
std::uint64_t Simulation::stateHash() const {
    std::uint64_t hash = hashOfCounts(0, {time()});
    for (std::size_t emitter = 0; emitter < effect().emitters.size(); ++emitter) {
        const EmitterCounters counts = counters(emitter);
        hash =
            hashOfCounts(hash, {counts.requested, counts.born, counts.skipped, counts.waiting, counts.alive});
        const ParticleReader reader(impl_->state, emitter, impl_->now());
        for (std::size_t index = 0; index < reader.pool().size(); ++index) {
            const ParticleState p = reader[index];
            hash += hashOf(hashOfCounts(0, {p.id}),
                           {p.age, p.position.x, p.position.y, p.velocity.x, p.velocity.y});
        }
    }
    if (const GravitySystem* system = gravity()) {
        const GravityCounters& counts = system->counters();
        hash = hashOfCounts(
            hash, {counts.merges, counts.splits, counts.bounces, counts.clamps, counts.failedChecks});
        for (std::size_t index = 0; index < system->size(); ++index) {
            const Body b = body(index);
            hash += hashOf(hashOfCounts(0, {b.id}), {b.position.x, b.position.y, b.velocity.x, b.velocity.y,
                                                     b.mass, b.radius, b.spin});
        }
    }
    return hash;
}

std::size_t Simulation::memoryBytes() const {
    const EffectState& state = impl_->state;
    std::size_t bytes =
        sizeof(Impl) + state.pullingBodies.bytes() + state.orbitTrails.bytes() + state.colliders.bytes();
    for (const EmitterPlayer& player : state.players)
        bytes += sizeof(player) + player.bytes();
    return bytes + (state.gravity ? state.gravity->memoryBytes() : 0);
}

} // namespace driftless

// What can be read from a Simulation.

#include "core/sim/look/take_snapshot.h"
#include "core/sim/simulation_state.h"

#include <bit>

namespace driftless {
namespace {

/// Reads an emitter's particles as they lie in the world.
class ParticleReader {
public:
    ParticleReader(const Stage& stage, std::size_t emitter, Nanos now)
        : player_(stage.players[emitter]), frame_(player_.program().frameAt(stage.host, {now})), now_{now},
          hostWind_(stage.host.wind) {}

    const ParticlePool& pool() const { return player_.population().pool(); }

    ParticleState operator[](std::size_t index) const {
        const BirthRecord& record = pool().recordAt(index);
        Phase2 state = player_.population().stateAt(index, now_, hostWind_);
        if (player_.program().isLocal())
            state = frame_.toWorld(state);
        return {record.id,
                pool().handles.slotAt(index),
                secondsSince(pool().birthAt(index), now_),
                record.lifetime,
                state.position,
                state.velocity,
                drawn(player_.program().emitter.motion.drag, record.key, Channel::Drag)};
    }

private:
    const EmitterPlayer& player_;
    EmitterFrame frame_;
    Instant now_;
    Vec2 hostWind_;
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

void Simulation::takeSnapshot(Snapshot& snapshot, Executor& executor) const {
    fillSnapshot(state_->stage, state_->now(), snapshot, executor);
}

EmitterCounters Simulation::counters(std::size_t emitter) const {
    return state_->stage.players[emitter].counters();
}

std::vector<ParticleState> Simulation::particles(std::size_t emitter) const {
    const ParticleReader reader(state_->stage, emitter, state_->now());
    std::vector<ParticleState> states(reader.pool().size());
    for (std::size_t index = 0; index < states.size(); ++index)
        states[index] = reader[index];
    std::sort(states.begin(), states.end(),
              [](const ParticleState& a, const ParticleState& b) { return a.id < b.id; });
    return states;
}

std::optional<ParticleState> Simulation::particle(std::size_t emitter, std::int64_t id) const {
    const ParticleReader reader(state_->stage, emitter, state_->now());
    for (std::size_t index = 0; index < reader.pool().size(); ++index)
        if (reader.pool().recordAt(index).id == id)
            return reader[index];
    return std::nullopt;
}

Vec2 Simulation::emitterPosition(std::size_t emitter) const {
    const EmitterProgram& program = state_->stage.players[emitter].program();
    return program.frameAt(state_->stage.host, {state_->now()}).toWorld({program.emitter.position}).position;
}

const GravitySystem* Simulation::gravity() const {
    return state_->stage.gravity ? &*state_->stage.gravity : nullptr;
}

std::span<const SimulationEvent> Simulation::events() const {
    return state_->stage.events.events();
}

std::int64_t Simulation::droppedEvents() const {
    return static_cast<std::int64_t>(state_->stage.events.dropped());
}

/// The hashes of particles and of bodies are summed, so that the order of slots has no say.
std::uint64_t Simulation::stateHash() const {
    std::uint64_t hash = hashOfCounts(0, {time()});
    for (std::size_t emitter = 0; emitter < effect().emitters.size(); ++emitter) {
        const EmitterCounters counts = counters(emitter);
        hash =
            hashOfCounts(hash, {counts.requested, counts.born, counts.skipped, counts.waiting, counts.alive});
        const ParticleReader reader(state_->stage, emitter, state_->now());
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
            const Body b = system->body(index);
            hash += hashOf(hashOfCounts(0, {b.id}), {b.position.x, b.position.y, b.velocity.x, b.velocity.y,
                                                     b.mass, b.radius, b.spin});
        }
    }
    return hash;
}

void Simulation::addTo(Footprints& footprints) const {
    const Stage& stage = state_->stage;
    footprints.addToBoth(state_.get(), sizeof(State));
    footprints.playing.addArray(stage.clocks.data(), stage.clocks.size());
    footprints.addToBoth(stage.players.data(), std::span(stage.players).size_bytes());
    for (const EmitterPlayer& player : stage.players)
        player.population().addTo(footprints);
}

std::size_t Simulation::memoryBytes() const {
    const Stage& stage = state_->stage;
    std::size_t bytes = sizeof(State) + stage.pullingBodies.bytes() + stage.orbitTrails.bytes();
    for (const EmitterPlayer& player : stage.players)
        bytes += sizeof(player) + player.bytes();
    return bytes + (stage.gravity ? stage.gravity->memoryBytes() : 0);
}

} // namespace driftless

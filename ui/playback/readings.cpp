#include "ui/playback/readings.h"

#include "core/gravity/gravity_system.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

std::vector<BodyEvent> latestOf(const BodyEventLog& log) {
    constexpr std::size_t most = 256;
    std::vector<BodyEvent> events;
    events.reserve(std::min(most, log.size()));
    for (std::size_t index = log.size() - std::min(most, log.size()); index < log.size(); ++index)
        events.push_back(log[index]);
    return events;
}

std::optional<Vec2> positionOfBody(const Simulation& simulation, const Followed& followed) {
    std::optional<Body> first;
    for (std::size_t index = 0; index < simulation.gravity()->size(); ++index) {
        const Body body = simulation.body(index);
        if (body.id == followed.id)
            return body.position;
        if (!followed.id && body.origin.emitter == followed.emitter && (!first || body.id < first->id))
            first = body;
    }
    return first ? std::optional(first->position) : std::nullopt;
}

} // namespace

Frame readFrame(const Simulation& simulation) {
    Frame frame;
    frame.time = secondsOf(simulation.time());
    frame.finished = simulation.finished();
    const std::vector<Emitter>& emitters = simulation.effect().emitters;
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        const EmitterCounters& counters = frame.counters.emplace_back(simulation.counters(index));
        frame.skipped += counters.skipped;
        if (emitters[index].enabled && !emitters[index].body) {
            frame.alive += counters.alive;
            frame.capacity += emitters[index].capacity;
        }
    }
    if (const GravitySystem* gravity = simulation.gravity()) {
        frame.gravity = {gravity->size(),
                         gravity->capacity(),
                         gravity->counters(),
                         latestOf(gravity->events()),
                         latestOf(gravity->bounces()),
                         gravity->events().total()};
        frame.alive += static_cast<std::int64_t>(gravity->size());
        frame.capacity += static_cast<std::int64_t>(gravity->capacity());
    }
    return frame;
}

std::optional<Vec2> positionOf(const Simulation& simulation, const Followed& followed) {
    if (followed.isBody)
        return simulation.gravity() ? positionOfBody(simulation, followed) : std::nullopt;
    const auto emitter = static_cast<std::size_t>(followed.emitter);
    if (emitter >= simulation.effect().emitters.size())
        return std::nullopt;
    const std::optional<ParticleState> particle = simulation.particle(emitter, followed.id.value_or(0));
    return particle ? std::optional(particle->position) : std::nullopt;
}

std::optional<OrbitElements> orbitOf(const Simulation& simulation, const Followed& followed) {
    const GravitySystem* gravity = simulation.gravity();
    if (gravity == nullptr || !followed.isBody || !followed.id)
        return std::nullopt;
    std::vector<Body> bodies;
    bodies.reserve(gravity->size());
    for (std::size_t index = 0; index < gravity->size(); ++index)
        bodies.push_back(gravity->body(index));
    const auto body = std::ranges::find(bodies, *followed.id, &Body::id);
    if (body == bodies.end())
        return std::nullopt;
    return orbitOf(*body, bodies, simulation.effect().gravity->gravitationalConstant);
}

std::optional<Vec2> centerOfMass(const Simulation& simulation) {
    const GravitySystem* gravity = simulation.gravity();
    Vec2 moment;
    double mass = 0;
    for (std::size_t index = 0; gravity && index < gravity->size(); ++index) {
        const Body body = simulation.body(index);
        moment += body.position * body.mass;
        mass += body.mass;
    }
    return mass > 0 ? std::optional(moment / mass) : std::nullopt;
}

} // namespace driftless

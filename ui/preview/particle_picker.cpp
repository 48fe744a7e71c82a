#include "ui/preview/particle_picker.h"

#include "core/gravity/gravity_system.h"
#include "core/sim/simulation.h"

namespace driftless {

std::optional<Followed> pickAt(const Simulation& simulation, Vec2 point, double reach,
                               const std::vector<bool>& shown) {
    std::optional<Followed> picked;
    const auto isShown = [&shown](std::size_t emitter) { return emitter < shown.size() && shown[emitter]; };
    const auto consider = [&](double distance, const Followed& candidate) {
        if (distance < reach) {
            reach = distance;
            picked = candidate;
        }
    };

    const GravitySystem* gravity = simulation.gravity();
    for (std::size_t index = 0; gravity && index < gravity->size(); ++index) {
        const Body body = gravity->body(index);
        if (body.origin.emitter == noEmitter || isShown(static_cast<std::size_t>(body.origin.emitter)))
            consider(length(body.position - point) - body.radius, {body.origin.emitter, body.id, true});
    }
    for (std::size_t emitter = 0; emitter < simulation.effect().emitters.size(); ++emitter) {
        if (!isShown(emitter))
            continue;
        for (const ParticleState& particle : simulation.particles(emitter))
            consider(length(particle.position - point), {static_cast<std::int32_t>(emitter), particle.id});
    }
    return picked;
}

} // namespace driftless

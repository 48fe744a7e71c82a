#include "core/gravity/integrators/integrator.h"

namespace driftless {

void Integrator::kick(const Dynamics& dynamics, double seconds) {
    const auto& [bodies, forces, books, executor] = dynamics;
    if (!forces.act(bodies.size()))
        return;
    const Accelerations pull =
        forces.accelerations({bodies.x.data(), bodies.y.data(), bodies.mass.data(), bodies.size()}, executor);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        Vec2 velocity = bodies.velocity(index) + pull[index] * seconds;
        // A pull too strong for a double gives no direction to go in.
        if (!isFinite(velocity))
            continue;
        if (exceedsLimit(velocity, books.speedLimit()))
            velocity = books.clamp(bodies.mass[index], {bodies.position(index), velocity});
        bodies.setVelocity(index, velocity);
    }
}

} // namespace driftless

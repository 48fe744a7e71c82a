#include "core/analysis/pool_recorder.h"

#include "core/analysis/capacity_advice.h"
#include "core/gravity/gravity_system.h"

namespace driftless {

SlotUse slotUse(const Simulation& simulation, std::size_t emitter, std::int64_t mostCells) {
    SlotUse use;
    use.capacity = poolCapacity(simulation.effect(), emitter);
    use.slotsPerCell = std::max<std::int64_t>(1, (use.capacity + mostCells - 1) / mostCells);
    use.taken.resize((use.capacity + use.slotsPerCell - 1) / use.slotsPerCell);
    use.youngest.resize(use.taken.size(), endless);
    const auto take = [&](std::uint32_t slot, double age) {
        const std::size_t cell = slot / use.slotsPerCell;
        ++use.taken[cell];
        use.youngest[cell] = std::min(use.youngest[cell], age);
    };

    const GravitySystem* gravity = simulation.gravity();
    if (gravity && simulation.effect().emitters[emitter].body) {
        const Instant now{simulation.time() + simulation.prewarm()};
        for (std::size_t index = 0; index < gravity->size(); ++index) {
            const Body body = gravity->body(index);
            take(body.slot, secondsSince(body.origin.birth, now));
        }
    }
    for (const ParticleState& particle : simulation.particles(emitter))
        take(particle.slot, particle.age);
    return use;
}

} // namespace driftless

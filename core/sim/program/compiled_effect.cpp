#include "core/sim/program/compiled_effect.h"

#include "core/sim/program/seamless.h"

#include <numeric>

namespace driftless {
namespace {

std::vector<std::size_t> parentsFirst(const std::vector<EmitterProgram>& emitters) {
    std::vector<int> parentsLeft(emitters.size());
    for (const EmitterProgram& parent : emitters)
        for (const ChildLink& link : parent.links)
            ++parentsLeft[link.target];
    std::vector<std::size_t> order;
    for (auto next = parentsLeft.begin();
         (next = std::find(parentsLeft.begin(), parentsLeft.end(), 0)) != parentsLeft.end();) {
        *next = -1;
        order.push_back(static_cast<std::size_t>(next - parentsLeft.begin()));
        for (const ChildLink& link : emitters[order.back()].links)
            --parentsLeft[link.target];
    }
    return order;
}

std::vector<Island> islandsOf(const Effect& effect, const std::vector<EmitterProgram>& emitters) {
    // The gravity system takes part as one more emitter.
    const std::size_t gravity = emitters.size();
    std::vector<std::size_t> label(emitters.size() + 1);
    std::iota(label.begin(), label.end(), 0);
    const auto join = [&](std::size_t a, std::size_t b) {
        std::replace(label.begin(), label.end(), std::size_t{label[a]}, std::size_t{label[b]});
    };
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        for (const ChildLink& link : emitters[index].links)
            join(index, link.target);
        if (emitters[index].makesBodies() || emitters[index].motion.bodyPull != 0)
            join(index, gravity);
    }

    std::vector<Island> islands(label.size());
    for (const std::size_t index : parentsFirst(emitters)) {
        if (emitters[index].enabled) {
            islands[label[index]].members.push_back(index);
            islands[label[index]].onTicks |= emitters[index].motion.onTicks;
        }
    }
    if (effect.gravity) {
        islands[label[gravity]].hasGravity = true;
        islands[label[gravity]].onTicks |= effect.gravity->look.trailLength > 0;
    }
    std::erase_if(islands, [](const Island& island) { return island.members.empty() && !island.hasGravity; });
    return islands;
}

void sizeTriggerQueues(std::vector<EmitterProgram>& emitters) {
    // In a corner one particle may hit many times at once. Triggers past the queue are counted as skipped.
    constexpr std::size_t spare = 64;
    constexpr std::size_t most = std::size_t{1} << 21;
    for (const EmitterProgram& parent : emitters) {
        for (const ChildLink& link : parent.links) {
            std::size_t& capacity = emitters[link.target].triggerCapacity;
            const std::size_t each = link.child.on == ChildTrigger::Collision ? 2 : 1;
            capacity = std::min(most, capacity + each * parent.capacity + spare);
        }
    }
}

} // namespace

CompiledEffect::CompiledEffect(Effect definition)
    : effect(std::move(definition)), cycle{effect.duration, instantOf(effect.duration), effect.loop},
      ticks(effect.tickRate), prewarm(nanosOf(effect.prewarm)), textures(texturesOf(effect)) {
    if (effect.seamless && obstaclesToRepeating(effect).empty()) {
        const SeamlessTiming timing = seamlessTiming(effect);
        cycle = {secondsOf(timing.cycle), {timing.cycle}, true, true};
        ticks = TickGrid::repeating(timing.cycle, timing.ticksPerCycle);
        prewarm += timing.cycle * timing.warmUpCycles;
    }
    emitters.reserve(effect.emitters.size());
    for (const Emitter& emitter : effect.emitters)
        emitters.emplace_back(effect, emitter, cycle, ticks, textures);
    sizeTriggerQueues(emitters);
    islands = islandsOf(effect, emitters);
}

} // namespace driftless

#include "core/sim/program/emitter_program.h"

#include "core/sim/program/lifetimes.h"

namespace driftless {
namespace {

std::vector<ChildLink> linksOf(const Effect& effect, const Emitter& parent) {
    std::vector<ChildLink> links;
    for (const Child& child : parent.children) {
        const auto target =
            std::find_if(effect.emitters.begin(), effect.emitters.end(),
                         [&](const Emitter& emitter) { return emitter.name == child.emitter; });
        if (target == effect.emitters.end() || !target->enabled || child.count <= 0 ||
            (child.on == ChildTrigger::Flight && child.rate <= 0))
            continue;
        const auto twins = std::count_if(links.begin(), links.end(), [&](const ChildLink& link) {
            return link.child.on == child.on && link.child.emitter == child.emitter;
        });
        links.push_back(
            {child, static_cast<std::size_t>(target - effect.emitters.begin()),
             (static_cast<std::uint64_t>(child.on) + 1) << 32 | static_cast<std::uint64_t>(twins)});
    }
    return links;
}

} // namespace

EmitterProgram::EmitterProgram(const Effect& effect, const Emitter& emitter, const Cycle& cycle,
                               const TickGrid& ticks, const std::vector<TextureSource>& textures)
    : index(static_cast<std::int32_t>(&emitter - effect.emitters.data())), enabled(emitter.enabled),
      isLocal(emitter.space == Space::Local && !emitter.body), seed(emitter.seed), emission(emitter, cycle),
      birth(birthProgramOf(emitter)), drawing(emitter.look, textures), longestLife(longestLifeOf(emitter)) {
    if (!emitter.enabled)
        return;
    capacity = static_cast<std::size_t>(emitter.body ? effect.gravity->resolvedCapacity() : emitter.capacity);
    if (emitter.emission.whenFull == WhenFull::Defer)
        deferLimit = static_cast<std::size_t>(emitter.emission.deferLimit.value_or(capacity));
    links = linksOf(effect, emitter);
    hasFlightLinks = std::any_of(links.begin(), links.end(),
                                 [](const ChildLink& link) { return link.child.on == ChildTrigger::Flight; });
    if (!emitter.body)
        motion = motionProgramOf(effect, emitter, cycle, ticks);
}

EmitterFrame EmitterProgram::frameAt(const HostInputs& host, Instant time) const {
    return {host.transformAt(time), host.velocityAt(time),
            emission.path.empty() ? Phase2{}
                                  : emission.path.at(emission.cycle.placeOf(time), JumpSide::After).offset};
}

} // namespace driftless

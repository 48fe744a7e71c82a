#include "core/sim/program/lifetimes.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"

namespace driftless {

double longestLifeOf(const Effect& effect, const Emitter& emitter) {
    const double speed = standingOf(effect, emitter.group).speed;
    if (emitter.tracks.empty() && !emitter.birthCurves)
        return emitter.lifetime.max / speed;
    Effect widest{
        .parameters = effect.parameters,
        .emitters = {
            {.lifetime = emitter.lifetime, .birthCurves = emitter.birthCurves, .tracks = emitter.tracks}}};
    spellOutTracks(widest.emitters[0], effect.duration);
    widenDrivenProperties(widest);
    return widest.emitters[0].lifetime.max / speed;
}

double Lineages::of(const Emitter& emitter) {
    if (!emitter.enabled)
        return 0;
    if (const auto known = lengths_.find(&emitter); known != lengths_.end())
        return known->second;
    lengths_[&emitter] = 0;
    const double life = emitter.lifetime.max == endless ? endlessLife_ : longestLifeOf(effect_, emitter);
    double longest = life;
    for (const Child& child : emitter.children)
        for (const Emitter& target : effect_.emitters)
            if (target.name == child.emitter)
                longest = std::max(longest, (child.on == ChildTrigger::Birth ? 0 : life) + of(target));
    return lengths_[&emitter] = longest;
}

double Lineages::longest() {
    double length = 0;
    for (const Emitter& emitter : effect_.emitters)
        length = std::max(length, of(emitter));
    return length;
}

} // namespace driftless

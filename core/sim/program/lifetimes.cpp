#include "core/sim/program/lifetimes.h"

namespace driftless {

double longestLifeOf(const Emitter& emitter) {
    const double life = emitter.lifetime.max;
    return emitter.birthCurves && life != endless ? life * emitter.birthCurves->lifetime.extremes().max
                                                  : life;
}

double Lineages::of(const Emitter& emitter) {
    if (!emitter.enabled)
        return 0;
    if (const auto known = lengths_.find(&emitter); known != lengths_.end())
        return known->second;
    lengths_[&emitter] = 0;
    const double life = emitter.lifetime.max == endless ? endlessLife_ : longestLifeOf(emitter);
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

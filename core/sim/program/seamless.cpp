#include "core/sim/program/seamless.h"

#include "core/effect/limits.h"
#include "core/sim/program/lifetimes.h"

#include <algorithm>

namespace driftless {
namespace {

/// Whether `minAlive` renews all its particles together, at the same moments of every cycle, as it does for a
/// torch's handle. Nothing else may give birth to them or end them.
bool renewsInStep(const Emitter& emitter, const Effect& effect) {
    const Emission& emission = emitter.emission;
    const Instant life = instantOf(emitter.lifetime.max);
    const bool dividesCycle = !emitter.lifetime.varies() && emitter.lifetime.max >= limits::leastLifeLeft &&
                              life.fraction == 0 && nanosOf(effect.duration) % life.nanos == 0;
    const bool isPlain = emitter.tracks.empty() && !emitter.birthCurves && emitter.group.empty() &&
                         emitter.startAge.max == 0 && emission.delay == 0 && !emission.length;
    const bool isChild = std::ranges::any_of(effect.emitters, [&](const Emitter& parent) {
        return std::ranges::find(parent.children, emitter.name, &Child::emitter) != parent.children.end();
    });
    return dividesCycle && isPlain && emission.rate == 0 && emission.perMeter == 0 &&
           emission.bursts.empty() && !isChild && !mayDieEarly(effect, emitter);
}

} // namespace

std::string pathInEmitter(std::size_t index, const char* rest) {
    return "emitters[" + std::to_string(index) + "]." + rest;
}

Problems obstaclesToRepeating(const Effect& effect) {
    Problems problems;
    if (!effect.loop)
        problems.push_back({{msg("an effect that does not loop cannot be seamless")}, "loop"});
    if (effect.gravity)
        problems.push_back(
            {{msg("a gravity system never repeats, so the effect cannot be seamless")}, "gravity"});
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const Emitter& emitter = effect.emitters[index];
        if (emitter.enabled && emitter.lifetime.max == endless)
            problems.push_back(
                {{msg("particles that live forever pile up, so the effect cannot be seamless")},
                 pathInEmitter(index, "lifetime")});
        if (emitter.enabled && !emitter.emission.repeat)
            problems.push_back(
                {{msg("the emitter plays only in the first cycle, so the effect cannot be seamless")},
                 pathInEmitter(index, "emission.repeat")});
        if (emitter.enabled && emitter.emission.minAlive > 0 && !renewsInStep(emitter, effect))
            problems.push_back(
                {{msg("births that follow deaths do not repeat, so the effect cannot be seamless")},
                 pathInEmitter(index, "emission.minAlive")});
    }
    if (problems.empty() && Lineages(effect).longest() > limits::longestPrewarm)
        problems.push_back({{msg("particles last longer than {0} s, too long to warm a seamless effect up"),
                             {numberText(limits::longestPrewarm)}},
                            "seamless"});
    return problems;
}

SeamlessTiming seamlessTiming(const Effect& effect) {
    return {nanosOf(effect.duration),
            std::max<std::int64_t>(1, std::llround(effect.duration * effect.tickRate)),
            static_cast<std::int64_t>((Lineages(effect, Lineages::Until::TrailsAreGone).longest() + 1e-6) /
                                      effect.duration) +
                1};
}

} // namespace driftless

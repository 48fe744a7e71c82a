#include "core/sim/seamless.h"

#include "core/effect/limits.h"
#include "core/sim/compiled_effect.h"
#include "core/sim/simulation.h"
#include "core/sim/timing.h"

namespace driftless {
namespace {

std::string pathInEmitter(std::size_t index, const char* rest) {
    return "emitters[" + std::to_string(index) + "]." + rest;
}

void reportRounding(Problems& problems, Text text, std::string path, double exact, double whole) {
    if (std::abs(exact - whole) > 1e-9 * whole)
        problems.push_back({{text, {numberText(std::round(exact * 1000) / 1000), numberText(whole)}},
                            std::move(path),
                            0,
                            Severity::Warning});
}

} // namespace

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
        if (emitter.enabled && emitter.emission.minAlive > 0)
            problems.push_back(
                {{msg("births that follow deaths do not repeat, so the effect cannot be seamless")},
                 pathInEmitter(index, "emission.minAlive")});
    }
    if (problems.empty() && longestLife(effect) > limits::longestPrewarm)
        problems.push_back({{msg("particles last longer than {0} s, too long to warm a seamless effect up"),
                             {numberText(limits::longestPrewarm)}},
                            "seamless"});
    return problems;
}

SeamlessTiming seamlessTiming(const Effect& effect) {
    return {nanosOf(effect.duration),
            std::max<std::int64_t>(1, std::llround(effect.duration * effect.tickRate)),
            static_cast<std::int64_t>((longestLife(effect) + 1e-6) / effect.duration) + 1};
}

Problems checkSeamless(const Effect& effect, const Progress& progress) {
    Problems problems = obstaclesToRepeating(effect);
    if (!problems.empty())
        return problems;

    Effect seamless = effect;
    seamless.seamless = true;
    const std::shared_ptr<const CompiledEffect> compiled = compile(seamless);
    Simulation simulation(compiled);
    if (!simulation.seek(compiled->cycle.length.nanos, serialExecutor(), progress))
        return {};
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const EmitterCounters counters = simulation.counters(index);
        if (counters.skipped > 0 || counters.deferred > 0)
            problems.push_back(
                {{msg("the pool of {0} fills, so the effect cannot be seamless; raise the capacity"),
                  {std::to_string(effect.emitters[index].capacity)}},
                 pathInEmitter(index, "capacity")});
        const EmissionPlan& plan = compiled->emitters[index].emission;
        const Text rounded = msg("{0} requests a cycle are rounded to {1}");
        reportRounding(problems, rounded, pathInEmitter(index, "emission.rate"),
                       plan.rate.unroundedPerCycle(), plan.rate.amountPerCycle());
        reportRounding(problems, rounded, pathInEmitter(index, "emission.perMeter"),
                       plan.distance.unroundedPerCycle(), plan.distance.amountPerCycle());
    }
    reportRounding(problems, msg("{0} ticks a cycle are rounded to {1}"), "tickRate",
                   effect.duration * effect.tickRate,
                   static_cast<double>(seamlessTiming(effect).ticksPerCycle));
    return problems;
}

} // namespace driftless

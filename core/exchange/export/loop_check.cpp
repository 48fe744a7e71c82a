#include "core/exchange/export/loop_check.h"

#include "core/sim/compiled_effect.h"
#include "core/sim/seamless.h"
#include "core/sim/simulation.h"

namespace driftless {

Problems checkLoop(const Effect& effect, const Progress& progress) {
    Problems problems = obstaclesToRepeating(effect);
    if (!problems.empty())
        return problems;

    Effect seamless = effect;
    seamless.seamless = true;
    const std::shared_ptr<const CompiledEffect> compiled = compile(seamless);
    Simulation simulation(compiled);
    if (!simulation.seek(compiled->cycle.length.nanos, serialExecutor(), progress))
        return {};

    const auto noteRounding = [&](Text text, std::string path, double exact, double whole) {
        if (std::abs(exact - whole) > 1e-9 * whole)
            problems.push_back({{text, {numberText(std::round(exact * 1000) / 1000), numberText(whole)}},
                                std::move(path),
                                0,
                                Severity::Warning});
    };
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const std::string emitter = "emitters[" + std::to_string(index) + "].";
        if (const EmitterCounters counters = simulation.counters(index);
            counters.skipped > 0 || counters.deferred > 0)
            problems.push_back(
                {{msg("the pool of {0} fills, so the effect cannot be seamless; raise the capacity"),
                  {std::to_string(effect.emitters[index].capacity)}},
                 emitter + "capacity"});
        const EmissionPlan& plan = compiled->emitters[index].emission;
        const Text rounded = msg("{0} requests a cycle are rounded to {1}");
        noteRounding(rounded, emitter + "emission.rate", plan.rate.unroundedPerCycle(),
                     plan.rate.amountPerCycle());
        noteRounding(rounded, emitter + "emission.perMeter", plan.distance.unroundedPerCycle(),
                     plan.distance.amountPerCycle());
    }
    noteRounding(msg("{0} ticks a cycle are rounded to {1}"), "tickRate", effect.duration * effect.tickRate,
                 static_cast<double>(seamlessTiming(effect).ticksPerCycle));
    return problems;
}

} // namespace driftless

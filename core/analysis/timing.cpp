#include "core/analysis/timing.h"

#include "core/effect/groups.h"
#include "core/effect/limits.h"
#include "core/sim/program/compiled_effect.h"
#include "core/sim/program/lifetimes.h"
#include "core/sim/program/seamless.h"
#include "core/sim/simulation.h"

namespace driftless {
namespace {

void reportRounding(Problems& problems, Text text, std::string path, double exact, double whole) {
    if (std::abs(exact - whole) > 1e-9 * whole)
        problems.push_back({{text, {numberText(std::round(exact * 1000) / 1000), numberText(whole)}},
                            std::move(path),
                            0,
                            Severity::Warning});
}

/// When an emitter makes its last request in a cycle; nothing if it makes none by itself.
std::optional<double> lastRequestOf(const Emitter& emitter, double duration) {
    const Emission& emission = emitter.emission;
    std::optional<double> last;
    const auto drivesEmission = [](const Track& track) { return track.property.starts_with("emission."); };
    if (emission.rate > 0 || emission.perMeter > 0 || emission.minAlive > 0 ||
        std::ranges::any_of(emitter.tracks, drivesEmission))
        last = windowOf(emitter, duration).max;
    for (const Burst& burst : emission.bursts) {
        const double lastFiring = burst.time + static_cast<double>(burst.repeats - 1) * burst.interval;
        last = std::max(last.value_or(0), std::min(lastFiring, duration));
    }
    return last;
}

} // namespace

Range windowOf(const Emitter& emitter, double duration) {
    return emissionWindow(emitter.emission, duration);
}

double longestLife(const Effect& effect) {
    return Lineages(effect).longest();
}

double showcaseSpan(const Effect& definition) {
    const Effect effect = flattened(definition);
    Lineages lineages(effect, Lineages::Until::TrailsAreGone, effect.duration);
    const double duration = effect.duration;
    if (effect.gravity)
        return duration;
    if (effect.loop) {
        const double warmUp =
            effect.seamless ? 0 : std::min(lineages.longest() - effect.prewarm, limits::longestPrewarm);
        return duration * (1 + std::max(0.0, std::ceil(warmUp / duration)));
    }
    double end = 0;
    for (const Emitter& emitter : effect.emitters)
        if (const std::optional<double> last = lastRequestOf(emitter, duration); last && emitter.enabled)
            end = std::max(end, *last + std::min(lineages.of(emitter), limits::longestPrewarm));
    return end > effect.prewarm ? std::max(end - effect.prewarm, limits::shortestDuration) : duration;
}

std::optional<std::int64_t> sufficientCapacity(const Effect& effect, std::size_t emitter) {
    const Emitter& own = effect.emitters[emitter];
    for (const Emitter& parent : effect.emitters)
        for (const Child& child : parent.children)
            if (parent.enabled && child.emitter == own.name)
                return std::nullopt;
    Effect alone = flattened({.duration = effect.duration,
                              .loop = effect.loop,
                              .parameters = effect.parameters,
                              .groups = effect.groups,
                              .paths = effect.paths,
                              .emitters = {own}});
    Emitter& widest = alone.emitters.front();
    spellOutTracks(widest, alone.duration);
    const ScheduledTracks scheduled = takeScheduledTracks(widest);
    widenDrivenProperties(alone);
    const EmissionProgram emission(widest, scheduled,
                                   {alone.duration, instantOf(alone.duration), effect.loop, effect.seamless});
    const double most =
        emission.mostRequestsWithin(widest.lifetime.max) + static_cast<double>(emission.minAlive);
    if (!(most < 1e15))
        return std::nullopt;
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(most));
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
        const EmissionProgram& emission = compiled->emitters[index].emission;
        const Text rounded = msg("{0} requests a cycle are rounded to {1}");
        reportRounding(problems, rounded, pathInEmitter(index, "emission.rate"),
                       emission.rate.unroundedPerCycle(), emission.rate.amountPerCycle());
        reportRounding(problems, rounded, pathInEmitter(index, "emission.perMeter"),
                       emission.distance.unroundedPerCycle(), emission.distance.amountPerCycle());
    }
    reportRounding(problems, msg("{0} ticks a cycle are rounded to {1}"), "tickRate",
                   effect.duration * effect.tickRate,
                   static_cast<double>(seamlessTiming(effect).ticksPerCycle));
    return problems;
}

} // namespace driftless

#include "core/exchange/import/godot_timing.h"
#include "core/effect/limits.h"

namespace driftless {
namespace {

bool pulsesInGodot(const GodotTiming& timing) {
    return !timing.isOneShot && timing.window < timing.period;
}

double godotPulsesIn(double cycle, const GodotTiming& timing) {
    return std::clamp(std::round(cycle / timing.period), 1.0, static_cast<double>(limits::bursts));
}

double godotMisfitOf(double cycle, const GodotTiming& timing) {
    return pulsesInGodot(timing) ? std::abs(cycle / godotPulsesIn(cycle, timing) / timing.period - 1) : 0;
}

/// The first multiple of the longest pulse, from `least` on, that the other pulses fit well, or else best.
double godotCycleOf(const std::vector<GodotTiming>& timings, double least) {
    constexpr int mostTries = 24;
    constexpr double unseenMisfit = 1e-4;
    double longestPulse = 0;
    double longestLife = 1;
    for (const GodotTiming& timing : timings) {
        longestPulse = std::max(longestPulse, pulsesInGodot(timing) ? timing.period : 0);
        longestLife = std::max(longestLife, timing.period);
    }
    if (longestPulse == 0)
        return std::max(least, longestLife);
    double best = 0;
    double bestMisfit = endless;
    for (int more = 0; more < mostTries && bestMisfit > unseenMisfit; ++more) {
        const double cycle = (std::max(1.0, std::ceil(least / longestPulse)) + more) * longestPulse;
        double misfit = 0;
        for (const GodotTiming& timing : timings)
            misfit = std::max(misfit, godotMisfitOf(cycle, timing));
        if (misfit < bestMisfit - unseenMisfit) {
            best = cycle;
            bestMisfit = misfit;
        }
    }
    return best;
}

/// One period's particles. Those that come within a frame are one firing.
Burst godotBurstAt(double time, double window, double amount) {
    if (window < engineFrame || amount == 1)
        return {.time = time, .count = amount};
    // A burst fires at most a million times, and at most once in a microsecond.
    const double each = std::ceil(amount / std::min(1e6, window * 1e6));
    return {time, each, std::llround(amount / each), window * each / amount};
}

void scheduleGodotEmitter(const GodotTiming& timing, Effect& effect) {
    Emitter& emitter = effect.emitters[timing.emitter];
    Emission& emission = emitter.emission;
    emitter.capacity = std::llround(timing.amount) + 1;
    if (timing.amount < 1)
        return;
    if (timing.isOneShot) {
        emission.bursts = {godotBurstAt(effect.prewarm - timing.headStart, timing.window, timing.amount)};
        emission.bursts[0].everyCycle = !effect.loop;
    } else if (pulsesInGodot(timing)) {
        // Rounding can make a pulse come just before the last one has died.
        emitter.capacity *= 2;
        const double pulses = godotPulsesIn(effect.duration, timing);
        const double period = effect.duration / pulses;
        for (int pulse = 0; pulse < pulses; ++pulse)
            emission.bursts.push_back(
                godotBurstAt(pulse * period, timing.window * period / timing.period, timing.amount));
    } else {
        emission.rate = timing.amount / timing.period;
        emitOneAtTheStart(emitter);
    }
}

} // namespace

void scheduleGodotEmitters(const std::vector<GodotTiming>& timings, Conversion& conversion) {
    Effect& effect = conversion.effect;
    effect.loop = !std::ranges::all_of(timings, &GodotTiming::isOneShot);
    for (const GodotTiming& timing : timings)
        effect.prewarm = std::max(effect.prewarm, timing.headStart);
    double oneShotsEnd = 0;
    for (const GodotTiming& timing : timings)
        if (timing.isOneShot)
            oneShotsEnd =
                std::max(oneShotsEnd, effect.prewarm - timing.headStart + timing.window + timing.period);
    effect.duration = effect.loop ? godotCycleOf(timings, oneShotsEnd) : std::max(oneShotsEnd, 0.1);
    for (const GodotTiming& timing : timings) {
        scheduleGodotEmitter(timing, effect);
        const std::string& name = effect.emitters[timing.emitter].name;
        if (godotMisfitOf(effect.duration, timing) > 0.001)
            conversion.report.note(
                name + ".lifetime",
                msg("The time between its bursts is changed a little, to fit the effect's cycle."));
        if (!timing.isOneShot && timing.headStart != effect.prewarm)
            conversion.report.note(
                name + ".preprocess",
                msg("An effect has one Prewarm, so this node gets the longest of the scene."));
    }
}

} // namespace driftless

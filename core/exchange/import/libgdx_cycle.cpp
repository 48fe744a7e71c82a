#include "core/exchange/import/libgdx_cycle.h"

#include <numeric>

namespace driftless {
namespace {

constexpr double longestCommonCycle = 60; ///< s
constexpr double mostRepeats = 32;

struct GdxWindow {
    double delay;  ///< s
    double length; ///< s

    explicit GdxWindow(const GdxEmitter& source)
        : delay(std::clamp(source.delay.low.at(0.5) / 1000, 0.0, 1e3)),
          length(std::clamp(source.duration.low.at(0.5) / 1000, 0.001, 1e5)) {}

    double period() const { return delay + length; }
};

bool drawsForEachCycle(const Emitter& emitter) {
    return emitter.sharedLifetime || emitter.sharedStartAge;
}

/// Whether it does the same all the time, so that any cycle suits it.
bool isSteady(const GdxEmitter& source, const Emitter& emitter) {
    return source.continuous && GdxWindow(source).delay == 0 && !emitter.birthCurves &&
           !drawsForEachCycle(emitter) && !emitter.emission.rateOverTime.extremes().varies();
}

double commonCycle(const std::vector<GdxEmitter>& sources, const Effect& effect) {
    double longest = 0;
    double needed = 0;
    std::int64_t commonMillis = 1;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const double period = GdxWindow(sources[index]).period();
        longest = std::max(longest, period);
        if (isSteady(sources[index], effect.emitters[index]))
            continue;
        needed =
            std::max(needed, period + (sources[index].continuous ? 0 : effect.emitters[index].lifetime.max));
        if (sources[index].continuous && static_cast<double>(commonMillis) <= longestCommonCycle * 1000)
            commonMillis = std::lcm<std::int64_t>(commonMillis, std::llround(period * 1000));
    }
    const double common = static_cast<double>(commonMillis) / 1000;
    if (needed == 0)
        return std::max(longest, 1.0);
    return common > longestCommonCycle ? needed : common * std::ceil(needed / common - 1e-9);
}

/// The curve over a window, once for each of `repeats` periods, and `idle` during their delays.
Curve repeatedCurve(const Curve& curve, const GdxWindow& window, int repeats, std::optional<double> idle) {
    if (!curve.extremes().varies() && (!idle || window.delay == 0))
        return curve;
    const double opening = window.delay / window.period();
    Curve repeated{{}};
    for (int period = 0; period < repeats; ++period) {
        const auto add = [&](double share, double value) {
            repeated.keys.push_back({(period + share) / repeats, value});
        };
        if (idle && opening > 0) {
            add(0, *idle);
            add(opening, *idle);
        }
        add(opening, curve.at(0));
        for (const CurveKey& key : curve.keys)
            if (key.t > 0 && key.t < 1)
                add(mix(opening, 1, key.t), key.value);
        add(1, curve.at(1));
    }
    return repeated;
}

void repeatOverCycle(const GdxWindow& window, int repeats, Emitter& emitter) {
    emitter.emission.rateOverTime = repeatedCurve(emitter.emission.rateOverTime, window, repeats, 0);
    if (emitter.birthCurves)
        for (Curve* curve : {&emitter.birthCurves->lifetime, &emitter.birthCurves->startAge,
                             &emitter.birthCurves->shapeScale})
            *curve = repeatedCurve(*curve, window, repeats, std::nullopt);
}

void placeInCycle(const GdxEmitter& source, const Effect& effect, Emitter& emitter, ImportReport& report) {
    const GdxWindow window(source);
    if (source.delay.low.varies() || source.duration.low.varies())
        report.note(source.place("Duration"),
                    msg("libGDX picks a new delay and duration from their ranges each time it plays. Here "
                        "they are always the middle ones; Delay and Length change them."));
    if (source.continuous)
        report.note(source.place("Emission"),
                    msg("libGDX makes one extra particle at the moment that the effect starts. It is left "
                        "out, so a slow emitter starts later; Prewarm makes up for that."));
    else if (emitter.emission.minAlive == 0 && source.maxCount >= 1)
        emitter.emission.bursts.push_back({.time = window.delay, .count = 1});
    emitter.emission.repeat = source.continuous || !effect.loop;
    if (isSteady(source, emitter))
        return;

    const double fits = effect.duration / window.period();
    const double repeats = source.continuous ? std::clamp(std::round(fits), 1.0, mostRepeats) : 1;
    if (source.continuous && std::abs(fits - repeats) > 1e-3)
        report.note(source.place("Duration"),
                    msg("All emitters share the effect's cycle of {0} s, so this one's is stretched to fit. "
                        "To keep its own pace, move it to an effect of its own."),
                    {numberText(effect.duration)});
    if (repeats == 1) {
        emitter.emission.delay = window.delay;
        if (!source.continuous)
            emitter.emission.length = window.length;
        return;
    }
    repeatOverCycle(window, static_cast<int>(repeats), emitter);
    if (drawsForEachCycle(emitter))
        report.note(source.place("Life"),
                    msg("libGDX picks a new life for each of this emitter's cycles. Here one lasts for the "
                        "effect's cycle of {0} s. Turn off Same lifetime to give each particle its own."),
                    {numberText(effect.duration)});
    if (window.delay > 0 && emitter.emission.minAlive > 0)
        report.note(source.place("Count"),
                    msg("The minimum count is kept up during the delay too, where libGDX lets it fall. Set "
                        "Keep alive to 0 for a clean pause."));
}

} // namespace

void fitGdxCycles(const std::vector<GdxEmitter>& sources, Effect& effect, ImportReport& report) {
    effect.loop = std::any_of(sources.begin(), sources.end(),
                              [](const GdxEmitter& source) { return source.continuous; });
    effect.duration = std::round(commonCycle(sources, effect) * 1e6) / 1e6;
    for (std::size_t index = 0; index < sources.size(); ++index)
        placeInCycle(sources[index], effect, effect.emitters[index], report);
}

} // namespace driftless

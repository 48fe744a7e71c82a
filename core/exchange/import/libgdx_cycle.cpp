#include "core/exchange/import/libgdx_cycle.h"
#include "core/effect/limits.h"
#include "core/exchange/import/conversion.h"

namespace driftless {
namespace {

constexpr double longestCommonCycle = 60; ///< s
/// A period may be stretched by this share without a note.
constexpr double unseenStretch = 1e-3;
constexpr double firstFrame = 0.016; ///< s: the runtime's timers count whole milliseconds

double framesToCover(double seconds) {
    return std::ceil(seconds / engineFrame - 1e-4);
}

/// Whether all births after the first frame's replace a death, which they do a frame later.
bool onlyReplaces(const GdxEmitter& source) {
    const bool hasRate = source.emission.low != Range(0) || source.emission.high != Range(0);
    return source.minCount >= 1 && (source.minCount >= source.maxCount || !hasRate);
}

/// A timer runs for whole frames, and a continuous emitter spends one more on starting over.
double lengthOfEmission(const GdxEmitter& source, double duration) {
    if (source.continuous)
        return duration + engineFrame;
    const double frames = framesToCover(duration) - (onlyReplaces(source) ? 1 : 0);
    return std::max(0.001, std::floor(frames * engineFrame * 1000 + 1e-6) / 1000);
}

struct GdxWindow {
    double delay;    ///< s
    double duration; ///< s, as the file states it
    double length;   ///< s

    explicit GdxWindow(const GdxEmitter& source)
        : delay(framesToCover(std::clamp(source.delay.low.at(0.5) / 1000, 0.0, 1e3)) * engineFrame),
          duration(std::clamp(source.duration.low.at(0.5) / 1000, 0.001, 1e5)),
          length(lengthOfEmission(source, duration)) {}

    double period() const { return delay + length; }
};

/// The curves that run over an emitter's window, but for its rate.
std::vector<Curve*> birthCurvesOf(Emitter& emitter) {
    if (!emitter.birthCurves)
        return {};
    return {&emitter.birthCurves->lifetime, &emitter.birthCurves->startAge, &emitter.birthCurves->shapeScale};
}

/// The timer is moved on before a frame's particles are made, so they take a later value of a timeline: by
/// `lead` seconds on average.
Curve sampledByFrames(const Curve& timeline, const GdxWindow& window, double lead) {
    if (!timeline.extremes().varies())
        return timeline;
    Curve sampled{{}};
    const auto add = [&](double seconds, double value) {
        sampled.keys.push_back({std::clamp((seconds - lead) / window.length, 0.0, 1.0), value});
    };
    const double last = window.length + lead - firstFrame / 2;
    add(firstFrame, timeline.at(firstFrame / window.duration));
    for (const CurveKey& key : timeline.keys)
        if (const double seconds = key.t * window.duration;
            seconds > std::max(lead, firstFrame) && seconds < last)
            add(seconds, key.value);
    if (last > lead)
        add(last, timeline.at(last / window.duration));
    return sampled;
}

/// The curve, but with `value` up to `until`.
Curve startingWith(double value, double until, Curve curve) {
    const double resumed = curve.at(until);
    if (resumed == value)
        return curve;
    std::erase_if(curve.keys, [&](const CurveKey& key) { return key.t <= until; });
    curve.keys.insert(curve.keys.begin(), {{0, value}, {until, value}, {until, resumed}});
    return curve;
}

void playByFrames(const GdxEmitter& source, Emitter& emitter) {
    constexpr double instant = 1e-4;
    const GdxWindow window(source);
    Emission& emission = emitter.emission;
    const double lead = firstFrame / 2 + (onlyReplaces(source) ? firstFrame : 0);
    for (Curve* curve : birthCurvesOf(emitter)) {
        // One particle is made before the timer first moves. A larger least count comes after, in one batch.
        const Curve sampled = sampledByFrames(*curve, window, lead);
        *curve = emission.minAlive > 1 ? sampled : startingWith(curve->at(0), instant, sampled);
    }
    if (emission.minAlive == 0 && source.maxCount >= 1)
        emitOneAtTheStart(emitter, window.delay);

    emission.rateOverTime = sampledByFrames(emission.rateOverTime, window, lead);
    // What the first frame emits counts toward the least count.
    const double rate = emission.rate * emission.rateOverTime.at(0);
    if (!source.continuous && emission.minAlive > 1 && emission.minAlive < emitter.capacity && rate > 0)
        emission.rateOverTime = startingWith(
            0, std::min(firstFrame, static_cast<double>(emission.minAlive - 1) / rate) / window.length,
            emission.rateOverTime);
}

bool drawsForEachCycle(const Emitter& emitter) {
    return emitter.sharedLifetime || emitter.sharedStartAge;
}

/// Whether it does the same all the time, so that any cycle suits it.
bool isSteady(const GdxEmitter& source, const Emitter& emitter) {
    return source.continuous && GdxWindow(source).delay == 0 && !emitter.birthCurves &&
           !drawsForEachCycle(emitter) && !emitter.emission.rateOverTime.extremes().varies();
}

/// How often an emitter's period is repeated in a cycle. Its curves hold every repeat.
double repeatsWithin(double cycle, const GdxWindow& window, const Emitter& emitter) {
    constexpr std::size_t keysAroundAWindow = 4;
    std::size_t keys = emitter.emission.rateOverTime.keys.size();
    if (const std::optional<BirthCurves>& curves = emitter.birthCurves)
        keys = std::max({keys, curves->lifetime.keys.size(), curves->startAge.keys.size(),
                         curves->shapeScale.keys.size()});
    const double most = std::floor(limits::curveKeys / static_cast<double>(keys + keysAroundAWindow));
    return std::max(1.0, std::min(std::round(cycle / window.period()), most));
}

double stretchWithin(double cycle, const GdxWindow& window, const Emitter& emitter) {
    return std::abs(std::log(cycle / repeatsWithin(cycle, window, emitter) / window.period()));
}

/// The multiple of the longest period that the others fit best.
double commonCycle(const std::vector<GdxEmitter>& sources, const Effect& effect) {
    double longestSteady = 1;
    double longestPeriod = 0;
    double needed = 0;
    std::vector<std::size_t> periodic;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const GdxWindow window(sources[index]);
        if (isSteady(sources[index], effect.emitters[index])) {
            longestSteady = std::max(longestSteady, window.duration);
        } else if (sources[index].continuous) {
            longestPeriod = std::max(longestPeriod, window.period());
            periodic.push_back(index);
        } else {
            needed = std::max(needed, window.period() + effect.emitters[index].lifetime.max);
        }
    }
    if (periodic.empty())
        return needed > 0 ? needed : longestSteady;
    const double shortest = longestPeriod * std::max(1.0, std::ceil(needed / longestPeriod));
    double best = shortest;
    double leastStretch = endless;
    for (int more = 0; more < limits::curveKeys && leastStretch > unseenStretch; ++more) {
        const double cycle = shortest + more * longestPeriod;
        if (cycle > longestCommonCycle)
            break;
        double stretch = 0;
        for (const std::size_t index : periodic)
            stretch =
                std::max(stretch, stretchWithin(cycle, GdxWindow(sources[index]), effect.emitters[index]));
        if (stretch < leastStretch - unseenStretch / 10) {
            leastStretch = stretch;
            best = cycle;
        }
    }
    return best;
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
    for (Curve* curve : birthCurvesOf(emitter))
        *curve = repeatedCurve(*curve, window, repeats, std::nullopt);
}

void placeInCycle(const GdxEmitter& source, const Effect& effect, Emitter& emitter, ImportReport& report) {
    const GdxWindow window(source);
    if (source.delay.low.varies() || source.duration.low.varies())
        report.note(source.place("Duration"),
                    msg("libGDX picks a new delay and duration from their ranges each time it plays. Here "
                        "they are always the middle ones; Delay and Length change them."));
    emitter.emission.repeat = source.continuous || !effect.loop;
    if (isSteady(source, emitter))
        return;

    const double repeats = source.continuous ? repeatsWithin(effect.duration, window, emitter) : 1;
    if (source.continuous && stretchWithin(effect.duration, window, emitter) > unseenStretch)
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
    for (std::size_t index = 0; index < sources.size(); ++index)
        playByFrames(sources[index], effect.emitters[index]);
    effect.duration = std::round(commonCycle(sources, effect) * 1e6) / 1e6;
    for (std::size_t index = 0; index < sources.size(); ++index)
        placeInCycle(sources[index], effect, effect.emitters[index], report);
}

} // namespace driftless

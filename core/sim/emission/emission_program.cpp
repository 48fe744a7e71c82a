#include "core/sim/emission/emission_program.h"

#include "core/effect/limits.h"

namespace driftless {
namespace {

std::vector<CurvePiece> rateWithin(Range window, const Curve& curve, double rate) {
    std::vector<CurvePiece> pieces = piecesOf(curve);
    const auto timeAt = [&](double share) { return share >= 1 ? window.max : window.at(share); };
    for (CurvePiece& piece : pieces)
        piece = {timeAt(piece.start), timeAt(piece.end), piece.c0 * rate,
                 piece.c1 * rate,     piece.c2 * rate,   piece.c3 * rate};
    return pieces;
}

std::int64_t firingsWithin(const Burst& burst, double duration) {
    const double fitting = std::ceil((duration - burst.time - halfNanosecond) / burst.interval);
    return static_cast<std::int64_t>(std::clamp(fitting, 1.0, static_cast<double>(burst.repeats)));
}

} // namespace

Range emissionWindow(const Emission& emission, double duration) {
    const double start = std::min(emission.delay, duration);
    return {start, emission.length ? std::min(start + *emission.length, duration) : duration};
}

EmissionProgram::EmissionProgram(const Emitter& emitter, const Cycle& effectCycle)
    : cycle(effectCycle), window(emissionWindow(emitter.emission, effectCycle.duration)), path(emitter.path) {
    if (!emitter.enabled) {
        window = 0;
        return;
    }
    const Emission& emission = emitter.emission;
    cycle.loops = cycle.loops && emission.repeat;
    perMeter = emission.perMeter;
    minAlive = emission.minAlive;
    deferTimeout = emission.deferTimeout;
    // Refills keep up with the lifetime, unless it is too short to tell from a death at birth.
    const double life =
        emitter.lifetime.at(0.5) * (emitter.birthCurves ? emitter.birthCurves->lifetime.extremes().min : 1);
    if (life >= limits::leastLifeLeft)
        shortestRefill = std::min(shortestRefill, life / 2);
    const std::vector<CurvePiece> speeds = path.speedWithin(window, perMeter);
    rate = {rateWithin(window, emission.rateOverTime, emission.rate), cycle};
    distance = {speeds, cycle};
    openTime = {{{window.min, window.max, 1}}, cycle, false};
    for (Burst burst : emission.bursts) {
        // A seamless effect has no first cycle.
        if (cycle.seamless && !burst.everyCycle)
            burst.count = 0;
        bursts.push_back({burst, firingsWithin(burst, cycle.duration)});
    }

    peakRate_ = emission.rate * emission.rateOverTime.extremes().max;
    for (const CurvePiece& speed : speeds)
        peakDistanceRate_ = std::max(peakDistanceRate_, speed.c0);
}

Instant EmissionProgram::openFrom(Nanos now) const {
    if (!(window.max > window.min))
        return {never};
    const std::int64_t present = cycle.placeOf({now}).cycle;
    if (now >= cycle.timeOf({present, window.max}).nanos)
        return cycle.timeOf({present + 1, window.min});
    const Instant opening = cycle.timeOf({present, window.min});
    return opening.nanos >= now ? opening : Instant{now};
}

double EmissionProgram::mostRequestsWithin(double seconds) const {
    // Times are compared after rounding, which can widen a stretch by a nanosecond.
    seconds += 2 * halfNanosecond;
    const double cycles = cycle.loops ? std::floor(seconds / cycle.duration) + 1 : 1;
    const auto boundOf = [&](const RateSchedule& schedule, double peak) {
        const double perCycle = schedule.amountPerCycle();
        if (perCycle <= 0)
            return 0.0;
        return std::floor(
                   std::min(seconds * peak * perCycle / schedule.unroundedPerCycle(), cycles * perCycle)) +
               1;
    };
    double most = boundOf(rate, peakRate_) + boundOf(distance, peakDistanceRate_);
    for (const auto& [burst, firingsPerCycle] : bursts) {
        // Each cycle's first firing may follow the one before sooner than the interval.
        const double byInterval = std::floor(seconds / burst.interval) + 1 + (cycle.loops ? cycles : 0);
        if (burst.count.max > 0)
            most += burst.count.max * std::min(byInterval, cycles * static_cast<double>(firingsPerCycle));
    }
    return most;
}

} // namespace driftless

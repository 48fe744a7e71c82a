#include "core/sim/emission/emission_program.h"

#include "core/effect/driven_properties.h"
#include "core/effect/limits.h"

namespace driftless {
namespace {

double boundOf(const std::vector<CurvePiece>& pieces) {
    double bound = 0;
    for (const CurvePiece& piece : pieces)
        bound = std::max(bound, piece.bound());
    return bound;
}

} // namespace

ScheduledTracks takeScheduledTracks(Emitter& emitter) {
    ScheduledTracks scheduled;
    const auto scalesPosition = [](const Track& track) {
        return track.property == "position" && track.mode == TrackMode::Multiply;
    };
    const bool mayHavePath = std::ranges::none_of(emitter.tracks, scalesPosition);
    for (std::size_t index = emitter.tracks.size(); index-- > 0;) {
        Track& track = emitter.tracks[index];
        if (!track.parameter.empty())
            continue;
        if (track.property == "emission.rate") {
            if (track.mode == TrackMode::Set)
                emitter.emission.rate = 1;
            scheduled.rates.push_back(std::move(track));
        } else if (track.property == "position" && mayHavePath && scheduled.path.keys.empty()) {
            for (TrackKey& key : track.keys)
                key.value = numbersOf(pointOf(key.value) -
                                      (track.mode == TrackMode::Set ? emitter.position : Vec2{}));
            scheduled.path = std::move(track);
        } else {
            continue;
        }
        emitter.tracks.erase(emitter.tracks.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return scheduled;
}

EmissionProgram::EmissionProgram(const Emitter& emitter, const ScheduledTracks& tracks,
                                 const Cycle& effectCycle)
    : cycle(effectCycle), window(emissionWindow(emitter.emission, effectCycle.duration)), path(tracks.path),
      ownRate_(emitter.emission.rate) {
    if (!emitter.enabled) {
        window = 0;
        return;
    }
    const Emission& emission = emitter.emission;
    cycle.loops = cycle.loops && emission.repeat;
    perMeter = emission.perMeter;
    deferTimeout = emission.deferTimeout;
    // Refills keep up with the lifetime, unless it is too short to tell from a death at birth.
    if (const double life = emitter.lifetime.at(0.5); life >= limits::leastLifeLeft)
        shortestRefill = std::min(shortestRefill, life / 2);
    const std::vector<CurvePiece> speeds = path.speedWithin(window, perMeter);
    std::vector<CurvePiece> rates{{window.min, window.max, emission.rate}};
    for (const Track& track : tracks.rates)
        rates = productOf(rates, piecesWithin(track, window));
    rate = {rates, cycle};
    for (const CurvePiece& piece : rates)
        if (piece.end > piece.start && piece.areaTo(1) > 0)
            rateStretches.emplace_back(piece.start, piece.end);
    distance = {speeds, cycle};
    openTime = {{{window.min, window.max, 1}}, cycle, false};
    for (const Burst& burst : emission.bursts)
        bursts.push_back({burst, firingsWithin(burst, cycle.duration)});

    peakRate_ = boundOf(rates);
    peakDistanceRate_ = boundOf(speeds);
    follow(emitter);
}

void EmissionProgram::follow(const Emitter& emitter) {
    const Emission& emission = emitter.emission;
    isOn = emitter.enabled;
    rateFactor = ownRate_ > 0 ? emission.rate / ownRate_ : 1;
    distanceFactor = perMeter > 0 ? emission.perMeter / perMeter : 1;
    minAlive = emission.minAlive;
    for (std::size_t index = 0; index < bursts.size(); ++index) {
        // A seamless effect has no first cycle.
        Burst& burst = bursts[index].burst;
        burst.count = cycle.seamless && !burst.everyCycle ? 0 : emission.bursts[index].count;
    }
}

bool EmissionProgram::flowsUnder(double multiplier) const {
    const double own = rate.amountPerCycle();
    return own + perMeter == 0 || multiplier * (own * rateFactor + perMeter * distanceFactor) > 0;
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
    const auto mostOf = [&](const RateSchedule& schedule, double peak) {
        const double perCycle = schedule.amountPerCycle();
        if (perCycle <= 0)
            return 0.0;
        return std::floor(
                   std::min(seconds * peak * perCycle / schedule.unroundedPerCycle(), cycles * perCycle)) +
               1;
    };
    double most = mostOf(rate, peakRate_) + mostOf(distance, peakDistanceRate_);
    for (const auto& [burst, firingsPerCycle] : bursts) {
        // Each cycle's first firing may follow the one before sooner than the interval.
        const double byInterval = std::floor(seconds / burst.interval) + 1 + (cycle.loops ? cycles : 0);
        if (burst.count.max > 0)
            most += burst.count.max * std::min(byInterval, cycles * static_cast<double>(firingsPerCycle));
    }
    return most;
}

} // namespace driftless

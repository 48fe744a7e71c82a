#include "core/analysis/capacity_advice.h"

#include "core/analysis/isolation.h"
#include "core/analysis/timing.h"
#include "core/effect/limits.h"
#include "core/sim/simulation.h"

namespace driftless {

namespace {

std::int64_t largestCapacity(const Effect& effect, std::size_t emitter) {
    if (effect.emitters[emitter].body)
        return limits::bodies;
    std::int64_t others = 0;
    for (const Emitter& other : effect.emitters)
        others += &other == &effect.emitters[emitter] ? 0 : other.capacity;
    return limits::slotsInAll - others;
}

/// Plays the warm-up and a few cycles, or up to the first skipped request.
std::optional<EmitterCounters> countersOfTrial(const Effect& effect, std::size_t emitter, Nanos end,
                                               const Progress& progress) {
    Simulation simulation(compile(effect));
    while (simulation.time() < end && simulation.counters(emitter).skipped == 0) {
        const double done = secondsOf(simulation.time()) / secondsOf(end);
        if (!simulation.advanceTo(std::min(end, simulation.time() + nanosPerSecond / 10), serialExecutor(),
                                  progressAt(progress, done)))
            return std::nullopt;
    }
    return simulation.counters(emitter);
}

std::optional<CapacityAdvice> measuredCapacity(const Effect& effect, std::size_t emitter,
                                               const Progress& progress) {
    const Emitter& source = effect.emitters[emitter];
    const bool neverLeave =
        source.lifetime.max == endless && source.collision.response != CollisionResponse::Die;
    if (effect.loop && neverLeave && !source.body)
        return std::nullopt;
    const Nanos end = nanosOf(showcaseSpan(effect) + (effect.loop ? 3 * effect.duration : 0));
    const std::int64_t largest = largestCapacity(effect, emitter);
    const std::int64_t present = poolCapacity(effect, emitter);
    Effect trial = isolated(effect, emitter);
    for (std::int64_t capacity = present; capacity < largest;) {
        capacity = std::min(largest, 2 * capacity + 16);
        setPoolCapacity(trial, emitter, capacity);
        const std::optional<EmitterCounters> counters = countersOfTrial(trial, emitter, end, progress);
        if (!counters)
            break;
        if (counters->skipped > 0 || counters->peak >= capacity)
            continue;
        // Bodies share their pool, so one emitter's peak says too little.
        const std::int64_t needed = source.body ? capacity : std::max(counters->peak, present);
        return CapacityAdvice{std::min(largest, needed + (needed + 3) / 4), false};
    }
    return std::nullopt;
}

} // namespace

std::int64_t poolCapacity(const Effect& effect, std::size_t emitter) {
    const Emitter& source = effect.emitters[emitter];
    return source.body && effect.gravity ? effect.gravity->resolvedCapacity() : source.capacity;
}

void setPoolCapacity(Effect& effect, std::size_t emitter, std::int64_t capacity) {
    Emitter& source = effect.emitters[emitter];
    if (source.body && effect.gravity)
        effect.gravity->capacity = capacity;
    else
        source.capacity = capacity;
}

std::optional<CapacityAdvice> adviseCapacity(const Effect& effect, std::size_t emitter,
                                             const Progress& progress) {
    if (!effect.emitters[emitter].body) {
        const std::optional<std::int64_t> bound = sufficientCapacity(effect, emitter);
        if (bound && *bound <= largestCapacity(effect, emitter))
            return CapacityAdvice{*bound, true};
    }
    return measuredCapacity(effect, emitter, progress);
}

} // namespace driftless

#include "core/analysis/first_birth.h"

#include "core/analysis/isolation.h"
#include "core/analysis/timing.h"

namespace driftless {

namespace {

/// Waiting for a child means playing its parents, which is costly. Waiting for a low rate is not.
Nanos patienceFor(const Effect& effect, std::size_t emitter) {
    const double span = 2 * showcaseSpan(effect);
    return nanosOf(isSetOffByOthers(effect, emitter) ? span : std::max(span, 3600.0));
}

} // namespace

std::optional<ParticleState> playToNextBirth(Simulation& simulation, std::size_t emitter,
                                             const Progress& progress) {
    const Nanos limit = std::min(endOfTime, simulation.time() + patienceFor(simulation.effect(), emitter));
    const EmitterCounters before = simulation.counters(emitter);
    // A step grows while nothing is born, and shrinks if it spans a whole life.
    Nanos step = nanosPerSecond / 100;
    bool overshot = false;
    while (simulation.time() < limit && !simulation.finished()) {
        const Nanos start = simulation.time();
        const double done = secondsOf(start) / secondsOf(limit);
        if (!simulation.advanceTo(std::min(limit, start + step), serialExecutor(),
                                  progressAt(progress, done)))
            break;
        const std::int64_t births = simulation.counters(emitter).born - before.born;
        if (births == 0) {
            step = overshot ? step : std::min(2 * step, std::max(nanosPerSecond / 4, start / 8));
            continue;
        }
        std::vector<ParticleState> young = simulation.particles(emitter);
        std::erase_if(young,
                      [&](const ParticleState& p) { return p.id < before.requested - before.waiting; });
        if (std::ssize(young) >= births || (step == 1 && !young.empty()))
            return young.front();
        if (step == 1 || !simulation.seek(start, serialExecutor(), progress))
            break;
        overshot = true;
        step = std::max<Nanos>(1, step / 8);
    }
    return std::nullopt;
}

} // namespace driftless

#include "core/sim/timing.h"

#include "core/effect/limits.h"
#include "core/sim/emitter_program.h"

#include <map>

namespace driftless {
namespace {

/// How long each emitter's particles and their descendants can last.
class Lineages {
public:
    /// A life without end counts as `endlessLife`.
    Lineages(const Effect& effect, double endlessLife) : effect_(effect), endlessLife_(endlessLife) {}

    double of(const Emitter& emitter) {
        if (!emitter.enabled)
            return 0;
        if (const auto known = lengths_.find(&emitter); known != lengths_.end())
            return known->second;
        lengths_[&emitter] = 0;
        const double life = emitter.lifetime.max == endless ? endlessLife_ : longestLifeOf(emitter);
        double longest = life;
        for (const Child& child : emitter.children)
            for (const Emitter& target : effect_.emitters)
                if (target.name == child.emitter)
                    longest = std::max(longest, (child.on == ChildTrigger::Birth ? 0 : life) + of(target));
        return lengths_[&emitter] = longest;
    }

    double longest() {
        double length = 0;
        for (const Emitter& emitter : effect_.emitters)
            length = std::max(length, of(emitter));
        return length;
    }

private:
    const Effect& effect_;
    double endlessLife_;
    std::map<const Emitter*, double> lengths_;
};

/// When an emitter makes its last request in a cycle; nothing if it makes none by itself.
std::optional<double> lastRequestOf(const Emitter& emitter, double duration) {
    const Emission& emission = emitter.emission;
    std::optional<double> last;
    if (emission.rate > 0 || emission.perMeter > 0 || emission.minAlive > 0)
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
    return Lineages(effect, endless).longest();
}

double showcaseSpan(const Effect& effect) {
    Lineages lineages(effect, effect.duration);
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
    const EmissionPlan plan(own, {effect.duration, instantOf(effect.duration), effect.loop, effect.seamless});
    const double most =
        plan.mostRequestsWithin(longestLifeOf(own)) + static_cast<double>(own.emission.minAlive);
    if (!(most < 1e15))
        return std::nullopt;
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(most));
}

} // namespace driftless

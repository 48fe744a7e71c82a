#include "core/effect/checks/checks.h"
#include "core/effect/driven_properties.h"
#include "core/effect/limits.h"
#include "core/effect/strip_segments.h"

// Disabled emitters count too, so that turning one on can never make an effect invalid.

namespace driftless {
namespace {

/// A sum with a limit, which blames the term that passes it.
class Budget {
public:
    /// `complaint` takes the sum and the limit.
    Budget(double limit, Text complaint, ProblemList& problems)
        : limit_(limit), complaint_(complaint), problems_(problems) {}

    void spend(double amount, const std::string& path) {
        if (isPassed())
            return;
        spent_ += amount;
        if (isPassed())
            problems_.error(path, complaint_, {numberText(std::ceil(spent_)), numberText(limit_)});
    }

    bool isPassed() const { return spent_ > limit_ * (1 + 1e-12); }

private:
    double limit_;
    Text complaint_;
    ProblemList& problems_;
    double spent_ = 0;
};

/// Finds the busiest second of a cycle, given stretches of it in which requests come.
class BusiestSecond {
public:
    /// No second holds more than `perSecond` of this stretch's `total` requests.
    void add(double from, double to, double perSecond, double total) {
        changes_.emplace_back(from - 1, perSecond);
        changes_.emplace_back(to, -perSecond);
        total_ += total;
    }

    double requests(const Effect& effect) {
        std::sort(changes_.begin(), changes_.end());
        double now = 0;
        double most = effect.loop ? total_ / effect.duration : 0;
        for (const auto& change : changes_) {
            now += change.second;
            most = std::max(most, now);
        }
        return most;
    }

private:
    /// By the time at which the second starts.
    std::vector<std::pair<double, double>> changes_;
    double total_ = 0;
};

double burstRequests(const Effect& effect, const Emitter& emitter) {
    BusiestSecond busiest;
    for (const Burst& burst : emitter.emission.bursts) {
        const double firings = std::min(static_cast<double>(burst.repeats),
                                        std::ceil((effect.duration - burst.time) / burst.interval));
        // An empty firing is still work.
        const double count = std::max(burst.count.max, 1.0);
        busiest.add(burst.time, burst.time + (firings - 1) * burst.interval,
                    count * std::min(firings, std::ceil(1 / burst.interval)), count * firings);
    }
    return busiest.requests(effect);
}

double distanceRequests(const Effect& effect, Emitter emitter) {
    BusiestSecond busiest;
    spellOutTracks(emitter, effect.duration);
    for (const Track& track : emitter.tracks) {
        const bool isPath = track.property == "position" && track.parameter.empty();
        for (std::size_t index = 1; isPath && index < track.keys.size(); ++index) {
            const TrackKey& from = track.keys[index - 1];
            const TrackKey& to = track.keys[index];
            const double played = std::min(to.at, effect.duration) - from.at;
            if (played <= 0)
                continue;
            const double way = length(pointOf(to.value) - pointOf(from.value));
            const double total = emitter.emission.perMeter * way * (played / (to.at - from.at));
            busiest.add(from.at, from.at + played, total / std::max(played, 1.0), total);
        }
    }
    return busiest.requests(effect);
}

Range lifetimeFactors(const Emitter& emitter) {
    return emitter.birthCurves ? emitter.birthCurves->lifetime.extremes() : Range(1);
}

/// Each death is made up for at once.
double turnoverRequests(const Effect& effect, const Emitter& emitter) {
    const auto kept = static_cast<double>(std::min(emitter.emission.minAlive, poolSizeOf(effect, emitter)));
    if (kept == 0 || emitter.lifetime.min == endless)
        return kept > 0 ? 1 : 0;
    const double life = emitter.lifetime.at(0.5) * lifetimeFactors(emitter).min;
    const double ageFactor = emitter.birthCurves ? emitter.birthCurves->startAge.extremes().max : 1;
    const double skipped = emitter.body ? 0 : emitter.startAge.at(0.5) * ageFactor;
    return kept / std::max(life - skipped, std::min(life, limits::leastLifeLeft));
}

/// A particle is taken to hit, merge or split once.
double triggersPerSecond(const Effect& effect, const Emitter& parent, const Child& child, double births) {
    if (child.on != ChildTrigger::Flight || births == 0)
        return births;
    const auto pool = static_cast<double>(poolSizeOf(effect, parent));
    if (parent.lifetime.max == endless || parent.body)
        return child.rate * pool;
    return child.rate * std::min(pool, births * parent.lifetime.max * lifetimeFactors(parent).max);
}

} // namespace

void checkMemoryBudget(const Effect& effect, ProblemList& problems) {
    Budget pools(limits::slotsInAll, msg("This makes {0} slots in all. The limit is {1}."), problems);
    Budget queues(limits::slotsInAll, msg("This lets {0} requests wait in all. The limit is {1}."), problems);
    Budget trails(limits::trailSegments,
                  msg("Capacity times segments makes {0} trail segments in all. The limit is {1}."),
                  problems);
    constexpr std::int64_t mostArcs = limits::trailSegments / segmentsOfRing;
    Budget arcs(mostArcs, msg("This makes room for {0} rings and arcs in all. The limit is {1}."), problems);
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const Emitter& emitter = effect.emitters[index];
        // A capacity that is too large by itself has been reported already.
        if (emitter.capacity > limits::slotsInAll)
            continue;
        if (!emitter.body)
            pools.spend(static_cast<double>(emitter.capacity), itemPath("emitters", index, ".capacity"));
        if (emitter.emission.whenFull == WhenFull::Defer && !pools.isPassed())
            queues.spend(static_cast<double>(emitter.emission.deferLimit.value_or(emitter.capacity)),
                         itemPath("emitters", index, ".emission.deferLimit"));
        if (emitter.look.arc && !emitter.body)
            arcs.spend(static_cast<double>(emitter.capacity), itemPath("emitters", index, ".capacity"));
        if (const std::optional<Trail>& trail = emitter.look.trail)
            trails.spend(static_cast<double>(poolSizeOf(effect, emitter)) *
                             static_cast<double>(trail->segments),
                         itemPath("emitters", index, ".look.trail.segments"));
    }
    Budget corners(limits::colliderPoints,
                   msg("This makes {0} corners of colliders in all. The limit is {1}."), problems);
    for (std::size_t index = 0; index < effect.colliders.size(); ++index)
        corners.spend(static_cast<double>(effect.colliders[index].points.size()),
                      itemPath("colliders", index, ".points"));
    if (effect.gravity && effect.gravity->resolvedCapacity() <= limits::bodies)
        pools.spend(static_cast<double>(effect.gravity->resolvedCapacity()), "gravity.capacity");
}

void checkRequestBudget(const Effect& effect, const Lineage& lineage, ProblemList& problems) {
    Budget budget(
        limits::requestsPerSecond,
        msg("This makes {0} requests a second in all, bursts and children counted. The limit is {1}."),
        problems);
    std::vector<double> requests(effect.emitters.size());
    const auto ask = [&](std::size_t emitter, double perSecond, const std::string& path) {
        requests[emitter] += perSecond;
        budget.spend(perSecond, path);
    };
    for (const std::size_t index : lineage.order) {
        const Emitter& emitter = effect.emitters[index];
        const std::string path = itemPath("emitters", index);
        ask(index, emitter.emission.rate * emitter.emission.rateOverTime.extremes().max,
            path + ".emission.rate");
        ask(index, burstRequests(effect, emitter), path + ".emission.bursts");
        ask(index, emitter.emission.perMeter > 0 ? distanceRequests(effect, emitter) : 0,
            path + ".emission.perMeter");
        ask(index, turnoverRequests(effect, emitter), path + ".emission.minAlive");
        for (std::size_t number = 0; number < emitter.children.size(); ++number) {
            const Child& child = emitter.children[number];
            const double triggers = triggersPerSecond(effect, emitter, child, requests[index]);
            ask(*lineage.childEmitters[index][number],
                triggers * static_cast<double>(
                               std::max<std::int64_t>(child.count, child.on == ChildTrigger::Flight ? 1 : 0)),
                itemPath(path + ".children", number, ".count"));
        }
    }
}

} // namespace driftless

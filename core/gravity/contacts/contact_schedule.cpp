#include "core/gravity/contacts/contact_schedule.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {
namespace {

/// Of the sum of the radii: a pair whose gap has exceeded this is judged anew.
constexpr double partingGap = 1e-9;

/// A body passes on this many blows within a pile before it leaves the rest to the next solution of all
/// contacts.
constexpr int mostNudges = 4;
/// An event takes as long again for every so many bodies that its own body is found to touch.
constexpr int touchingPerEvent = 16;
/// What it costs to pass a pair over, as a share of looking at it.
constexpr double workOfSkipping = 1.0 / 4;

bool haveParted(const ContactScene& scene, SlotPair pair, double now) {
    const std::size_t a = scene.bodies.indexOf(pair.first);
    const std::size_t b = scene.bodies.indexOf(pair.second);
    const double reach = scene.bodies.radius[a] + scene.bodies.radius[b];
    return scene.paths.widestDistance(scene.bodies, a, b, now) - reach > partingGap * reach;
}

/// In touching distances: how far apart two centers are, and how quickly that grows.
struct Spacing {
    double distance = 0;
    double growth = 0; ///< 1/s
};

Spacing spacingOf(const ContactScene& scene, SlotPair pair, double now) {
    const std::size_t a = scene.bodies.indexOf(pair.first);
    const std::size_t b = scene.bodies.indexOf(pair.second);
    const RelativeMotion motion(scene.paths.at(scene.bodies, a, now), scene.paths.at(scene.bodies, b, now));
    const double reach = scene.bodies.radius[a] + scene.bodies.radius[b];
    const double distance = length(motion.offset);
    const double parting =
        distance > 0 ? dot(motion.offset, motion.velocity) / distance : length(motion.velocity);
    return {distance / reach, parting / reach};
}

double energyOf(const ContactScene& scene, ContactSchedule::Pair pair, double now) {
    const auto& [rules, bodies, paths, resting, budget, counters, executor] = scene;
    const std::size_t a = bodies.indexOf(pair.first);
    const std::size_t b = bodies.indexOf(pair.second);
    return pairEnergy(rules.energyMeasure, bodies.mass[a], paths.limitedAt(bodies, a, now).velocity,
                      bodies.mass[b], paths.limitedAt(bodies, b, now).velocity);
}

bool isGentle(const ContactScene& scene, SlotPair pair, double now) {
    return energyOf(scene, pair, now) <= scene.rules.mergeEnergyThreshold();
}

} // namespace

ContactSchedule::ContactSchedule(std::size_t capacity)
    : standings_(capacity), sweeps_(capacity), queue_(capacity), bounced_(capacity, 8 * capacity + 4096) {}

void ContactSchedule::clear() {
    standings_.clear();
    sweeps_.clear();
    queue_.clear();
    bounced_.clear();
    lastReminder_ = {};
}

void ContactSchedule::transfer(StateStream& stream, const BodyStore& bodies) {
    transferTimes(stream, lastReminder_);
    standings_.transfer(stream, [&](Standing& standing) {
        transferTimes(stream, standing.graceEnd, standing.waitEnd);
        stream.count(standing.tick, endOfTime);
        transferTallies(stream, standing.events, standing.nudges, standing.touching);
        stream(standing.course);
    });
    stream.require(standings_.size() == bodies.slotsUsed());
    sweeps_.transfer(stream, bodies, true);
    queue_.transfer(stream, [&](SlotQueue<Prediction>::Entry& entry) {
        Prediction& key = entry.key;
        stream(entry.slot, key.time, key.lowerId, key.higherId, key.partner, key.partnerCourse);
        stream.require(sweeps_.holds(entry.slot) && key.partner < standings_.size() && !std::isnan(key.time));
        // The count of changes wraps around. An entry that is stale stays so.
        const auto changes = static_cast<std::int32_t>(standings_[key.partner].course - key.partnerCourse);
        stream.require(key.lowerId < 0 || changes > 0 ||
                       (changes == 0 && key.partner != entry.slot && sweeps_.holds(key.partner)));
    });
    bounced_.transfer(stream, bodies, [](std::monostate) {});
}

void ContactSchedule::enter(BodySlot slot, Instant graceEnd) {
    standings_.reach(slot);
    standings_[slot] = {.graceEnd = graceEnd, .course = standings_[slot].course};
    lastReminder_ = std::max(lastReminder_, graceEnd);
}

void ContactSchedule::leave(BodySlot slot) {
    ++standings_[slot].course;
    sweeps_.remove(slot);
    queue_.remove(slot);
    bounced_.removeAllOf(slot);
}

void ContactSchedule::rebuild(const ContactScene& scene, double now) {
    queue_.clear();
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        if (const double radius = scene.bodies.radius[index]; radius > 0) {
            Standing& standing = standings_[scene.bodies.slotAt(index)];
            standing.nudges = standing.touching = 0;
            ++standing.course;
            sweeps_.renew(scene.bodies.slotAt(index),
                          scene.paths.sweep(scene.bodies, index, radius * (1 + partingGap)));
            remind(scene, scene.bodies.slotAt(index), now);
        }
    }
    std::size_t pairs = 0;
    sweeps_.forEachPair([&](BodySlot a, BodySlot b) {
        if (++pairs % 4096 == 0)
            scene.executor.throwIfCanceled();
        if (predictPair(scene, {a, b}, now)) {
            ++standings_[a].touching;
            ++standings_[b].touching;
        }
    });
}

void ContactSchedule::moved(const ContactScene& scene, BodySlot slot) {
    ++standings_[slot].course;
    const std::size_t index = scene.bodies.indexOf(slot);
    if (const double radius = scene.bodies.radius[index]; radius > 0)
        sweeps_.set(slot, scene.paths.sweep(scene.bodies, index, radius * (1 + partingGap)));
}

void ContactSchedule::predict(const ContactScene& scene, BodySlot slot, double now) {
    if (scene.bodies.radius[scene.bodies.indexOf(slot)] == 0)
        return;
    queue_.remove(slot);
    remind(scene, slot, now);
    if (waiting(scene, slot, now))
        return;
    standings_[slot].touching = 0;
    sweeps_.forEachPairWith(slot, [&](BodySlot own, BodySlot other) {
        if (predictPair(scene, {own, other}, now))
            ++standings_[own].touching;
    });
}

double ContactSchedule::nextTime() const {
    return queue_.empty() ? std::numeric_limits<double>::infinity() : queue_.first().key.time;
}

std::optional<ContactSchedule::Pair> ContactSchedule::take(const ContactScene& scene) {
    const auto [prediction, slot] = queue_.first();
    queue_.remove(slot);
    if (prediction.lowerId >= 0 && standings_[prediction.partner].course == prediction.partnerCourse)
        return Pair{slot, prediction.partner};
    predict(scene, slot, prediction.time);
    return std::nullopt;
}

std::optional<BodyEvent> ContactSchedule::judge(const ContactScene& scene, Pair pair, double now) const {
    const auto& [rules, bodies, paths, resting, budget, counters, executor] = scene;
    const RelativeMotion motion(paths.limitedAt(bodies, bodies.indexOf(pair.first), now),
                                paths.limitedAt(bodies, bodies.indexOf(pair.second), now));
    const double energy = energyOf(scene, pair, now);

    const auto kind = outcomeOf(rules, energy, motion.approaching(), mayOnlyBounce(scene, pair, now));
    if (!kind)
        return std::nullopt;
    const bool gentle = energy <= rules.mergeEnergyThreshold();
    return BodyEvent{.kind = *kind,
                     .energy = energy,
                     .threshold = gentle ? rules.mergeEnergyThreshold() : rules.splitEnergyThreshold()};
}

bool ContactSchedule::isStuck(const ContactScene& scene, Pair pair, double now) {
    const Spacing spacing = spacingOf(scene, pair, now);
    return spacing.distance < 1 - RestingContacts::slop &&
           spacing.growth * scene.paths.ticks().secondsPerTick() <= RestingContacts::slop &&
           !scene.resting.full();
}

int ContactSchedule::countEvent(const ContactScene& scene, Pair pair, Instant time) {
    const TickGrid& ticks = scene.paths.ticks();
    const bool rests = scene.resting.contains(pair);
    // Merges thin a crowd out, so only the events that leave it as it is count for more.
    const bool merges = mergesNow(scene, pair, scene.paths.offsetOf(time));
    int exhausted = 0;
    for (const BodySlot slot : {pair.first, pair.second}) {
        Standing& standing = standings_[slot];
        standing.nudges += rests ? 1 : 0;
        if (const std::int64_t tick = ticks.tickAt(time.nanos); tick > standing.tick) {
            standing.tick = tick;
            standing.events = 0;
        }
        standing.events += merges ? 1 : 1 + standing.touching / touchingPerEvent;
        if (standing.events >= scene.paths.eventsPerTick() || (!merges && scene.budget.isSpent())) {
            standing.waitEnd = ticks.edge(++standing.tick);
            lastReminder_ = std::max(lastReminder_, standing.waitEnd);
            standing.events = 0;
            ++exhausted;
        }
    }
    return exhausted;
}

void ContactSchedule::rememberBounce(Pair pair) {
    if (!bounced_.full() && !bounced_.find(pair))
        bounced_.add(pair);
}

void ContactSchedule::forgetParted(const ContactScene& scene, BodySlot slot, double now) {
    bounced_.forEachOf(slot, [&](PairId pair, BodySlot partner) {
        if (haveParted(scene, {slot, partner}, now))
            bounced_.remove(pair);
    });
}

void ContactSchedule::forgetParted(const ContactScene& scene, double now) {
    bounced_.forEach([&](PairId pair, Pair slots) {
        if (haveParted(scene, slots, now))
            bounced_.remove(pair);
    });
}

bool ContactSchedule::mayOnlyBounce(const ContactScene& scene, Pair pair, double now) const {
    const Instant graceEnd = std::max(standings_[pair.first].graceEnd, standings_[pair.second].graceEnd);
    if (scene.paths.offsetOf(graceEnd) > now)
        return true;
    // Rest stands for endless small hops, each of which could merge. None of them has an energy of just 0.
    if (scene.resting.contains(pair))
        return !(energyOf(scene, pair, now) < scene.rules.mergeEnergyThreshold());
    return bounced_.find(pair).has_value();
}

bool ContactSchedule::mergesNow(const ContactScene& scene, Pair pair, double now) const {
    return isGentle(scene, pair, now) && !mayOnlyBounce(scene, pair, now);
}

bool ContactSchedule::waiting(const ContactScene& scene, BodySlot slot, double now) const {
    return standings_[slot].waitEnd >= scene.paths.start() &&
           scene.paths.offsetOf(standings_[slot].waitEnd) > now;
}

bool ContactSchedule::disturbsRest(const ContactScene& scene, Pair pair, double now) const {
    return std::max(standings_[pair.first].nudges, standings_[pair.second].nudges) < mostNudges &&
           spacingOf(scene, pair, now).growth * scene.paths.length() < -RestingContacts::slop;
}

void ContactSchedule::remind(const ContactScene& scene, BodySlot slot, double now) {
    if (lastReminder_ < scene.paths.start())
        return;
    for (const Instant end : {standings_[slot].graceEnd, standings_[slot].waitEnd}) {
        if (end < scene.paths.start())
            continue;
        if (const double time = scene.paths.offsetOf(end); time > now && time <= scene.paths.length())
            queue_.offer(slot, {time, -1, scene.bodies.idOf(slot)});
    }
}

bool ContactSchedule::areBuried(Pair pair) const {
    return std::min(standings_[pair.first].touching, standings_[pair.second].touching) >= touchingPerEvent;
}

bool ContactSchedule::predictPair(const ContactScene& scene, Pair pair, double now) {
    // Both have enough to do, and look at each other once that has thinned them out. Merges are what thins
    // them.
    if (areBuried(pair) && !isGentle(scene, pair, now)) {
        scene.budget.spend(workOfSkipping);
        return true;
    }
    scene.budget.spend(1);
    const BodyStore& bodies = scene.bodies;
    const Meeting meeting =
        scene.paths.meeting(bodies, bodies.indexOf(pair.first), bodies.indexOf(pair.second), now);
    if (!meeting.touchesNow && !meeting.impact)
        return false;
    const bool merges = meeting.touchesNow && mergesNow(scene, pair, now);
    if (!merges && scene.budget.isStrained() && scene.resting.holds(pair.first) &&
        scene.resting.holds(pair.second)) {
        scene.counters.rests += scene.resting.add(pair) ? 1 : 0;
        return meeting.touchesNow;
    }
    if (waiting(scene, pair.first, now) || waiting(scene, pair.second, now))
        return meeting.touchesNow;
    const bool rests = scene.resting.contains(pair);
    if (rests && !merges && !disturbsRest(scene, pair, now))
        return meeting.touchesNow;
    const bool due =
        merges || (meeting.touchesNow && (meeting.approachesNow || (!rests && isStuck(scene, pair, now))));
    if (const std::optional<double> time = due ? now : meeting.impact) {
        if (bodies.idOf(pair.first) > bodies.idOf(pair.second))
            std::swap(pair.first, pair.second);
        queue_.offer(pair.first, {*time, bodies.idOf(pair.first), bodies.idOf(pair.second), pair.second,
                                  standings_[pair.second].course});
    }
    return meeting.touchesNow;
}

} // namespace driftless

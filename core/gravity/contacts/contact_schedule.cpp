#include "core/gravity/contacts/contact_schedule.h"

namespace driftless {
namespace {

/// Of the sum of the radii: a pair whose gap has exceeded this is judged anew.
constexpr double partingGap = 1e-9;

auto partedBy(const ContactScene& scene, double now) {
    return [&scene, now](BodySlot first, BodySlot second) {
        const std::size_t a = scene.bodies.indexOf(first);
        const std::size_t b = scene.bodies.indexOf(second);
        const double reach = scene.bodies.radius[a] + scene.bodies.radius[b];
        return scene.paths.widestDistance(scene.bodies, a, b, now) - reach > partingGap * reach;
    };
}

double energyOf(const ContactScene& scene, ContactSchedule::Pair pair, double now) {
    const auto& [rules, bodies, paths] = scene;
    const std::size_t a = bodies.indexOf(pair.first);
    const std::size_t b = bodies.indexOf(pair.second);
    return pairEnergy(rules.energyMeasure, bodies.mass[a], paths.limitedAt(bodies, a, now).velocity,
                      bodies.mass[b], paths.limitedAt(bodies, b, now).velocity);
}

} // namespace

ContactSchedule::ContactSchedule(std::size_t capacity)
    : standings_(capacity), sweeps_(capacity), queue_(capacity), bounced_(capacity) {}

void ContactSchedule::clear() {
    standings_.clear();
    sweeps_.clear();
    queue_.clear();
    bounced_.clear();
}

void ContactSchedule::enter(BodySlot slot, Instant graceEnd) {
    standings_.reach(slot);
    standings_[slot] = {.graceEnd = graceEnd, .course = standings_[slot].course};
}

void ContactSchedule::leave(BodySlot slot) {
    ++standings_[slot].course;
    sweeps_.remove(slot);
    queue_.remove(slot);
    bounced_.removeIf(slot, [](BodySlot, BodySlot) { return true; });
}

void ContactSchedule::rebuild(const ContactScene& scene, double now) {
    sweeps_.clear();
    queue_.clear();
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        if (scene.bodies.radius[index] > 0) {
            moved(scene, scene.bodies.slotAt(index));
            remind(scene, scene.bodies.slotAt(index), now);
        }
    }
    sweeps_.forEachPair([&](BodySlot a, BodySlot b) { predictPair(scene, {a, b}, now); });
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
    if (!resting(scene, slot, now))
        sweeps_.forEachPairWith(slot, [&](BodySlot a, BodySlot b) { predictPair(scene, {a, b}, now); });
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
    const auto& [rules, bodies, paths] = scene;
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

bool ContactSchedule::countEvent(BodySlot slot, const TickGrid& ticks, Instant time) {
    Standing& standing = standings_[slot];
    if (const std::int64_t tick = ticks.tickAt(time.nanos); tick > standing.tick) {
        standing.tick = tick;
        standing.events = 0;
    }
    if (++standing.events < eventsPerTick)
        return false;
    standing.restEnd = ticks.edge(++standing.tick);
    standing.events = 0;
    return true;
}

void ContactSchedule::forgetParted(const ContactScene& scene, BodySlot slot, double now) {
    bounced_.removeIf(slot, partedBy(scene, now));
}

void ContactSchedule::forgetParted(const ContactScene& scene, double now) {
    bounced_.removeIf(partedBy(scene, now));
}

bool ContactSchedule::mayOnlyBounce(const ContactScene& scene, Pair pair, double now) const {
    const Instant graceEnd = std::max(standings_[pair.first].graceEnd, standings_[pair.second].graceEnd);
    return scene.paths.offsetOf(graceEnd) > now || bounced_.contains(pair.first, pair.second);
}

bool ContactSchedule::mergesNow(const ContactScene& scene, Pair pair, double now) const {
    return energyOf(scene, pair, now) <= scene.rules.mergeEnergyThreshold() &&
           !mayOnlyBounce(scene, pair, now);
}

bool ContactSchedule::resting(const ContactScene& scene, BodySlot slot, double now) const {
    return standings_[slot].restEnd >= scene.paths.start() &&
           scene.paths.offsetOf(standings_[slot].restEnd) > now;
}

void ContactSchedule::remind(const ContactScene& scene, BodySlot slot, double now) {
    for (const Instant end : {standings_[slot].graceEnd, standings_[slot].restEnd}) {
        if (end < scene.paths.start())
            continue;
        if (const double time = scene.paths.offsetOf(end); time > now && time <= scene.paths.length())
            queue_.offer(slot, {time, -1, scene.bodies.idOf(slot)});
    }
}

void ContactSchedule::predictPair(const ContactScene& scene, Pair pair, double now) {
    const BodyStore& bodies = scene.bodies;
    const Meeting meeting =
        scene.paths.meeting(bodies, bodies.indexOf(pair.first), bodies.indexOf(pair.second), now);
    if (!meeting.touchesNow && !meeting.impact)
        return;
    if (resting(scene, pair.first, now) || resting(scene, pair.second, now))
        return;
    const bool due = meeting.touchesNow && (meeting.approachesNow || mergesNow(scene, pair, now));
    const std::optional<double> time = due ? now : meeting.impact;
    if (!time)
        return;
    if (bodies.idOf(pair.first) > bodies.idOf(pair.second))
        std::swap(pair.first, pair.second);
    queue_.offer(pair.first, {*time, bodies.idOf(pair.first), bodies.idOf(pair.second), pair.second,
                              standings_[pair.second].course});
}

} // namespace driftless

#include "core/gravity/system_state.h"

namespace driftless {

bool GravitySystem::State::takeContact(BodyListener* listener) {
    const auto pair = contacts.take(scene());
    if (!pair)
        return false;
    const Instant time = paths().timeAt(now_);
    for (const BodySlot slot : {pair->first, pair->second}) {
        contacts.forgetParted(scene(), slot, now_);
        books.counters.eventLimitHits += contacts.countEvent(slot, paths().ticks(), time) ? 1 : 0;
    }
    auto event = contacts.judge(scene(), *pair, now_);
    if (!event) {
        changedCourse({pair->first, pair->second});
        return false;
    }
    event->time = time;
    prepareChange();
    Body heavier = bodyIn(pair->first);
    Body lighter = bodyIn(pair->second);
    if (!outranks(heavier, lighter))
        std::swap(heavier, lighter);
    return event->kind == BodyEventKind::Merge ? merge(*event, heavier, lighter, listener)
                                               : collide(*event, heavier, lighter, listener);
}

bool GravitySystem::State::merge(BodyEvent event, const Body& survivor, const Body& absorbed,
                                 BodyListener* listener) {
    const Body merged = mergedBody(survivor, absorbed);
    const double kineticChange =
        kineticEnergyOf(merged) - kineticEnergyOf(survivor) - kineticEnergyOf(absorbed);
    books.accounts.bookEnergy(LedgerCause::Merge,
                              kineticChange + potentialChange({survivor, absorbed}, {merged}));
    erase(absorbed.slot);
    bodies.replace(merged, now_);

    event.first = survivor.id;
    event.second = absorbed.id;
    event.position = merged.position;
    event.radius = merged.radius;
    books.audit(event, {survivor, absorbed}, {merged});
    contacts.forgetParted(scene(), merged.slot, now_);
    changedCourse({merged.slot});
    return listener != nullptr && listener->merged(event.time, merged, absorbed);
}

bool GravitySystem::State::collide(BodyEvent event, const Body& heavier, const Body& lighter,
                                   BodyListener* listener) {
    const bool splits = event.kind == BodyEventKind::Split && allowSplit(lighter);
    event.kind = splits ? BodyEventKind::Split : BodyEventKind::Bounce;
    event.first = lighter.id;
    event.second = heavier.id;
    event.position = lighter.position;
    event.radius = lighter.radius;

    Body other = heavier;
    Body whole = lighter;
    const double energyTaken = bounce(other, whole, rules.restitution);
    books.accounts.bookEnergy(splits ? LedgerCause::Split : LedgerCause::Bounce, -energyTaken);
    Vec2 clampedMomentum;
    for (Body* body : {&other, &whole}) {
        const Vec2 limited = books.clamp(body->mass, {body->position, body->velocity});
        clampedMomentum += body->mass * (limited - body->velocity);
        body->velocity = limited;
        bodies.replace(*body, now_);
    }

    if (!splits) {
        books.audit(event, {heavier, lighter}, {other, whole}, clampedMomentum);
        contacts.rememberBounce({other.slot, whole.slot});
        changedCourse({other.slot, whole.slot});
        return false;
    }
    const Vec2 across = perpendicular(normalizedOr(whole.position - other.position, {1, 0}));
    const auto [left, right] = split(whole, across, rules.splitKick * energyTaken);
    books.audit(event, {heavier, lighter}, {other, left, right}, clampedMomentum);
    changedCourse({other.slot, left.slot, right.slot});
    return listener != nullptr && listener->split(event.time, whole);
}

bool GravitySystem::State::allowSplit(const Body& body) {
    if (body.mass / 2 < std::max(rules.minMass, std::numeric_limits<double>::min())) {
        ++books.counters.splitsTooLight;
        return false;
    }
    if (bodies.full()) {
        ++books.counters.splitsWithoutRoom;
        return false;
    }
    return true;
}

std::array<Body, 2> GravitySystem::State::split(const Body& whole, Vec2 across, double energy) {
    std::array<Body, 2> halves = fragmentsOf(whole, across, energy, books.speedLimit());
    const double kineticChange =
        kineticEnergyOf(halves[0]) + kineticEnergyOf(halves[1]) - kineticEnergyOf(whole);
    books.accounts.bookEnergy(LedgerCause::Split,
                              kineticChange + potentialChange({whole}, {halves[0], halves[1]}));
    erase(whole.slot);
    for (Body& half : halves)
        insert(half, paths().timeAt(now_) + rules.graceTime);
    // Halves that fly apart touch without having met, so even without a grace time they do not merge at once.
    if (halves[0].velocity != halves[1].velocity)
        contacts.rememberBounce({halves[0].slot, halves[1].slot});
    return halves;
}

void GravitySystem::State::changedCourse(std::initializer_list<BodySlot> changed) {
    for (const BodySlot slot : changed)
        contacts.moved(scene(), slot);
    for (const BodySlot slot : changed)
        contacts.predict(scene(), slot, now_);
}

} // namespace driftless

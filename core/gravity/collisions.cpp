#include "core/gravity/system_state.h"

namespace driftless {
namespace {

/// A pair that slides farther than this share of its touching distance in a step cannot be held by it.
constexpr double farthestSlide = 0.3;

/// Between two kicks a body's true velocity is not that of its line, so a blow does this much more work.
double workOfLag(const Pull& pull, const Body& before, Vec2 velocityAfter) {
    return before.mass * dot(pull.lag, velocityAfter - before.velocity);
}

} // namespace

std::array<Body, 2> GravitySystem::State::rankedBodiesIn(SlotPair pair) const {
    const Body first = bodyIn(pair.first);
    const Body second = bodyIn(pair.second);
    return outranks(first, second) ? std::array{first, second} : std::array{second, first};
}

bool GravitySystem::State::takeContact(BodyListener* listener) {
    const auto pair = contacts.take(scene());
    if (!pair)
        return false;
    if (!grouped_) {
        leapfrog_.moveTo(now_);
        // It is only the disc around a binary that was met.
        const bool firstWasBound = leapfrog_.release(dynamics(), pair->first);
        if (leapfrog_.release(dynamics(), pair->second) || firstWasBound) {
            changedCourse({pair->first, pair->second});
            return false;
        }
    }
    const Instant time = paths().timeAt(now_);
    for (const BodySlot slot : {pair->first, pair->second})
        contacts.forgetParted(scene(), slot, now_);
    books.counters.eventLimitHits += contacts.countEvent(scene(), *pair, time);
    auto event = contacts.judge(scene(), *pair, now_);
    if (!event) {
        if (ContactSchedule::isStuck(scene(), *pair, now_)) {
            prepareChange();
            comeToRest(*pair);
        }
        changedCourse({pair->first, pair->second});
        return false;
    }
    event->time = time;
    prepareChange();
    const auto [heavier, lighter] = rankedBodiesIn(*pair);
    return event->kind == BodyEventKind::Merge ? merge(*event, heavier, lighter, listener)
                                               : collide(*event, heavier, lighter, listener);
}

bool GravitySystem::State::capture(SlotPair pair, BodyListener* listener) {
    for (const BodySlot slot : {pair.first, pair.second})
        leapfrog_.release(dynamics(), slot);
    const auto [heavier, lighter] = rankedBodiesIn(pair);
    const double energy =
        pairEnergy(rules.energyMeasure, heavier.mass, heavier.velocity, lighter.mass, lighter.velocity);
    return merge({.kind = BodyEventKind::Capture, .time = paths().timeAt(now_), .energy = energy}, heavier,
                 lighter, listener);
}

bool GravitySystem::State::merge(BodyEvent event, const Body& survivor, const Body& absorbed,
                                 BodyListener* listener) {
    const Body merged = mergedBody(survivor, absorbed);
    double kineticChange = kineticEnergyOf(merged) - kineticEnergyOf(survivor) - kineticEnergyOf(absorbed);
    if (!grouped_) {
        for (const Body* body : {&survivor, &absorbed})
            kineticChange +=
                workOfLag(leapfrog_.pullOn(dynamics(), bodies.indexOf(body->slot)), *body, merged.velocity);
        leapfrog_.absorb(dynamics(), survivor.slot, absorbed.slot);
    }
    books.accounts.bookEnergy(event.kind == BodyEventKind::Capture ? LedgerCause::Capture
                                                                   : LedgerCause::Merge,
                              kineticChange + potentialChange({survivor, absorbed}, {merged}));
    erase(absorbed.slot);
    bodies.replace(merged, now_);

    event.first = survivor.id;
    event.second = absorbed.id;
    event.position = merged.position;
    event.radius = merged.radius;
    books.audit(event, {survivor, absorbed}, {merged});
    changedCourse({merged.slot});
    return listener != nullptr && listener->merged(event.time, merged, absorbed);
}

GravitySystem::State::Impact GravitySystem::State::impactOf(const Body& first, const Body& second) {
    const Vec2 normal = normalizedOr(second.position - first.position, {1, 0});
    const Vec2 velocity = first.velocity - second.velocity;
    Impact impact{{paths().pullOn(dynamics(), bodies.indexOf(first.slot)),
                   paths().pullOn(dynamics(), bodies.indexOf(second.slot))},
                  dot(velocity, normal)};
    const Pull support =
        leapfrog_.pullOf(grouped_ ? Vec2{} : resting.supportOf(first.slot) - resting.supportOf(second.slot));
    const auto closingOf = [&](Vec2 Pull::*part) {
        return dot(impact.pulls[0].*part - impact.pulls[1].*part + support.*part, normal);
    };
    impact.trueClosingSpeed = impact.closingSpeed + closingOf(&Pull::lag);

    const double touching = first.radius + second.radius;
    const double sliding = cross(normal, velocity);
    const double ownPull = forces_.constant() * (first.mass + second.mass) / (touching * touching);
    const double pressing = std::max(ownPull, closingOf(&Pull::acceleration)) - sliding * sliding / touching;
    // A hop that is over before the next kick cannot be followed either.
    if (pressing > 0 && (grouped_ || std::abs(sliding) * paths().length() < farthestSlide * touching))
        impact.restingSpeed =
            std::max(restingSpeed(pressing, touching, rules.restitution), closingOf(&Pull::kick));
    return impact;
}

void GravitySystem::State::comeToRest(SlotPair pair) {
    books.counters.rests += resting.add(pair) ? 1 : 0;
}

bool GravitySystem::State::collide(BodyEvent event, const Body& heavier, const Body& lighter,
                                   BodyListener* listener) {
    const SlotPair pair{heavier.slot, lighter.slot};
    const Impact impact = impactOf(heavier, lighter);
    const bool pressed = impact.restingSpeed > 0;
    const bool gentle = pressed && impact.trueClosingSpeed <= impact.restingSpeed;
    const bool splits = !gentle && event.kind == BodyEventKind::Split && allowSplit(lighter);
    const bool rests =
        pressed && !splits && rules.restitution * impact.trueClosingSpeed <= impact.restingSpeed;
    event.kind = splits ? BodyEventKind::Split : BodyEventKind::Bounce;
    event.first = lighter.id;
    event.second = heavier.id;
    event.position = lighter.position;
    event.radius = lighter.radius;

    Body other = heavier;
    Body whole = lighter;
    const double change =
        rests ? impact.closingSpeed
              : std::max(impact.closingSpeed, (1 + rules.restitution) * impact.trueClosingSpeed);
    const LedgerCause cause = gentle ? LedgerCause::Rest : splits ? LedgerCause::Split : LedgerCause::Bounce;
    double energyTaken = pushApart(other, whole, change);
    energyTaken -= workOfLag(impact.pulls[0], heavier, other.velocity) +
                   workOfLag(impact.pulls[1], lighter, whole.velocity);
    books.accounts.bookEnergy(cause, -energyTaken);
    Vec2 clampedMomentum;
    for (const auto& [body, pull] :
         {std::pair{&other, impact.pulls[0]}, std::pair{&whole, impact.pulls[1]}}) {
        const Vec2 limited = books.clamp(body->mass, {body->position, body->velocity});
        books.accounts.bookEnergy(LedgerCause::Clamp, workOfLag(pull, *body, limited));
        clampedMomentum += body->mass * (limited - body->velocity);
        body->velocity = limited;
        bodies.replace(*body, now_);
    }

    if (!splits) {
        if (!gentle)
            books.audit(event, {heavier, lighter}, {other, whole}, clampedMomentum);
        if (rests)
            comeToRest(pair);
        else
            resting.remove(pair);
        contacts.rememberBounce(pair);
        changedCourse({other.slot, whole.slot});
        return false;
    }
    const Vec2 across = perpendicular(normalizedOr(whole.position - other.position, {1, 0}));
    const auto [left, right] = split(whole, across, rules.splitKick * std::max(0.0, energyTaken));
    books.audit(event, {heavier, lighter}, {other, left, right}, clampedMomentum);
    if (!grouped_)
        leapfrog_.divide(dynamics(), {left.slot, right.slot});
    changedCourse({other.slot, left.slot, right.slot});
    return listener != nullptr && listener->split(event.time, whole);
}

bool GravitySystem::State::allowSplit(const Body& body) {
    if (budget_.isSpent())
        return false;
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

void GravitySystem::State::easeOverlaps() {
    if (!resting.planEasing(bodies, *executor_))
        return;
    std::size_t count = 0;
    for (std::size_t index = 0; index < bodies.size(); ++index)
        count += resting.easingOf(bodies, bodies.slotAt(index)).position != Vec2{} ? 1 : 0;
    const bool singly = count <= mostBookedSingly;
    double gained = singly ? 0 : -potentialAmong(bodies.size(), 0, *executor_);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Kinematics easing = resting.easingOf(bodies, bodies.slotAt(index));
        const bool moves = easing.position != Vec2{};
        if (!moves && easing.velocity == Vec2{})
            continue;
        Body body = bodies.body(index, bodies.alongLine(index, 0));
        gained -= singly && moves ? potentialOf(body.slot) : 0;
        gained += body.mass * dot(easing.velocity, body.velocity + easing.velocity / 2);
        body.position += easing.position;
        body.velocity = books.clamp(body.mass, {body.position, body.velocity + easing.velocity});
        bodies.replace(body, 0);
        gained += singly && moves ? potentialOf(body.slot) : 0;
    }
    gained += singly ? 0 : potentialAmong(bodies.size(), 0, *executor_);
    books.accounts.bookEnergy(LedgerCause::Rest, gained);
}

} // namespace driftless

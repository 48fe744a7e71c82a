#include "core/gravity/integrators/leapfrog.h"

namespace driftless {
namespace {

/// Looking for a turned body's contacts costs as much as this many kicks of a pair.
constexpr double workOfTurning = 8;
/// Of the common changeover radius: closer pairs are summed exactly, since their force is taken out again.
constexpr double exactDepth = 0.25;
/// Kicks of the levels down to this one are rare enough to check each time where a body is heading.
constexpr int trackedLevel = 2;

} // namespace

bool Leapfrog::isPointFor(const BodyStore& bodies, BodySlot slot, BodySlot other) const {
    if (!binaries_.holds(slot))
        return false;
    const Binary& binary = binaries_.of(slot);
    const double squared = lengthSquared(bodies.alongLine(bodies.indexOf(other), now_).position -
                                         bodies.alongLine(bodies.indexOf(slot), now_).position);
    const double least = binary.pointlikeBeyond;
    if (!(squared > least * least))
        return false;
    // The tide of a heavier body reaches farther.
    const double heavier = constant_ * bodies.mass[bodies.indexOf(other)] / binary.attraction;
    return heavier <= 1 || squared * std::sqrt(squared) > heavier * least * least * least;
}

Leapfrog::Approach Leapfrog::approachOf(const BodyStore& bodies, SlotPair slots) const {
    const std::size_t a = bodies.indexOf(slots.first);
    const std::size_t b = bodies.indexOf(slots.second);
    const Kinematics first =
        isPointFor(bodies, slots.first, slots.second) ? bodies.alongLine(a, now_) : at(bodies, a, now_);
    const Kinematics second =
        isPointFor(bodies, slots.second, slots.first) ? bodies.alongLine(b, now_) : at(bodies, b, now_);
    const Vec2 offset = second.position - first.position;
    const double touching = touchingDistance(bodies.radius[a], bodies.radius[b]);
    return {a,
            b,
            {offset, second.velocity - first.velocity},
            touching,
            std::max(touching, driftless::length(offset))};
}

void Leapfrog::attract(const BodyStore& bodies, const Approach& approach, double seconds) {
    const Vec2 change = pullToward(approach.relative.position, approach.touching) * (constant_ * seconds);
    if (change == Vec2{})
        return;
    const BodySlot first = bodies.slotAt(approach.a);
    const BodySlot second = bodies.slotAt(approach.b);
    changes_[first] += change * bodies.mass[approach.b];
    changes_[second] -= change * bodies.mass[approach.a];
    changing_.add(first);
    changing_.add(second);
}

void Leapfrog::settleLag(const BodyStore& bodies, PairId pair, double sign) {
    const Approach approach = approachOf(bodies, pairs_.lists().slotsOf(pair));
    attract(bodies, approach, sign * pairs_.lagOf(LevelShares::at(approach.distance / pairs_[pair].radius)));
}

void Leapfrog::resize(const BodyStore& bodies, PairId pair, double radius) {
    const Approach approach = approachOf(bodies, pairs_.lists().slotsOf(pair));
    const auto lagWithin = [&](double changeover) {
        const LevelShares shares = LevelShares::at(approach.distance / changeover);
        return pairs_.lagOf(shares) + shares.ofLevelZero() * pairs_.lagOf(0);
    };
    attract(bodies, approach, lagWithin(pairs_[pair].radius) - lagWithin(radius));
    pairs_[pair].radius = radius;
    schedule(bodies, pair, approach);
}

Pull Leapfrog::pullOn(const Dynamics& dynamics, std::size_t index) const {
    const BodyStore& bodies = dynamics.bodies;
    const BodySlot slot = bodies.slotAt(index);
    Pull pull = pullOf(standings_[slot].farPull);
    pairs_.lists().forEachOf(slot, [&](PairId pair, BodySlot partner) {
        const Approach approach = approachOf(bodies, {slot, partner});
        const LevelShares shares = LevelShares::at(approach.distance / pairs_.lists()[pair].radius);
        const Vec2 acceleration =
            pullToward(approach.relative.position, approach.touching) * (constant_ * bodies.mass[approach.b]);
        pull.acceleration += acceleration * (1 - shares.ofLevelZero());
        pull.lag += acceleration * pairs_.lagOf(shares);
        pull.kick += acceleration * pairs_.kickSeconds(shares, 0);
    });
    return isFinite(pull.acceleration + pull.lag + pull.kick) ? pull : Pull{};
}

Leapfrog::Kicked Leapfrog::kick(const Dynamics& dynamics) {
    const BodyStore& bodies = dynamics.bodies;
    now_ = std::max(now_, pairs_.nextKickTime());
    const int coarsest = pairs_.takeKick();

    std::size_t dueCount = 0;
    pairs_.forEachFrom(coarsest, [&](PairId pair) { due_[dueCount++] = pair; });
    work_ += static_cast<double>(dueCount);
    std::size_t keptCount = 0;
    for (const PairId pair : due_.first(dueCount)) {
        const SlotPair slots = pairs_.lists().slotsOf(pair);
        // Only the step's own kick has the contacts that bear an island's weight.
        if (dynamics.resting.inOneIsland(slots)) {
            pairs_.remove(pair);
            continue;
        }
        for (const auto [slot, other] : {slots, SlotPair{slots.second, slots.first}}) {
            if (binaries_.holds(slot) && !isPointFor(bodies, slot, other))
                binaries_.of(slot).advanceTo(now_);
        }
        const Approach approach = approachOf(bodies, slots);
        attract(bodies, approach,
                pairs_.kickSeconds(LevelShares::at(approach.distance / pairs_[pair].radius), coarsest));
        due_[keptCount++] = pair;
    }
    if (coarsest == 0)
        addFarKick(dynamics);
    applyChanges(dynamics);

    Kicked kicked{coarsest == 0};
    std::size_t notedCount = 0;
    for (const PairId pair : due_.first(keptCount)) {
        const SlotPair slots = pairs_.lists().slotsOf(pair);
        const Approach approach = approachOf(bodies, slots);
        schedule(bodies, pair, approach);
        if (coarsest <= trackedLevel) {
            retrackIfAstray(dynamics, slots.first);
            retrackIfAstray(dynamics, slots.second);
        }
        for (const BodySlot slot : {slots.first, slots.second}) {
            if (binaries_.holds(slot) && lengthSquared(approach.relative.position) <
                                             lengthSquared(binaries_.of(slot).relative.position)) {
                unbind(dynamics, slot, false);
                applyChanges(dynamics);
            }
        }
        // These two take long, so they are tried on every ninth kick of a pair.
        const double depth = approach.distance / pairs_[pair].radius;
        if (depth >= LevelShares::startOf(std::min(coarsest + 2, LevelShares::deepest)))
            continue;
        if (!kicked.trapped && isTrapped(bodies, pair, approach))
            kicked.trapped = slots;
        else if (depth < LevelShares::startOf(binaryLevel))
            noted_[notedCount++] = slots;
    }
    for (const SlotPair slots : noted_.first(notedCount))
        joinIfAlone(dynamics, slots);
    if (work_ > nextRelief_)
        relieve(dynamics);
    return kicked;
}

void Leapfrog::addFarKick(const Dynamics& dynamics) {
    BodyStore& bodies = dynamics.bodies;
    Forces& forces = dynamics.forces;
    kicked_ = true;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        bodies.setLine(index, bodies.alongLine(index, now_), now_);
        forces.place(index, bodies.position(index));
    }
    if (forces.act(bodies.size())) {
        for (Binary& binary : binaries_.all()) {
            if (binary.pointlikeBeyond <= binary.changeover)
                continue;
            binary.advanceTo(now_);
            for (const BodySlot slot : {binary.slots.first, binary.slots.second})
                forces.place(bodies.indexOf(slot), at(bodies, bodies.indexOf(slot), now_).position);
        }
        const Accelerations all = forces.accelerations(
            forces.placed(bodies, bodies.size(), exactDepth * changeover_.commonRadius()), dynamics.executor);
        for (std::size_t index = 0; index < bodies.size(); ++index)
            standings_[bodies.slotAt(index)].farPull = all[index];

        // A binary has all of its own force, which an infinite radius stands for.
        const auto takeOut = [&](SlotPair slots, double radius) {
            const std::size_t a = bodies.indexOf(slots.first);
            const std::size_t b = bodies.indexOf(slots.second);
            const Vec2 offset = forces.placeOf(b) - forces.placeOf(a);
            const double touching = touchingDistance(bodies.radius[a], bodies.radius[b]);
            const double depth = std::max(touching, driftless::length(offset)) / radius;
            const Vec2 pull =
                pullToward(offset, touching) * (constant_ * (1 - LevelShares::at(depth).ofLevelZero()));
            standings_[slots.first].farPull -= pull * bodies.mass[b];
            standings_[slots.second].farPull += pull * bodies.mass[a];
        };
        pairs_.lists().forEach([&](PairId pair, SlotPair slots) { takeOut(slots, pairs_[pair].radius); });
        for (const Binary& binary : binaries_.all())
            takeOut(binary.slots, std::numeric_limits<double>::infinity());
    }
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const BodySlot slot = bodies.slotAt(index);
        Vec2& pull = standings_[slot].farPull;
        // A pull too strong for a double gives no direction to go in.
        if (!forces.act(bodies.size()) || !std::isfinite(lengthSquared(pull * length())))
            pull = {};
        changes_[slot] += pull * length();
    }
    dynamics.resting.hold(bodies, changes_.data(), length(), dynamics.executor);
    for (const Binary& binary : binaries_.all()) {
        heaps_.leave(binary.slots.first);
        heaps_.leave(binary.slots.second);
    }
    heaps_.stiffen(bodies, changes_.data(), length());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const BodySlot slot = bodies.slotAt(index);
        applyChange(dynamics, slot, dynamics.resting.supportOf(slot) + heaps_.supportOf(slot));
    }
    changing_.clear();
    for (const Binary& binary : binaries_.all())
        changing_.add(binary.slots.first);
}

/// A force that is not gravity is booked with the work that it does at the mean of the velocities before and
/// after the kick. That is the velocity at which gravity does its own, so a body that is held costs nothing.
void Leapfrog::applyChange(const Dynamics& dynamics, BodySlot slot, Vec2 support) {
    BodyStore& bodies = dynamics.bodies;
    const Vec2 change = std::exchange(changes_[slot], {});
    if (!isFinite(change))
        return;
    if (binaries_.holds(slot)) {
        Binary& binary = binaries_.of(slot);
        const Vec2 partners = std::exchange(changes_[binary.partnerOf(slot)], {});
        if ((change == Vec2{} && partners == Vec2{}) || !isFinite(partners))
            return;
        const bool first = slot == binary.slots.first;
        if (binaries_.changeVelocities(
                bodies, slot, withinLimit(first ? change : partners, BodyStore::largestMagnitude),
                withinLimit(first ? partners : change, BodyStore::largestMagnitude), now_))
            updatePointlike(binary);
        return;
    }
    const std::size_t index = bodies.indexOf(slot);
    const Kinematics before = bodies.alongLine(index, now_);
    const Vec2 free = before.velocity + change;
    const Vec2 after = withinLimit(free, dynamics.books.speedLimit());
    const Vec2 mean = (before.velocity + after) / 2;
    if (after != free) {
        dynamics.books.accounts.bookClamp((after - free) * bodies.mass[index], {before.position, mean});
        if (std::exchange(standings_[slot].clampedUntil, tickEnd_.nanos) != tickEnd_.nanos)
            ++dynamics.books.counters.clamps;
    }
    if (support != Vec2{})
        dynamics.books.accounts.bookEnergy(LedgerCause::Rest,
                                           bodies.mass[index] * length() * dot(support, mean));
    bodies.setLine(index, {before.position, after}, now_);
}

void Leapfrog::applyChanges(const Dynamics& dynamics) {
    const BodyStore& bodies = dynamics.bodies;
    while (!changing_.empty()) {
        std::size_t brokenCount = 0;
        for (const BodySlot slot : changing_) {
            applyChange(dynamics, slot);
            turned.add(slot);
            work_ += bodies.radius[bodies.indexOf(slot)] > 0 ? workOfTurning : 0;
        }
        for (const BodySlot slot : changing_) {
            if (!binaries_.holds(slot))
                continue;
            turned.add(binaries_.of(slot).partnerOf(slot));
            if (!followsKepler(bodies, binaries_.of(slot)))
                broken_[brokenCount++] = slot;
        }
        changing_.clear();
        for (const BodySlot slot : broken_.first(brokenCount)) {
            if (binaries_.holds(slot))
                unbind(dynamics, slot, false);
        }
    }
}

/// Bounds the work of a step: the quickest pairs get a smaller changeover, and so fewer kicks, ever sooner.
void Leapfrog::relieve(const Dynamics& dynamics) {
    const BodyStore& bodies = dynamics.bodies;
    const int level = pairs_.deepestLevel();
    std::size_t count = 0;
    pairs_.forEachFrom(level - 1, [&](PairId pair) { due_[count++] = pair; });
    bool unresolved = false;
    for (const PairId pair : due_.first(count)) {
        resize(bodies, pair, pairs_[pair].radius / 2);
        const Approach approach = approachOf(bodies, pairs_.lists().slotsOf(pair));
        const double seconds =
            pairs_.secondsOf(LevelShares::at(approach.distance / pairs_[pair].radius).level);
        const double attraction = constant_ * (bodies.mass[approach.a] + bodies.mass[approach.b]);
        unresolved |=
            attraction * seconds * seconds > 0.1 * approach.distance * approach.distance * approach.distance;
    }
    applyChanges(dynamics);
    dynamics.books.counters.substepCapHits += unresolved ? 1 : 0;
    ++reliefs_;
    allowance_ *= 0.8;
    nextRelief_ = work_ + allowance_;
}

} // namespace driftless

#include "core/gravity/integrators/leapfrog.h"

namespace driftless {
namespace {

/// Pairs are listed a little outside their changeover, since kicks bend the lines that they were found on.
constexpr double listedDepth = 1.1;

} // namespace

/// Both members of a binary count as the heavier one, so that others kick them at the same instants.
double Leapfrog::leadingMass(const BodyStore& bodies, BodySlot slot) const {
    const double own = bodies.mass[bodies.indexOf(slot)];
    return binaries_.holds(slot)
               ? std::max(own, bodies.mass[bodies.indexOf(binaries_.of(slot).partnerOf(slot))])
               : own;
}

Sweep Leapfrog::trackOf(const BodyStore& bodies, BodySlot slot) const {
    const std::size_t index = bodies.indexOf(slot);
    const Vec2 first = bodies.position(index) - bodies.velocity(index) * bodies.since[index];
    const bool bound = binaries_.holds(slot);
    const double reach =
        changeover_.reach(bound ? leadingMass(bodies, slot) : bodies.mass[index], heaviestOrdinary_);
    return Sweep::between(first, first + bodies.velocity(index) * length(),
                          listedDepth * reach + (bound ? extentOf(slot) : 0));
}

double Leapfrog::closestWithin(const BodyStore& bodies, const Approach& approach, double seconds) const {
    auto [offset, velocity] = approach.relative;
    // A member of a binary that turns within the step gets nowhere with its own speed.
    for (const auto& [index, sign] : {std::pair{approach.a, -1.0}, std::pair{approach.b, 1.0}}) {
        if (const BodySlot slot = bodies.slotAt(index);
            binaries_.holds(slot) &&
            !isPointFor(bodies, slot, bodies.slotAt(approach.a + approach.b - index)) &&
            binaries_.of(slot).conic().period() < length())
            velocity += (bodies.velocity(index) - at(bodies, index, now_).velocity) * sign;
    }
    const double closing = -dot(offset, velocity);
    if (!(closing > 0))
        return approach.distance;
    const double time = std::min(seconds, closing / lengthSquared(velocity));
    return std::max(approach.touching, driftless::length(offset + velocity * time));
}

double Leapfrog::radiusIfClose(const Dynamics& dynamics, SlotPair slots, const Approach& approach) const {
    const BodyStore& bodies = dynamics.bodies;
    if (binaries_.holds(slots.first) && binaries_.of(slots.first).partnerOf(slots.first) == slots.second)
        return 0;
    const double massA = leadingMass(bodies, slots.first);
    const double massB = leadingMass(bodies, slots.second);
    const double closest = closestWithin(bodies, approach, length() - now_) / listedDepth;
    if (!(closest * closest * closest < changeover_.radiusCubed(massA, massB)))
        return 0;
    // Point masses that share a point and a velocity never part, and have no force.
    return approach.distance == 0 && approach.relative.velocity == Vec2{} ? 0
                                                                          : changeover_.radius(massA, massB);
}

void Leapfrog::findGiants(const BodyStore& bodies) {
    const auto massAt = [&](std::size_t index) {
        return binaries_.holds(bodies.slotAt(index)) ? leadingMass(bodies, bodies.slotAt(index))
                                                     : bodies.mass[index];
    };
    std::array<double, mostGiants + 1> greatest{};
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        double mass = massAt(index);
        for (std::size_t rank = 0; rank < greatest.size() && mass > greatest.back(); ++rank) {
            if (mass > greatest[rank])
                std::swap(mass, greatest[rank]);
        }
    }
    heaviestOrdinary_ = greatest.back();
    giants_.clear();
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (massAt(index) > heaviestOrdinary_)
            giants_.push(bodies.slotAt(index));
    }
}

void Leapfrog::surveyPair(const Dynamics& dynamics, SlotPair slots, Survey& survey) {
    const BodyStore& bodies = dynamics.bodies;
    const Approach approach = approachOf(bodies, slots);
    const double touchingCubed = approach.touching * approach.touching * approach.touching;
    const double deep = Heaps::deepOverlap * approach.touching;
    if (lengthSquared(approach.relative.position) < deep * deep && touchingCubed > 0)
        heaps_.join(bodies, slots, constant_ / touchingCubed);
    if (dynamics.resting.inOneIsland(slots))
        return;
    const double radius = radiusIfClose(dynamics, slots, approach);
    if (radius == 0)
        return;
    ++survey.pairs;
    addPair(bodies, approach, {radius});
    if (approach.touching == 0)
        return;
    const double attraction = constant_ * (bodies.mass[approach.a] + bodies.mass[approach.b]);
    const double rateSquared = attraction / touchingCubed;
    const double fall = attraction * length() * length() / (approach.distance * approach.distance);
    if (rateSquared > survey.contactRateSquared &&
        closestWithin(bodies, approach, length()) - fall <= approach.touching &&
        !(Conic(attraction, approach.relative).closestAhead() > 1.5 * approach.touching))
        survey.contactRateSquared = rateSquared;
}

Leapfrog::Survey Leapfrog::findPairs(const Dynamics& dynamics) {
    const BodyStore& bodies = dynamics.bodies;
    pairs_.beginStep(length());
    heaps_.clear();
    tracks_.removeIf([&](BodySlot slot) { return !bodies.holds(slot); });
    changeover_ = Changeover(bodies, constant_, length(), refinement_, finestShare_);
    Survey survey;
    if (constant_ == 0)
        return survey;
    findGiants(bodies);
    for (Binary& binary : binaries_.all()) {
        binary.changeover = changeover_.radius(bodies.mass[bodies.indexOf(binary.slots.first)],
                                               bodies.mass[bodies.indexOf(binary.slots.second)]);
        updatePointlike(binary);
    }
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        tracks_.renew(bodies.slotAt(index), trackOf(bodies, bodies.slotAt(index)));
    }
    tracks_.forEachPair([&](BodySlot first, BodySlot second) {
        if (++survey.candidates % 4096 == 0)
            dynamics.executor.throwIfCanceled();
        if (!isGiant(bodies, first) || !isGiant(bodies, second))
            surveyPair(dynamics, {first, second}, survey);
    });
    for (std::size_t first = 0; first < giants_.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second)
            surveyPair(dynamics, {giants_[first], giants_[second]}, survey);
    }
    return survey;
}

std::optional<PairId> Leapfrog::addPair(const BodyStore& bodies, const Approach& approach,
                                        const ClosePair& pair) {
    if (pairs_.lists().full())
        return std::nullopt;
    const PairId added = pairs_.add({bodies.slotAt(approach.a), bodies.slotAt(approach.b)}, pair);
    schedule(bodies, added, approach);
    return added;
}

/// The pair waits on the coarsest level whose next kick comes before a deeper one could have a share. Level 0
/// never looks at a pair again, so that has to hold for the rest of the step.
void Leapfrog::schedule(const BodyStore& bodies, PairId pair, const Approach& approach) {
    const double radius = pairs_[pair].radius;
    int level = approach.distance > 0 ? LevelShares::at(approach.distance / radius).level : 1;
    while (level < LevelShares::deepest && approach.distance > 0 &&
           closestWithin(bodies, approach, std::min(length() - now_, pairs_.secondsOf(level))) <
               radius * LevelShares::startOf(level + 1))
        ++level;
    pairs_.setLevel(pair, level);
}

void Leapfrog::retrack(const Dynamics& dynamics, BodySlot slot) {
    const BodyStore& bodies = dynamics.bodies;
    if (constant_ == 0)
        return;
    dynamics.executor.throwIfCanceled();
    tracks_.set(slot, trackOf(bodies, slot));
    const auto addIfClose = [&](BodySlot first, BodySlot second) {
        work_ += 1;
        if (pairs_.lists().full() || dynamics.resting.inOneIsland({first, second}))
            return;
        const Approach approach = approachOf(bodies, {first, second});
        if (const double radius = radiusIfClose(dynamics, {first, second}, approach);
            radius > 0 && !pairs_.lists().find({first, second}))
            addPair(bodies, approach, {radius});
    };
    tracks_.forEachPairWith(slot, addIfClose);
    if (!isGiant(bodies, slot))
        return;
    for (const BodySlot giant : giants_) {
        if (giant != slot && bodies.holds(giant))
            addIfClose(slot, giant);
    }
}

void Leapfrog::retrackIfAstray(const Dynamics& dynamics, BodySlot slot) {
    const Sweep track = tracks_.sweepOf(slot);
    const Vec2 end = dynamics.bodies.alongLine(dynamics.bodies.indexOf(slot), length()).position;
    if (lengthSquared(end - track.middle - track.halfTravel) > track.radius * track.radius)
        retrack(dynamics, slot);
}

void Leapfrog::redirect(const Dynamics& dynamics, BodySlot slot) {
    if (constant_ == 0)
        return;
    retrackIfAstray(dynamics, slot);
    pairs_.lists().forEachOf(slot, [&](PairId pair, BodySlot partner) {
        dynamics.budget.spend(2);
        schedule(dynamics.bodies, pair, approachOf(dynamics.bodies, {slot, partner}));
    });
}

void Leapfrog::welcome(BodySlot slot, const Standing& standing) {
    standings_.reach(slot);
    changes_.reach(slot);
    standings_[slot] = standing;
    heaps_.leave(slot);
}

void Leapfrog::enter(const Dynamics& dynamics, std::size_t firstIndex) {
    const BodyStore& bodies = dynamics.bodies;
    for (std::size_t index = firstIndex; index < bodies.size(); ++index)
        welcome(bodies.slotAt(index), {});
    for (std::size_t index = firstIndex; index < bodies.size(); ++index)
        retrack(dynamics, bodies.slotAt(index));
    for (std::size_t index = firstIndex; index < bodies.size(); ++index) {
        pairs_.lists().forEachOf(bodies.slotAt(index), [&](PairId pair, BodySlot partner) {
            if (bodies.indexOf(partner) < index)
                settleLag(bodies, pair, -1);
        });
    }
    applyChanges(dynamics);
}

void Leapfrog::leave(const Dynamics& dynamics, BodySlot slot) {
    release(dynamics, slot);
    pairs_.lists().forEachOf(slot, [&](PairId pair, BodySlot /*partner*/) {
        settleLag(dynamics.bodies, pair, 1);
        pairs_.remove(pair);
    });
    applyChanges(dynamics);
    tracks_.remove(slot);
}

// A merge or a split leaves the mass where it was, so what its pairs with others lag stays true.

void Leapfrog::copyPairs(const BodyStore& bodies, BodySlot from, BodySlot to) {
    pairs_.lists().forEachOf(from, [&](PairId pair, BodySlot partner) {
        if (partner != to && !pairs_.lists().find({to, partner}))
            addPair(bodies, approachOf(bodies, {to, partner}), pairs_[pair]);
    });
}

void Leapfrog::absorb(const Dynamics& dynamics, BodySlot survivor, BodySlot absorbed) {
    const BodyStore& bodies = dynamics.bodies;
    const double mass = bodies.mass[bodies.indexOf(absorbed)];
    standings_[survivor].farPull = mix(standings_[survivor].farPull, standings_[absorbed].farPull,
                                       mass / (mass + bodies.mass[bodies.indexOf(survivor)]));
    copyPairs(bodies, absorbed, survivor);
    pairs_.lists().forEachOf(absorbed, [&](PairId pair, BodySlot /*partner*/) { pairs_.remove(pair); });
    tracks_.remove(absorbed);
}

void Leapfrog::divide(const Dynamics& dynamics, SlotPair halves) {
    const BodyStore& bodies = dynamics.bodies;
    welcome(halves.second, standings_[halves.first]);
    copyPairs(bodies, halves.first, halves.second);
    retrack(dynamics, halves.second);
    if (const std::optional<PairId> pair = pairs_.lists().find(halves))
        settleLag(bodies, *pair, -1);
    applyChanges(dynamics);
}

} // namespace driftless

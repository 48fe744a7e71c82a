#include "core/gravity/integrators/leapfrog.h"

#include <numbers>

namespace driftless {
namespace {

/// s. A trapped pair is captured once its orbit takes less than this and less than a tick, or once a
/// sixteenth of that is left of its fall.
constexpr double captureTime = 0.01;
/// Over this last share of a fall, the tide of other bodies no longer changes where it leads.
constexpr double lastShareOfFall = 0.01;
/// Of the changeover radius: a closer pair would lose its digits if it were stepped.
constexpr double leastSteppedDepth = 1e-5;
/// A binary forms only where no third body is within this many times its width.
constexpr double clearedWidths = 2;
/// Fewer kicks in a turn than this do not follow a binary's orbit.
constexpr double fewestKicksPerTurn = 4;
/// A binary is never a point for a body within this many times its greatest width.
constexpr double pointlikeWidths = 10;

} // namespace

Binary Leapfrog::binaryOf(const BodyStore& bodies, PairId pair, const Approach& approach) const {
    const double mass = bodies.mass[approach.a] + bodies.mass[approach.b];
    const double radius = pairs_.lists()[pair].radius;
    const double lag = pairs_.lagOf(LevelShares::at(approach.distance / radius));
    Kinematics relative = approach.relative;
    relative.velocity -= pullToward(relative.position, approach.touching) * (constant_ * mass * lag);
    const SlotPair slots{bodies.slotAt(approach.a), bodies.slotAt(approach.b)};
    return {slots, constant_ * mass, bodies.mass[approach.b] / mass, relative, now_, radius};
}

void Leapfrog::updatePointlike(Binary& binary) const {
    const Conic conic = binary.conic();
    const double longestPause = conic.period() / fewestKicksPerTurn;
    int level = 0;
    while (level < LevelShares::deepest && pairs_.secondsOf(level) > longestPause)
        ++level;
    binary.pointlikeBeyond =
        std::max(pointlikeWidths * conic.apocenter(), binary.changeover * LevelShares::startOf(level));
}

bool Leapfrog::reachesLimit(const BodyStore& bodies, const Binary& binary) const {
    if (!std::isfinite(speedLimit_))
        return false;
    const Vec2 drift = mix(bodies.velocity(bodies.indexOf(binary.slots.first)),
                           bodies.velocity(bodies.indexOf(binary.slots.second)), binary.secondShare);
    const Conic conic = binary.conic();
    return conic.fastestAhead(drift, binary.leverOf(binary.slots.first)) > speedLimit_ ||
           conic.fastestAhead(drift, binary.leverOf(binary.slots.second)) > speedLimit_;
}

bool Leapfrog::followsKepler(const BodyStore& bodies, const Binary& binary) const {
    const double touching = touchingDistance(bodies.radius[bodies.indexOf(binary.slots.first)],
                                             bodies.radius[bodies.indexOf(binary.slots.second)]);
    const Conic conic = binary.conic();
    return conic.distance() > 0 && conic.closestAhead() >= touching &&
           std::isfinite(conic.speedAt(conic.distance())) && !reachesLimit(bodies, binary);
}

/// Two bodies at the limit c part at 2c at most. Within G M / (8 c^2) that is too slow for any orbit, so they
/// spiral in to a point. So does an orbit that meets the limit in each turn, until it is too quick to follow.
bool Leapfrog::isTrapped(const BodyStore& bodies, PairId pair, const Approach& approach) const {
    if (approach.touching > 0 || !std::isfinite(speedLimit_))
        return false;
    const Binary binary = binaryOf(bodies, pair, approach);
    const Conic conic = binary.conic();
    // Until a pair is near the limit or deep in its fall, a third body may still bend it clear.
    const double fastest = std::max(driftless::length(bodies.velocity(approach.a)),
                                    driftless::length(bodies.velocity(approach.b)));
    const double lastStretch = std::max(lastShareOfFall * std::min(conic.apocenter(), binary.changeover),
                                        leastSteppedDepth * binary.changeover);
    if (4 * fastest < speedLimit_ && conic.distance() > lastStretch)
        return false;
    const double soon = std::min(captureTime, ticks().secondsPerTick());
    if (conic.period() < soon)
        return reachesLimit(bodies, binary);
    return conic.approaching() &&
           conic.distance() < soon / 16 * driftless::length(binary.relative.velocity) &&
           conic.pericenter() < binary.attraction / (8 * speedLimit_ * speedLimit_);
}

void Leapfrog::joinIfAlone(const Dynamics& dynamics, SlotPair slots) {
    BodyStore& bodies = dynamics.bodies;
    const std::array members{slots.first, slots.second};
    if (std::ranges::any_of(
            members, [&](BodySlot slot) { return binaries_.holds(slot) || dynamics.resting.holds(slot); }))
        return;
    const PairId own = *pairs_.lists().find(slots);
    const Approach approach = approachOf(bodies, slots);
    const Binary binary = binaryOf(bodies, own, approach);
    if (pairs_[own].keptStepping || !followsKepler(bodies, binary))
        return;
    for (const BodySlot slot : members) {
        if (pairs_.lists().anyOf(slot, [&](PairId pair, BodySlot partner) {
                return pair != own &&
                       approachOf(bodies, {slot, partner}).distance < clearedWidths * approach.distance;
            }))
            return;
    }
    // The lag is equal and opposite, so the center of mass has none of it.
    pairs_.remove(own);
    binaries_.join(bodies, binary);
    updatePointlike(binaries_.of(slots.first));
    for (const BodySlot slot : members) {
        turned.add(slot);
        pairs_.lists().forEachOf(slot, [&](PairId pair, BodySlot partner) {
            resize(bodies, pair, changeover_.radius(leadingMass(bodies, slot), leadingMass(bodies, partner)));
        });
        retrack(dynamics, slot);
    }
    applyChanges(dynamics);
}

void Leapfrog::joinAllThatAreAlone(const Dynamics& dynamics) {
    std::size_t count = 0;
    pairs_.forEachFrom(binaryLevel, [&](PairId pair) {
        const SlotPair slots = pairs_.lists().slotsOf(pair);
        if (approachOf(dynamics.bodies, slots).distance <
            pairs_[pair].radius * LevelShares::startOf(binaryLevel))
            noted_[count++] = slots;
    });
    for (const SlotPair slots : noted_.first(count))
        joinIfAlone(dynamics, slots);
}

void Leapfrog::unbind(const Dynamics& dynamics, BodySlot member, bool keepStepping) {
    BodyStore& bodies = dynamics.bodies;
    const Binary binary = binaries_.part(bodies, member, now_);
    const Approach approach = approachOf(bodies, binary.slots);
    const LevelShares shares = addPair(bodies, approach, {binary.changeover, keepStepping})
                                   ? LevelShares::at(approach.distance / binary.changeover)
                                   : LevelShares{};
    attract(bodies, approach, -pairs_.lagOf(shares) - shares.ofLevelZero() * pairs_.lagOf(0));
    for (const BodySlot slot : {binary.slots.first, binary.slots.second}) {
        changing_.add(slot);
        pairs_.lists().forEachOf(slot, [&](PairId pair, BodySlot partner) {
            schedule(bodies, pair, approachOf(bodies, {slot, partner}));
        });
    }
}

bool Leapfrog::release(const Dynamics& dynamics, BodySlot slot) {
    if (!binaries_.holds(slot))
        return false;
    unbind(dynamics, slot, true);
    applyChanges(dynamics);
    return true;
}

void Leapfrog::partSlowBinaries(BodyStore& bodies, double seconds) {
    for (std::size_t place = binaries_.all().size(); place-- > 0;) {
        const Binary& binary = binaries_.all()[place];
        const Conic conic = binary.conic();
        const double turn = 2 * std::numbers::pi * conic.distance() / conic.speedAt(conic.distance());
        if (std::min(turn, conic.period()) > seconds)
            binaries_.part(bodies, binary.slots.first, 0);
    }
}

} // namespace driftless

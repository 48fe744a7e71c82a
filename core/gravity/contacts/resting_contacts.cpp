#include "core/gravity/contacts/resting_contacts.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {
namespace {

/// Of the touching distance: a pair with a wider gap has parted, even if the solver pushed it.
constexpr double widestGap = 0.1;
/// Of the touching distance: the most that easing moves two neighbors against each other in a step.
constexpr double easedPerStep = 0.05;
/// A sweep that changes no push by more than this share of the greatest one is the last.
constexpr double settledShare = 1e-6;

/// Bounds the work of a step. What is left is carried into the next one.
std::size_t sweepsFor(std::size_t rows) {
    return std::clamp<std::size_t>(100'000 / (rows + 1), 24, 100);
}

/// Two bodies on one point part in a direction that their ids give.
Vec2 directionFor(BodyId first, BodyId second) {
    const RandomKey key = subkey(static_cast<RandomKey>(first), static_cast<std::uint64_t>(second));
    return normalizedOr({uniform(key, 0) - 0.5, uniform(key, 1) - 0.5}, {1, 0});
}

} // namespace

RestingContacts::RestingContacts(std::size_t capacity)
    : forces_(capacity, 6 * capacity + 1024), standings_(capacity), rows_(forces_.capacity()),
      shifts_(capacity), eased_(capacity) {}

void RestingContacts::clear() {
    forces_.clear();
    standings_.clear();
}

void RestingContacts::transfer(StateStream& stream, const BodyStore& bodies) {
    forces_.transfer(stream, bodies, [&](double& force) { stream(force); });
    standings_.transfer(stream, [&](Standing& standing) { stream(standing.parent, standing.support); });
    requireForest(stream, standings_);
    forces_.forEach([&](PairId, SlotPair slots) {
        stream.require(std::max(slots.first, slots.second) < standings_.size());
    });
}

bool RestingContacts::add(SlotPair slots) {
    if (full() || contains(slots))
        return false;
    for (const BodySlot slot : {slots.first, slots.second}) {
        standings_.reach(slot);
        if (!holds(slot))
            standings_[slot] = {slot};
    }
    forces_.add(slots);
    standings_[rootOf(slots.first)].parent = rootOf(slots.second);
    return true;
}

void RestingContacts::remove(SlotPair slots) {
    if (const std::optional<PairId> pair = forces_.find(slots))
        forces_.remove(*pair);
}

BodySlot RestingContacts::rootOf(BodySlot slot) {
    while (standings_[slot].parent != slot)
        slot = standings_[slot].parent = standings_[standings_[slot].parent].parent;
    return slot;
}

void RestingContacts::findIslands() {
    forces_.forEach([&](PairId, SlotPair slots) {
        standings_[slots.first].parent = slots.first;
        standings_[slots.second].parent = slots.second;
    });
    forces_.forEach(
        [&](PairId, SlotPair slots) { standings_[rootOf(slots.first)].parent = rootOf(slots.second); });
}

bool RestingContacts::inOneIsland(SlotPair slots) {
    return holds(slots.first) && holds(slots.second) && rootOf(slots.first) == rootOf(slots.second);
}

double RestingContacts::quickestRateSquared(const BodyStore& bodies) const {
    double quickest = 0;
    forces_.forEach([&](PairId, SlotPair slots) {
        const std::size_t a = bodies.indexOf(slots.first);
        const std::size_t b = bodies.indexOf(slots.second);
        const double touching = bodies.radius[a] + bodies.radius[b];
        quickest = std::max(quickest, (bodies.mass[a] + bodies.mass[b]) / (touching * touching * touching));
    });
    return quickest;
}

std::span<RestingContacts::Row> RestingContacts::makeRows(const BodyStore& bodies) {
    std::size_t count = 0;
    forces_.forEach([&](PairId pair, SlotPair slots) {
        const std::size_t a = bodies.indexOf(slots.first);
        const std::size_t b = bodies.indexOf(slots.second);
        const Vec2 offset = bodies.position(b) - bodies.position(a);
        const double distance = length(offset);
        const double touching = bodies.radius[a] + bodies.radius[b];
        const double mass = bodies.mass[a] + bodies.mass[b];
        const double firstShare = bodies.mass[b] / mass;
        const Vec2 normal = distance > 0 ? offset / distance
                                         : directionFor(bodies.idOf(slots.first), bodies.idOf(slots.second));
        rows_[count++] = {slots,
                          pair,
                          normal,
                          distance - touching,
                          touching,
                          firstShare,
                          bodies.mass[a] / mass,
                          bodies.mass[a] * firstShare};
    });
    return rows_.first(count);
}

void RestingContacts::push(Row& row, double amount, Vec2* motions) {
    row.push += amount;
    motions[row.slots.first] -= row.normal * (amount * row.firstShare);
    motions[row.slots.second] += row.normal * (amount * row.secondShare);
}

void RestingContacts::relax(std::span<Row> rows, Vec2* motions, std::size_t mostSweeps, Executor& executor) {
    for (std::size_t sweep = 0; sweep < mostSweeps; ++sweep) {
        executor.throwIfCanceled();
        double greatestChange = 0;
        double greatestPush = 0;
        for (Row& row : rows) {
            const double parting = dot(motions[row.slots.second] - motions[row.slots.first], row.normal);
            const double change = std::max(-row.push, row.least - parting);
            push(row, change, motions);
            greatestChange = std::max(greatestChange, std::abs(change));
            greatestPush = std::max(greatestPush, row.push);
        }
        if (greatestChange <= settledShare * greatestPush)
            return;
    }
}

void RestingContacts::hold(const BodyStore& bodies, Vec2* changes, double seconds, Executor& executor) {
    const std::span<Row> rows = makeRows(bodies);
    for (Row& row : rows) {
        const Vec2 velocity = bodies.velocity(bodies.indexOf(row.slots.second)) -
                              bodies.velocity(bodies.indexOf(row.slots.first));
        // A gap may close, but an overlap is never turned into speed.
        row.least = -std::max(0.0, row.gap) / seconds - dot(velocity, row.normal);
        if (const double lastPush = forces_[row.pair] * seconds / row.reducedMass; std::isfinite(lastPush))
            push(row, lastPush, changes);
        standings_[row.slots.first].support = standings_[row.slots.second].support = {};
    }
    relax(rows, changes, sweepsFor(rows.size()), executor);
    for (const Row& row : rows) {
        const double acceleration = row.push / seconds;
        standings_[row.slots.first].support -= row.normal * (acceleration * row.firstShare);
        standings_[row.slots.second].support += row.normal * (acceleration * row.secondShare);
        forces_[row.pair] = acceleration * row.reducedMass;
        if (row.push == 0 && row.gap > slop * row.touching)
            forces_.remove(row.pair);
    }
}

bool RestingContacts::planEasing(const BodyStore& bodies, Executor& executor) {
    forces_.forEach([&](PairId pair, SlotPair slots) {
        const std::size_t a = bodies.indexOf(slots.first);
        const std::size_t b = bodies.indexOf(slots.second);
        if (length(bodies.position(b) - bodies.position(a)) >
            (1 + widestGap) * (bodies.radius[a] + bodies.radius[b]))
            forces_.remove(pair);
    });
    const std::span<Row> rows = makeRows(bodies);
    if (std::ranges::none_of(rows, [](const Row& row) { return row.gap < -slop * row.touching; }))
        return false;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        shifts_[bodies.slotAt(index)] = {};
        eased_[bodies.slotAt(index)] = {};
    }
    for (Row& row : rows) {
        const double excess = -row.gap - slop / 2 * row.touching;
        row.least = row.gap > 0 ? -row.gap : std::clamp(excess, 0.0, easedPerStep * row.touching);
    }
    relax(rows, shifts_.data(), sweepsFor(rows.size()) / 2, executor);
    findIslands();
    // The rows know nothing of the bodies that a long slide would run into.
    for (const Row& row : rows) {
        const double slide = length(shifts_[row.slots.second] - shifts_[row.slots.first]);
        double& share = eased_[rootOf(row.slots.first)].share;
        if (const double farthest = easedPerStep * row.touching; share * slide > farthest)
            share = farthest / slide;
    }
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (const BodySlot slot = bodies.slotAt(index); holds(slot)) {
            EasedIsland& island = eased_[rootOf(slot)];
            shifts_[slot] = shifts_[slot] * island.share;
            island.whole.add(bodies.mass[index],
                             {bodies.position(index) + shifts_[slot], bodies.velocity(index)});
            island.gainedAngularMomentum += bodies.mass[index] * cross(shifts_[slot], bodies.velocity(index));
        }
    }
    return true;
}

Kinematics RestingContacts::easingOf(const BodyStore& bodies, BodySlot slot) {
    if (!holds(slot))
        return {};
    const EasedIsland& island = eased_[rootOf(slot)];
    return {shifts_[slot], island.whole.turnAt(bodies.position(bodies.indexOf(slot)) + shifts_[slot],
                                               -island.gainedAngularMomentum)};
}

} // namespace driftless

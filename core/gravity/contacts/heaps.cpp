#include "core/gravity/contacts/heaps.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {
namespace {

/// In radians of its swing: the longest step that follows a heap.
constexpr double longestSwing = 0.6;

} // namespace

void Heaps::clear() {
    members_.clear();
    slots_.clear();
    quickestRateSquared_ = 0;
}

void Heaps::transfer(StateStream& stream) {
    stream(quickestRateSquared_);
    members_.transfer(stream, [&](Member& member) {
        stream(member.present, member.parent, member.rateSquared, member.support);
    });
    requireForest(stream, members_);
    slots_.transfer(stream, members_.size());
}

BodySlot Heaps::rootOf(BodySlot slot) {
    while (members_[slot].parent != slot)
        slot = members_[slot].parent = members_[members_[slot].parent].parent;
    return slot;
}

void Heaps::join(const BodyStore& bodies, SlotPair pair, double stiffness) {
    for (const auto [slot, other] : {pair, SlotPair{pair.second, pair.first}}) {
        members_.reach(slot);
        Member& member = members_[slot];
        if (!member.present) {
            member = {true, slot};
            slots_.add(slot);
        }
        member.rateSquared += stiffness * bodies.mass[bodies.indexOf(other)];
        quickestRateSquared_ = std::max(quickestRateSquared_, member.rateSquared);
    }
    const BodySlot root = rootOf(pair.second);
    members_[rootOf(pair.first)].parent = root;
}

void Heaps::leave(BodySlot slot) {
    if (slot < members_.size())
        members_[slot].present = false;
}

void Heaps::stiffen(const BodyStore& bodies, Vec2* changes, double seconds) {
    const double jammedRateSquared = longestSwing * longestSwing / (seconds * seconds);
    if (!(quickestRateSquared_ > jammedRateSquared))
        return;
    const auto forEachMember = [&](const auto& visit) {
        for (const BodySlot slot : slots_) {
            if (!members_[slot].present || !bodies.holds(slot))
                continue;
            const std::size_t index = bodies.indexOf(slot);
            visit(slot, bodies.mass[index],
                  Kinematics{bodies.position(index), bodies.velocity(index) + changes[slot]},
                  sums_[rootOf(slot)]);
        }
    };
    for (const BodySlot slot : slots_)
        sums_[slot] = {};
    forEachMember([&](BodySlot slot, double mass, const Kinematics& state, Sums& heap) {
        heap.rateSquared = std::max(heap.rateSquared, members_[slot].rateSquared);
        heap.whole.add(mass, state);
    });
    forEachMember([&](BodySlot slot, double /*mass*/, const Kinematics& state, const Sums& heap) {
        const RigidGroup& whole = heap.whole;
        const Vec2 change =
            whole.center.velocity + whole.turnAt(state.position, whole.angularMomentum) - state.velocity;
        if (heap.rateSquared > jammedRateSquared && isFinite(change)) {
            changes[slot] += change;
            members_[slot].support = change / seconds;
        }
    });
}

} // namespace driftless

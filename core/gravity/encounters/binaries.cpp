#include "core/gravity/encounters/binaries.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {

double Binary::extentUntil(double time) const {
    // Farther out than now, the pair is slower than now.
    return std::min(conic().apocenter(),
                    length(relative.position) + length(relative.velocity) * (time - since));
}

void Binary::advanceTo(double time) {
    if (time > since)
        relative = conic().after(time - since);
    since = std::max(since, time);
}

void Binaries::clear() {
    all_.clear();
    places_.clear();
}

void Binaries::transfer(StateStream& stream, const BodyStore& bodies) {
    all_.transfer(stream, [&](Binary& binary) {
        stream(binary.slots.first, binary.slots.second, binary.attraction, binary.secondShare, binary.since,
               binary.changeover, binary.pointlikeBeyond);
        transferMotion(stream, binary.relative);
    });
    for (std::uint32_t place = 0; stream.reads() && place < all_.size(); ++place) {
        for (const BodySlot slot : {all_[place].slots.first, all_[place].slots.second}) {
            stream.require(bodies.holds(slot) && !holds(slot));
            places_.reach(slot, none);
            places_[slot] = place;
        }
    }
}

Kinematics Binaries::memberAt(const BodyStore& bodies, std::size_t index, double time) const {
    Binary binary = of(bodies.slotAt(index));
    binary.advanceTo(time);
    const Kinematics center = bodies.alongLine(index, time);
    const double lever = binary.leverOf(bodies.slotAt(index));
    return {center.position + binary.relative.position * lever,
            center.velocity + binary.relative.velocity * lever};
}

void Binaries::join(BodyStore& bodies, const Binary& binary) {
    const Kinematics first = bodies.alongLine(bodies.indexOf(binary.slots.first), binary.since);
    const Kinematics second = bodies.alongLine(bodies.indexOf(binary.slots.second), binary.since);
    const Kinematics center{mix(first.position, second.position, binary.secondShare),
                            mix(first.velocity, second.velocity, binary.secondShare)};
    for (const BodySlot slot : {binary.slots.first, binary.slots.second}) {
        bodies.setLine(bodies.indexOf(slot), center, binary.since);
        places_.reach(slot, none);
        places_[slot] = static_cast<std::uint32_t>(all_.size());
    }
    all_.push(binary);
}

Binary Binaries::part(BodyStore& bodies, BodySlot member, double time) {
    of(member).advanceTo(time);
    const Binary binary = of(member);
    for (const BodySlot slot : {binary.slots.first, binary.slots.second})
        bodies.setLine(bodies.indexOf(slot), memberAt(bodies, bodies.indexOf(slot), time), time);

    const std::uint32_t place = places_[member];
    const SlotPair last = all_[all_.size() - 1].slots;
    places_[last.first] = places_[last.second] = place;
    places_[binary.slots.first] = places_[binary.slots.second] = none;
    all_.swapRemove(place);
    return binary;
}

bool Binaries::changeVelocities(BodyStore& bodies, BodySlot member, Vec2 first, Vec2 second, double time) {
    Binary& binary = of(member);
    Kinematics center = bodies.alongLine(bodies.indexOf(member), time);
    center.velocity += mix(first, second, binary.secondShare);
    for (const BodySlot slot : {binary.slots.first, binary.slots.second})
        bodies.setLine(bodies.indexOf(slot), center, time);
    // The same pulls, summed in another order, are no tide.
    if (lengthSquared(second - first) <= 1e-28 * lengthSquared(first))
        return false;
    binary.advanceTo(time);
    binary.relative.velocity += second - first;
    return true;
}

} // namespace driftless

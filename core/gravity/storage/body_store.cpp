#include "core/gravity/storage/body_store.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {

BodyStore::BodyStore(std::size_t capacity)
    : x(capacity), y(capacity), vx(capacity), vy(capacity), since(capacity), mass(capacity), radius(capacity),
      slots_(capacity), indices_(capacity), details_(capacity), freeSlots_(capacity) {}

std::size_t BodyStore::usedBytes() const {
    return usedBytesOf(x, y, vx, vy, since, mass, radius, slots_, indices_, details_, freeSlots_);
}

void BodyStore::add(Body& body, double time) {
    body.id = nextId_++;
    body.slot = freeSlots_.empty() ? static_cast<BodySlot>(size()) : freeSlots_.pop();
    indices_.reach(body.slot);
    details_.reach(body.slot);
    indices_[body.slot] = static_cast<std::uint32_t>(size());
    slots_.push(body.slot);
    for (auto* column : columns())
        column->push(0);
    ++pointMasses_;
    replace(body, time);
}

void BodyStore::replace(const Body& body, double time) {
    const std::size_t index = indexOf(body.slot);
    setLine(index, {body.position, body.velocity}, time);
    pointMasses_ += body.radius == 0 ? 1 : 0;
    pointMasses_ -= radius[index] == 0 ? 1 : 0;
    mass[index] = body.mass;
    radius[index] = std::min(body.radius, largestMagnitude);
    details_[body.slot] = {body.id, body.spin, body.color, body.origin, {}};
}

void BodyStore::remove(BodySlot slot) {
    const std::uint32_t index = indices_[slot];
    indices_[slots_[size() - 1]] = index;
    slots_.swapRemove(index);
    pointMasses_ -= radius[index] == 0 ? 1 : 0;
    for (auto* column : columns())
        column->swapRemove(index);
    freeSlots_.push(slot);
}

void BodyStore::clear() {
    for (auto* column : columns())
        column->clear();
    slots_.clear();
    indices_.clear();
    details_.clear();
    freeSlots_.clear();
    nextId_ = 0;
    pointMasses_ = 0;
}

Body BodyStore::body(std::size_t index, const Kinematics& state) const {
    const Details& details = details_[slots_[index]];
    return {details.id,   state.position, state.velocity, mass[index],  radius[index],
            details.spin, details.color,  details.origin, slots_[index]};
}

void BodyStore::transfer(StateStream& stream) {
    stream(slots_, freeSlots_);
    transferTallies(stream, nextId_);
    if (stream.reads()) {
        // Each slot must be in one of the two lists, once.
        const auto used = static_cast<std::uint32_t>(size() + freeSlots_.size());
        stream.require(used <= capacity());
        indices_.resize(used);
        details_.resize(used);
        std::ranges::fill(indices_, used);
        for (std::uint32_t index = 0; index < used; ++index) {
            const BodySlot slot = index < size() ? slots_[index] : freeSlots_[index - size()];
            stream.require(slot < used && indices_[slot] == used);
            indices_[slot] = index;
        }
    }
    for (auto* column : columns()) {
        column->resize(size());
        stream.array(column->data(), size());
        stream.require(std::ranges::all_of(*column, [](double value) { return std::isfinite(value); }));
    }
    for (std::size_t index = 0; index < size(); ++index) {
        Details& details = details_[slots_[index]];
        stream.count(details.id, nextId_);
        stream(details.spin, details.color, details.origin.emitter, details.origin.key);
        transferTimes(stream, details.origin.birth, details.origin.death);
        transferMotion(stream, details.remainder);
        stream.require(mass[index] >= 0 && radius[index] >= 0);
    }
    if (stream.reads())
        pointMasses_ = static_cast<std::size_t>(std::ranges::count(radius, 0.0));
}

} // namespace driftless

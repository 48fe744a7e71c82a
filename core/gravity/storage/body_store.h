#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"

#include <array>

namespace driftless {

/// The live bodies, packed for vector loops. An index changes when another body leaves; a slot does not.
/// Times here are seconds into the integrator's present leg.
class BodyStore {
public:
    /// Positions and speeds stop here, so that no square of one overflows.
    static constexpr double largestMagnitude = 1e100;

    explicit BodyStore(std::size_t capacity);

    std::size_t size() const { return slots_.size(); }
    std::size_t capacity() const { return slots_.capacity(); }
    bool full() const { return size() == capacity(); }
    bool hasPointMasses() const { return pointMasses_ > 0; }
    std::size_t usedBytes() const;

    /// Gives the body the next id, a slot and the last index.
    void add(Body& body, double time);
    /// Overwrites the body in the same slot.
    void replace(const Body& body, double time);
    void remove(BodySlot slot);
    void clear();
    void transfer(StateStream& stream);

    bool holds(BodySlot slot) const {
        return slot < slotsUsed() && indices_[slot] < size() && slots_[indices_[slot]] == slot;
    }
    /// Every slot that a body has had is below this.
    std::size_t slotsUsed() const { return indices_.size(); }
    std::size_t indexOf(BodySlot slot) const { return indices_[slot]; }
    BodySlot slotAt(std::size_t index) const { return slots_[index]; }
    BodyId idOf(BodySlot slot) const { return details_[slot].id; }
    Body body(std::size_t index, const Kinematics& state) const;

    /// Where the body was at `since[index]`.
    Vec2 position(std::size_t index) const { return {x[index], y[index]}; }
    Vec2 velocity(std::size_t index) const { return {vx[index], vy[index]}; }
    void setPosition(std::size_t index, Vec2 position) {
        x[index] = std::clamp(position.x, -largestMagnitude, largestMagnitude);
        y[index] = std::clamp(position.y, -largestMagnitude, largestMagnitude);
    }
    void setVelocity(std::size_t index, Vec2 velocity) {
        vx[index] = velocity.x;
        vy[index] = velocity.y;
    }
    void setLine(std::size_t index, const Kinematics& state, double time) {
        setPosition(index, state.position);
        setVelocity(index, state.velocity);
        since[index] = time;
    }
    /// What a compensated sum could not yet add to the position and the velocity.
    Kinematics& remainder(std::size_t index) { return details_[slots_[index]].remainder; }

    Kinematics alongLine(std::size_t index, double time) const {
        return {position(index) + velocity(index) * std::max(0.0, time - since[index]), velocity(index)};
    }

    BoundedList<double> x, y, vx, vy, since, mass, radius;

private:
    struct Details {
        BodyId id = 0;
        double spin = 0;
        Color color;
        BodyOrigin origin;
        Kinematics remainder;
    };

    auto columns() { return std::array{&x, &y, &vx, &vy, &since, &mass, &radius}; }

    BoundedList<BodySlot> slots_;        ///< by index
    BoundedList<std::uint32_t> indices_; ///< by slot
    BoundedList<Details> details_;       ///< by slot
    BoundedList<BodySlot> freeSlots_;
    BodyId nextId_ = 0;
    std::size_t pointMasses_ = 0;
};

} // namespace driftless

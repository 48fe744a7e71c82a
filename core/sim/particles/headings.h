#pragma once

#include "core/pool/prefetch.h"
#include "core/sim/particles/particle_store.h"

namespace driftless {

/// m/s. Below this, the direction of a velocity may be only rounding.
constexpr double leastSpeed = 1e-6;

/// Tells which way a particle that has stopped was going. It remembers what trajectories forget: the last
/// velocity of each particle that was not 0.
class Headings {
public:
    explicit Headings(std::size_t capacity = 0) : velocities_(capacity) {}

    bool empty() const { return velocities_.empty(); }
    void clear(Slot slot) {
        if (!empty())
            velocities_[slot] = {};
    }
    void prefetchSlot(Slot slot) const { prefetch(&velocities_[slot]); }
    void note(Slot slot, Vec2 velocity) {
        if (isMoving(velocity))
            velocities_[slot] = velocity;
    }

    /// Of any length, and 0 if it has never moved. One that `isStuck` ignores how its collider carries it.
    Vec2 of(const ParticleStore& store, std::size_t row, Instant now, bool isStuck) const;

    void transfer(StateStream& stream, Slot slot) { stream(velocities_[slot]); }
    std::size_t bytes() const { return velocities_.bytes(); }

    static bool isMoving(Vec2 velocity) { return lengthSquared(velocity) > leastSpeed * leastSpeed; }

private:
    Buffer<Vec2> velocities_; ///< by slot
};

} // namespace driftless

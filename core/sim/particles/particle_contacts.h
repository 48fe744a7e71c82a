#pragma once

#include "core/sim/particles/particle_forces.h"

#include <atomic>

namespace driftless {

struct ParticleHit {
    Vec2 normal;
    double speed = 0;
    std::int32_t collider = 0;
    ColliderOwner owner = ColliderOwner::Effect;
    std::uint32_t hitsBefore = 0;
};

/// What happened to a particle when its event came up.
struct ParticleEvent {
    std::int64_t id = 0;
    RandomKey key = 0;
    Instant birth;
    Instant time;
    Phase2 state;
    bool inFlight = false; ///< a child along the flight is due
    bool died = false;
    bool arrived = false;
    std::optional<ParticleHit> hit;
    PoseChain poses;
    PassedLook look;
};

/// Finds where each particle's trajectory ends at a surface or a border, and what happens to it there.
/// Threads may work on different particles at once.
class ParticleContacts {
public:
    ParticleContacts(const MotionProgram& motion, std::size_t capacity);

    void clearCount() { held_ = 0; }
    void add(Slot slot) {
        if (!records_.empty())
            records_[slot] = {};
    }

    /// Sets the trajectory from the particle's anchor, and finds its end.
    void plan(ParticleStore& store, std::size_t row, RowForces& forces);
    /// Follows a `plan`, and notes how far the particle can go before it could meet anything.
    void findClearing(const ParticleStore& store, std::size_t row);
    /// Does what `plan` would for a particle that stays within that over `horizon`. Otherwise it returns
    /// false.
    bool staysInClearing(ParticleStore& store, std::size_t row, double horizon);
    Nanos endOf(Slot slot) const { return records_.empty() ? never : records_[slot].endTime.nanos; }
    bool isStuck(Slot slot) const { return !records_.empty() && records_[slot].contact.stuck; }
    Vec2 velocityAtEnd(const ParticleStore& store, std::size_t row) const {
        return store.trajectoryAt(row).at(records_[store.handles.slotAt(row)].end.time).velocity;
    }
    /// Moves the anchor to that end, and fills in the event. Returns whether the path bends there.
    bool takeEnd(ParticleStore& store, std::size_t row, ParticleEvent& event);
    /// Takes a particle whose anchor is at the present from the colliders and the local space `before` to
    /// today's.
    void carryOver(ParticleStore& store, std::size_t row, const ColliderLayers& before,
                   const ParticleSpace& spaceBefore, double changeSeconds);
    /// Drops the planned end. A particle that was held still gets its velocity back.
    void cancel(ParticleStore& store, std::size_t row);

    /// How often a particle used up its events for a tick.
    std::int64_t held() const { return held_; }
    void transfer(StateStream& stream, const ParticleStore& store, bool knowsSurfaces);
    void prefetchSlot(Slot slot) const;
    std::size_t bytes() const { return records_.bytes(); }

private:
    struct Record {
        ContactState contact;
        TrajectoryEnd end;
        /// No surface, border or sink is within `clearance` of this point. It is a cache, and each plan drops
        /// it.
        Vec2 clearing;
        double clearance = 0;
        Instant endTime{never};
        Nanos lastEvent = -nanosPerSecond;
        std::int64_t eventTick = -1;
        std::int32_t eventsInTick = 0;
        std::uint32_t hits = 0;
        bool held = false;
        Vec2 heldVelocity;
    };

    Buffer<Record> records_; ///< by slot
    alignas(std::atomic_ref<std::int64_t>::required_alignment) std::int64_t held_ = 0;
};

inline bool ParticleContacts::staysInClearing(ParticleStore& store, std::size_t row, double horizon) {
    Record& record = records_[store.handles.slotAt(row)];
    const Trajectory trajectory = store.trajectoryAt(row);
    const double reach = trajectory.reach(horizon);
    if (!(taxicabLength(trajectory.start.position - record.clearing) + reach < record.clearance))
        return false;
    if (record.contact.stuck)
        store.setTrajectory(row, {{trajectory.start.position}});
    else
        record.end.time =
            trajectory.start.velocity != Vec2{} || trajectory.acceleration != Vec2{} ? horizon : 0;
    return true;
}

} // namespace driftless

#include "core/sim/particles/particle_contacts.h"

#include "core/math/assert.h"

namespace driftless {

ParticleContacts::ParticleContacts(const MotionProgram& motion, std::size_t capacity,
                                   std::size_t mostColliders)
    : records_(motion.hasContacts() ? capacity : 0), surfaces_(motion.collides() ? mostColliders : 0) {
    preferHugePages(records_);
}

void ParticleContacts::setColliders(const ParticleStore& store, std::span<const Collider> own,
                                    std::span<const Collider> hosts) {
    if (!store.motion().collides())
        return;
    surfaces_.assign(own, hosts, store.motion().collision.radius);
    for (const Slot slot : store.handles.active())
        records_[slot].contact.forgetSurfaces();
}

[[gnu::flatten]] void ParticleContacts::plan(ParticleStore& store, std::size_t row, RowForces& forces) {
    const MotionProgram& motion = store.motion();
    Record& record = records_[store.handles.slotAt(row)];
    const Phase2 state = store.trajectoryAt(row).start;
    const Instant anchor = store.anchorAt(row);
    if (record.held) {
        store.setTrajectory(row, {{state.position}});
        record.end = {TrajectoryEndKind::LookAgain};
        record.endTime = motion.ticks.edge(record.eventTick + 1);
        return;
    }

    const bool mayBeCarried = record.contact.support != noSurface || record.contact.landing != noSurface;
    const Instant nextTick = motion.onTicks || !mayBeCarried
                                 ? forces.stepEnd()
                                 : motion.ticks.edge(motion.ticks.tickAt(anchor.nanos) + 1);
    const double timeToTick = motion.onTicks || mayBeCarried ? store.motionTime(row, anchor, nextTick) : 0;
    // The horizon counts from the anchor. A fixed one would be nearer in each cycle, and change a root's last
    // bit.
    const Instant last =
        motion.onTicks ? nextTick : std::min(store.deathAt(row), anchor + Instant{endOfTime});
    const Obstacles obstacles{surfaces_, motion.zones, motion.collision};
    ZoneStart start = motion.zones.empty()
                          ? ZoneStart{forces.trajectoryIn({})}
                          : startAmongZones(state, record.contact, obstacles, timeToTick, forces);
    record.end = start.atRest ? TrajectoryEnd{}
                              : planTrajectory(start.trajectory, start.cell, record.contact, obstacles,
                                               store.motionTime(row, anchor, last), timeToTick);
    store.setTrajectory(row, start.trajectory);

    if (record.end.kind == TrajectoryEndKind::None) {
        record.endTime = {never};
    } else if (record.end.kind == TrajectoryEndKind::LookAgain && record.end.time == timeToTick) {
        record.endTime = motion.onTicks ? Instant{never} : nextTick;
    } else {
        Instant time = anchor + record.end.time;
        if (motion.clock) {
            const Instant birth = store.birthAt(row);
            const double lifetime = store.recordAt(row).lifetime;
            const double clock = motion.clock->integralTo(secondsSince(birth, anchor), lifetime);
            time = birth + motion.clock->ageAt(clock + record.end.time, lifetime);
        }
        record.endTime = std::max(anchor, std::min(time, last));
    }
}

[[gnu::flatten]] bool ParticleContacts::takeEnd(ParticleStore& store, std::size_t row, ParticleEvent& event) {
    const MotionProgram& motion = store.motion();
    Record& record = records_[store.handles.slotAt(row)];
    DRIFTLESS_ASSERT(record.endTime.nanos != never);
    const std::int64_t tick = motion.ticks.tickAt(record.endTime.nanos);
    if (std::exchange(record.eventTick, tick) != tick)
        record.eventsInTick = 0;

    event.time = record.endTime;
    Phase2 state = store.trajectoryAt(row).at(record.end.time);
    if (std::exchange(record.held, false)) {
        state.velocity = record.heldVelocity;
    } else if (++record.eventsInTick > mostEventsPerTick(record.contact, record.end, motion.zones)) {
        std::atomic_ref(held_).fetch_add(1, std::memory_order_relaxed);
        record.held = true;
        record.heldVelocity = state.velocity;
    } else {
        event.hitNormal =
            endTrajectory(state, record.contact, record.end, {surfaces_, motion.zones, motion.collision},
                          secondsOf(event.time.nanos - record.lastEvent));
    }
    record.lastEvent = event.time.nanos;
    store.setAnchor(row, event.time, state);

    event.state = state;
    if (motion.clock)
        event.state.velocity = state.velocity * motion.clock->valueAt(secondsSince(event.birth, event.time),
                                                                      store.recordAt(row).lifetime);
    if (event.hitNormal) {
        event.hitsBefore = record.hits++;
        event.died = motion.collision.response == CollisionResponse::Die;
    }
    return record.end.kind != TrajectoryEndKind::LookAgain || !motion.onTicks;
}

void ParticleContacts::cancel(ParticleStore& store, std::size_t row) {
    if (records_.empty())
        return;
    Record& record = records_[store.handles.slotAt(row)];
    record.endTime = {never};
    if (std::exchange(record.held, false))
        store.setTrajectory(row, {{store.trajectoryAt(row).start.position, record.heldVelocity}});
}

void ParticleContacts::prefetchSlot(Slot slot) const {
    if (records_.empty())
        return;
    prefetch(&records_[slot].contact);
    prefetch(&records_[slot].lastEvent);
    prefetch(&records_[slot].heldVelocity.y);
}

} // namespace driftless

#include "core/sim/particles/particle_contacts.h"

#include "core/math/assert.h"
#include "core/motion/carry_over.h"

namespace driftless {

namespace {

constexpr ColliderLayers noColliders{};

Surfaces surfacesOf(const ParticleStore& store, std::size_t row, const ParticleSpace& space, Instant now) {
    const MotionProgram& motion = store.motion();
    return {motion.collides() ? store.surroundings().colliders : noColliders, space, store.timeAt(row, now),
            motion.collision.radius};
}

template <typename Visit>
void forEachSink(const ParticleStore& store, std::size_t row, const ParticleSpace& space,
                 const Visit& visit) {
    for (std::size_t placement = 0; placement < placementCount; ++placement) {
        for (const Sink& sink : store.motion().fields[placement].sinks) {
            const auto [pose, drift] =
                viewOf(static_cast<Placement>(placement), space, store.timeAt(row, store.anchorAt(row)));
            Surface circle = circleSurface(pose.point(sink.center), sink.radius * pose.size());
            circle.velocity = drift;
            visit(circle);
        }
    }
}

/// Ends the trajectory where it first comes within a kill radius, if that is sooner.
void endAtSinks(const ParticleStore& store, std::size_t row, const ParticleSpace& space, double horizon,
                TrajectoryEnd& end) {
    const Trajectory trajectory = store.trajectoryAt(row);
    forEachSink(store, row, space, [&](const Surface& circle) {
        const std::optional<SurfaceCrossing> crossing =
            circle.gapTo(trajectory.start.position) <= 0
                ? SurfaceCrossing{}
                : firstHit(trajectory, circle, end.kind == TrajectoryEndKind::None ? horizon : end.time);
        if (crossing)
            end = {crossing->unfinished ? TrajectoryEndKind::LookAgain : TrajectoryEndKind::Sink,
                   crossing->time};
    });
}

} // namespace

ParticleContacts::ParticleContacts(const MotionProgram& motion, std::size_t capacity)
    : records_(motion.hasContacts() ? capacity : 0) {
    preferHugePages(records_);
}

[[gnu::flatten]] void ParticleContacts::plan(ParticleStore& store, std::size_t row, RowForces& forces) {
    const MotionProgram& motion = store.motion();
    Record& record = records_[store.handles.slotAt(row)];
    const Phase2 state = store.trajectoryAt(row).start;
    const Instant anchor = store.anchorAt(row);
    record.clearance = 0;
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
    const double horizon = store.motionTime(row, anchor, last);
    const ParticleSpace space = store.spaceAt(row);
    const Surfaces surfaces = surfacesOf(store, row, space, anchor);
    const Obstacles obstacles{surfaces, motion.zones, motion.collision};
    ZoneStart start = motion.zones.empty()
                          ? ZoneStart{forces.trajectoryIn({})}
                          : startAmongZones(state, record.contact, obstacles, timeToTick, forces);
    record.end =
        start.atRest && !surfaces.anyMoves()
            ? TrajectoryEnd{}
            : planTrajectory(start.trajectory, start.cell, record.contact, obstacles, horizon, timeToTick);
    store.setTrajectory(row, start.trajectory);
    if (motion.hasSinks)
        endAtSinks(store, row, space, horizon, record.end);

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

void ParticleContacts::findClearing(const ParticleStore& store, std::size_t row) {
    Record& record = records_[store.handles.slotAt(row)];
    const ContactState& contact = record.contact;
    const bool flies =
        contact.support == noSurface && contact.landing == noSurface && contact.corner == noSurface;
    if (record.end.kind != TrajectoryEndKind::None || !(flies || contact.stuck))
        return;
    const ParticleSpace space = store.spaceAt(row);
    const Surfaces surfaces = surfacesOf(store, row, space, store.anchorAt(row));
    if (space.glide.isOn() || surfaces.anyMoves())
        return;
    constexpr double widest = 1000;
    const Vec2 position = store.trajectoryAt(row).start.position;
    double clearance = std::min(widest, store.motion().zones.distanceToLines(position));
    forEachSink(store, row, space,
                [&](const Surface& circle) { clearance = std::min(clearance, circle.gapTo(position)); });
    if (!contact.stuck)
        clearance = surfaces.clearanceAt(position, clearance);
    record.clearing = position;
    // The margin is far above any tolerance of a surface or a border.
    record.clearance = 0.999 * clearance - 1e-6 - 1e-9 * taxicabLength(position);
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
    std::optional<Impact> impact;
    if (std::exchange(record.held, false)) {
        state.velocity = record.heldVelocity;
    } else if (record.end.kind == TrajectoryEndKind::Sink) {
        event.died = event.arrived = true;
    } else if (++record.eventsInTick > mostEventsPerTick(record.contact, record.end, motion.zones)) {
        std::atomic_ref(held_).fetch_add(1, std::memory_order_relaxed);
        record.held = true;
        record.heldVelocity = state.velocity;
    } else {
        const ParticleSpace space = store.spaceAt(row);
        const Surfaces surfaces = surfacesOf(store, row, space, event.time);
        impact = endTrajectory(state, record.contact, record.end, {surfaces, motion.zones, motion.collision},
                               secondsOf(event.time.nanos - record.lastEvent));
    }
    record.lastEvent = event.time.nanos;
    store.setAnchor(row, event.time, state);

    event.state = state;
    if (motion.clock)
        event.state.velocity = state.velocity * motion.clock->valueAt(secondsSince(event.birth, event.time),
                                                                      store.recordAt(row).lifetime);
    const double age = secondsSince(event.birth, event.time);
    if (motion.aims())
        event.state = store.aimed(row, age, event.state);
    // On its way to a target, a particle is not where its free path hits.
    event.hit.reset();
    if (impact && !(motion.arrival && motion.arrival->hasBegun(age, store.recordAt(row).lifetime))) {
        const ColliderLayer& layer = store.surroundings().colliders[Surfaces::layerOf(impact->surface)];
        const ColliderPart& part = layer.set->parts()[Surfaces::partOf(impact->surface)];
        event.hit = {impact->normal, impact->speed, layer.set->entries()[part.collider].number, layer.owner,
                     record.hits++};
        event.died = motion.collision.response == CollisionResponse::Die;
    }
    return record.end.kind != TrajectoryEndKind::LookAgain || !motion.onTicks;
}

void ParticleContacts::carryOver(ParticleStore& store, std::size_t row, const ColliderLayers& before,
                                 const ParticleSpace& spaceBefore, double changeSeconds) {
    const MotionProgram& motion = store.motion();
    const Instant now = store.anchorAt(row);
    const ParticleSpace space = store.spaceAt(row);
    const Surfaces earlier(before, motion.isLocal ? spaceBefore : space, store.timeAt(row, now),
                           motion.collision.radius);
    const Surfaces surfaces = surfacesOf(store, row, space, now);
    const double weight =
        length(store.uniformIn(space.poses).totalFor(store.exact[ExactColumn::OwnDrag][row]));
    Phase2 state = store.trajectoryAt(row).start;
    driftless::carryOver(state, records_[store.handles.slotAt(row)].contact, earlier,
                         {surfaces, motion.zones, motion.collision}, weight, changeSeconds);
    store.setTrajectory(row, {state});
}

void ParticleContacts::transfer(StateStream& stream, const ParticleStore& store, bool knowsSurfaces) {
    stream(held_);
    for (const Slot slot : records_.empty() ? std::span<const Slot>() : store.handles.active()) {
        Record& record = records_[slot];
        auto& [support, landing, corner, stuck, rattles] = record.contact;
        auto kind = static_cast<std::uint8_t>(record.end.kind);
        stream(support, landing, corner, stuck, rattles, kind, record.end.time, record.end.surface,
               record.endTime, record.lastEvent, record.eventTick, record.eventsInTick, record.hits,
               record.held, record.heldVelocity);
        if (!stream.reads())
            continue;
        record.end.kind = static_cast<TrajectoryEndKind>(kind);
        record.clearance = 0;
        const auto exists = [&](SurfaceId id) {
            return !knowsSurfaces ||
                   (store.motion().collides() && Surfaces::exists(store.surroundings().colliders, id));
        };
        stream.require(record.end.kind <= TrajectoryEndKind::LookAgain &&
                       (record.end.kind != TrajectoryEndKind::Hit || exists(record.end.surface)) &&
                       record.endTime.nanos >= -never && record.endTime.nanos <= never &&
                       record.lastEvent >= -never && record.lastEvent <= never &&
                       record.eventsInTick < 1 << 30);
        for (const SurfaceId id : {support, landing, corner})
            stream.require(id == noSurface || exists(id));
    }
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
    prefetch(&records_[slot].endTime);
}

} // namespace driftless

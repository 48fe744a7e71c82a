#include "core/pool/due_scan.h"
#include "core/sim/particles/overflow.h"
#include "core/sim/particles/population_rows.h"

namespace driftless {

std::int64_t flightNumberAt(Instant birth, double rate, Nanos now) {
    const std::int64_t nearest = std::llrint(secondsSince(birth, {now}) * rate);
    return (birth + static_cast<double>(nearest) / rate).nanos <= now ? nearest : nearest - 1;
}

Nanos Population::flightAfter(Instant birth, Nanos now) const {
    Nanos next = never;
    for (const ChildLink& link : program_->links)
        if (const double rate = link.child.rate; link.child.on == ChildTrigger::Flight)
            next = std::min(next,
                            (birth + static_cast<double>(flightNumberAt(birth, rate, now) + 1) / rate).nanos);
    return next;
}

void Population::schedule(std::size_t index) {
    Nanos next = deathAt(index).nanos;
    if (!courses_.empty()) {
        const Course& course = courses_[pool_.handles.slotAt(index)];
        next = std::min({next, course.endTime.nanos, course.nextFlight});
    }
    if (anchored_ && !isFinite(segmentAt(index, {})))
        next = anchorAt(index).nanos;
    pool_.exact[ExactColumn::NextEventNanos][index] = static_cast<double>(next);
}

void Population::prefetchUpcoming() const {
    if (const std::optional<Slot> slot = agenda_.upcoming(10))
        pool_.handles.prefetchIndexOf(*slot);
    if (const std::optional<Slot> slot = agenda_.upcoming(5)) {
        const std::size_t index = pool_.handles.indexOf(*slot);
        pool_.handles.prefetchSlotAt(index);
        pool_.prefetchColumns(index);
        prefetchSlot(*slot);
    }
}

void Population::prefetchSlot(Slot slot) const {
    prefetch(&pool_.records[slot]);
    if (!courses_.empty()) {
        prefetch(&courses_[slot].contact);
        prefetch(&courses_[slot].nextFlight);
        prefetch(&courses_[slot].heldVelocity.y);
    }
}

ParticleEvent Population::takeEvent(const Environment& environment) {
    const Nanos now = agenda_.nextTime();
    const Slot slot = takeFromAgenda();
    const std::size_t index = pool_.handles.indexOf(slot);
    const BirthRecord& record = pool_.records[slot];
    ParticleEvent event{record.id, record.key, pool_.birthAt(index), {now}};

    const Instant death = deathAt(index);
    Course* course = courses_.empty() ? nullptr : &courses_[slot];
    if (death.nanos > now && course != nullptr && course->nextFlight > now && course->endTime.nanos <= now) {
        endOfSegment(index, event, environment);
    } else {
        event.died = death.nanos <= now;
        event.time = event.died ? death : Instant{now};
        event.state = stateAt(index, event.time, environment.hostWind);
        event.inFlight = !event.died && course != nullptr && course->nextFlight <= now;
        if (event.inFlight)
            course->nextFlight = flightAfter(event.birth, now);
    }

    // At the very age of an overflow, rounding may leave the state just finite.
    const bool overflows =
        !isFinite(event.state) ||
        (mayOverflow_ && !isFinite(segmentAt(index, environment.hostWind).at(record.lifetime)) &&
         event.died && !anchored_);
    if (overflows) {
        ++overflowed_;
        pool_.release(slot);
        return {.time = event.time};
    }
    if (event.died) {
        pool_.release(slot);
    } else {
        schedule(index);
        agenda_.add(slot, static_cast<Nanos>(pool_.exact[ExactColumn::NextEventNanos][index]));
    }
    return event;
}

void Population::takeContactsAhead(Nanos end, const Environment& environment, Executor& executor) {
    constexpr std::size_t rowsPerJob = 2048;
    constexpr std::size_t lookAhead = 4;
    const double* times = pool_.exact[ExactColumn::NextEventNanos];
    parallelFor(executor, pool_.size(), rowsPerJob, [&](std::size_t first, std::size_t last) {
        std::array<std::uint64_t, rowsPerJob + vectorPadding> due;
        const std::size_t count =
            findDue({times + first, last - first}, static_cast<double>(end), due.data());
        for (std::size_t place = 0; place < count; ++place) {
            if (place + lookAhead < count) {
                const std::size_t later = first + due[place + lookAhead];
                prefetchSlot(pool_.handles.slotAt(later));
                pool_.exact.prefetchRow(later);
            }
            takeContactsOf(first + due[place], end, environment);
        }
    });
}

[[gnu::flatten]] void Population::takeContactsOf(std::size_t index, Nanos end,
                                                 const Environment& environment) {
    const Course& course = courses_[pool_.handles.slotAt(index)];
    const Nanos until = std::min(end, deathAt(index).nanos - 1);
    // An overflow is left for the agenda, which retires the particle.
    const auto isDue = [&] { return course.endTime.nanos <= until && isModest(segmentAt(index, {})); };
    if (!isDue() ||
        static_cast<double>(course.endTime.nanos) != pool_.exact[ExactColumn::NextEventNanos][index])
        return;
    ParticleEvent event{.birth = pool_.birthAt(index)};
    do
        endOfSegment(index, event, environment);
    while (isDue());
    schedule(index);
}

void Population::endOfSegment(std::size_t index, ParticleEvent& event, const Environment& environment) {
    const EmitterProgram& program = *program_;
    Course& course = courses_[pool_.handles.slotAt(index)];
    const std::int64_t tick = environment.ticks.tickAt(course.endTime.nanos);
    if (tick != course.eventTick)
        course.eventsInTick = 0;
    course.eventTick = tick;

    event.time = course.endTime;
    Phase2 state = segmentAt(index, {}).at(course.end.time);
    if (std::exchange(course.held, false)) {
        state.velocity = course.heldVelocity;
    } else if (++course.eventsInTick > mostEventsPerTick(course.contact, course.end, program.zones)) {
        std::atomic_ref(held_).fetch_add(1, std::memory_order_relaxed);
        course.held = true;
        course.heldVelocity = state.velocity;
    } else {
        event.hitNormal = endSegment(state, course.contact, course.end,
                                     {surfaces_, program.zones, program.emitter.collision},
                                     secondsOf(event.time.nanos - course.lastEvent));
    }
    course.lastEvent = event.time.nanos;
    setAnchor(index, event.time, state);

    event.state = state;
    if (program.warp)
        event.state.velocity = state.velocity * program.warp->valueAt(secondsSince(event.birth, event.time),
                                                                      pool_.recordAt(index).lifetime);
    if (event.hitNormal) {
        event.hitsBefore = course.hits++;
        event.died = program.emitter.collision.response == CollisionResponse::Die;
    }
    if (!event.died)
        beginSegment(index, environment, course.end.kind != SegmentEndKind::LookAgain || !program.ticks);
}

} // namespace driftless

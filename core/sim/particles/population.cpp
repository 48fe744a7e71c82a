#include "core/sim/particles/population.h"

#include "core/math/assert.h"
#include "core/motion/overflow.h"
#include "core/pool/due_scan.h"

namespace driftless {
namespace {

PathHistory historyFor(const EmitterProgram& program) {
    constexpr std::size_t roomForBends = 16;
    const Trail& trail = *program.drawing.look.trail;
    const double spacing = std::max(trail.length / static_cast<double>(trail.segments),
                                    program.motion.ticks.secondsPerTick() / 2);
    const auto forTicks = program.motion.onTicks ? static_cast<std::size_t>(trail.length / spacing) + 2 : 0;
    return {program.capacity, forTicks + roomForBends, spacing};
}

/// Wind acts only through drag.
bool mayAnchor(const MotionProgram& motion, bool windMayChange) {
    return motion.changesAnchors() || (windMayChange && motion.drag.max > 0);
}

} // namespace

std::int64_t flightNumberAt(Instant birth, double rate, Nanos now) {
    const std::int64_t nearest = std::llrint(secondsSince(birth, {now}) * rate);
    return (birth + static_cast<double>(nearest) / rate).nanos <= now ? nearest : nearest - 1;
}

Population::Population(const EmitterProgram& program, const FastPaths& fast, const Surroundings& surroundings,
                       bool windMayChange)
    : program_(&program), fast_(fast), agenda_(program.makesBodies() ? 0 : program.capacity),
      store_(program, surroundings, mayAnchor(program.motion, windMayChange)), forces_(program.motion),
      contacts_(program.motion, store_.handles.capacity()), runs_(program, fast.longestRun),
      deadTrails_(program), nextFlights_(program.hasFlightLinks ? store_.handles.capacity() : 0) {
    if (mayAnchor(program.motion, windMayChange) && program.drawing.look.trail)
        history_ = historyFor(program);
    if (mayAnchor(program.motion, windMayChange) && program.drawing.look.align == Alignment::Velocity)
        headings_ = Headings(store_.handles.capacity());
}

void Population::clear() {
    store_.clear();
    agenda_.close();
    forces_.clear(program_->motion);
    contacts_.clearCount();
    deadTrails_.clear();
    overflowed_ = 0;
    if (store_.surroundings().wind != Vec2{})
        expectWind();
}

void Population::spawn(const ParticleLaunch& launch, const PoseChain& poses, float addedSpin,
                       BirthNumbers numbers) {
    const std::size_t row = store_.size();
    store_.add(launch, poses, addedSpin, numbers);
    const Slot slot = store_.handles.slotAt(row);
    if (store_.anchored()) {
        contacts_.add(slot);
        history_.clear(slot);
        headings_.clear(slot);
        if (launch.startAge > 0)
            flyHeadStart(row, launch);
        else
            beginTrajectory(row, true);
    }
    if (!nextFlights_.empty())
        nextFlights_[slot] = flightAfter(launch.birth(), launch.time.nanos);
    if (store_.anchored() || !nextFlights_.empty())
        schedule(row);
    agenda_.add(slot, store_.nextEventAt(row));
}

/// Flies the part of a life that lies before the particle appears. Nobody hears of these contacts, and forces
/// are as they are when it appears.
void Population::flyHeadStart(std::size_t row, const ParticleLaunch& launch) {
    // These bound the work of one birth. A longer head start takes longer steps.
    constexpr double mostSteps = 256;
    constexpr int mostEvents = 1024;
    // A slot whose particles die soon after they appear is refilled often, so their head starts must be
    // cheap.
    const double earned = std::round((launch.lifetime - launch.startAge) * 8000);
    const Slot slot = store_.handles.slotAt(row);
    const double ticks = std::ceil(launch.startAge / program_->motion.ticks.secondsPerTick());
    const int steps =
        program_->motion.onTicks ? static_cast<int>(std::clamp(std::min(ticks, earned), 1.0, mostSteps)) : 1;
    const Instant tickEnd = forces_.stepEnd;
    const auto isDue = [&] { return contacts_.endOf(slot) <= forces_.stepEnd.nanos; };

    ParticleEvent event{.birth = launch.birth()};
    int events = 0;
    bool stopped = false;
    for (int step = 1; step <= steps && !stopped; ++step) {
        const Instant end = forces_.stepEnd =
            step == steps ? launch.time : event.birth + launch.startAge * step / steps;
        beginTrajectory(row, step == 1);
        while (isDue() && !event.died && ++events <= mostEvents && cannotOverflow(store_.trajectoryAt(row)))
            takeContact(row, event);
        stopped = event.died || isDue();
        store_.setAnchor(row, stopped ? launch.time : end,
                         stopped ? store_.trajectoryAt(row).start : store_.followTo(row, end));
    }
    forces_.stepEnd = tickEnd;
    contacts_.cancel(store_, row);
    if (event.died)
        store_.records[slot].lifetime = launch.lifetimeIfEndedAtOnce();
    else
        beginTrajectory(row, false);
}

void Population::listEvents(Nanos start, Nanos end, Executor& executor) {
    // Contacts that are taken ahead spoil the list, so a busy emitter's would not last.
    const bool isBusy = fast_.contactsAhead && takeContactsAhead(end, executor);
    agenda_.open(store_, start, isBusy ? end : std::min(end + fast_.lookAhead, start + Agenda::longestSpan),
                 executor);
}

std::optional<Instant> Population::takeUnheardDeath() {
    if (!fast_.unheardDeaths || store_.mayOverflow)
        return std::nullopt;
    const std::size_t row = store_.handles.indexOf(agenda_.nextSlot());
    const Instant death = store_.deathAt(row);
    if (death.nanos > nextEvent() || (store_.anchored() && !cannotOverflow(store_.trajectoryAt(row))))
        return std::nullopt;
    deadTrails_.add(store_, history_, row, death);
    store_.release(takeFromAgenda());
    return death;
}

ParticleEvent Population::takeEvent() {
    const Nanos now = agenda_.nextTime();
    const Slot slot = takeFromAgenda();
    const std::size_t row = store_.handles.indexOf(slot);
    const BirthRecord& record = store_.records[slot];
    ParticleEvent event{record.id, record.key, store_.birthAt(row), {now}};

    const Instant death = store_.deathAt(row);
    if (death.nanos > now && nextFlightOf(slot) > now && contacts_.endOf(slot) <= now) {
        takeContact(row, event);
    } else {
        event.died = death.nanos <= now;
        event.arrived = event.died && program_->motion.arrival;
        event.time = event.died ? death : Instant{now};
        event.state = store_.stateAt(row, event.time);
        event.inFlight = !event.died && nextFlightOf(slot) <= now;
        if (event.inFlight)
            nextFlights_[slot] = flightAfter(event.birth, now);
    }

    // At the very age of an overflow, rounding may leave the state just finite.
    if (!isFinite(event.state) || (store_.mayOverflow && event.died && !store_.anchored() &&
                                   !isFinite(store_.trajectoryAt(row).at(record.lifetime)))) {
        ++overflowed_;
        store_.release(slot);
        return {.time = event.time};
    }
    event.poses = store_.posesAt(row);
    if (program_->passesOnLook)
        event.look = store_.lookAt(row, event.time);
    if (event.died) {
        deadTrails_.add(store_, history_, row, event.time);
        store_.release(slot);
    } else {
        schedule(row);
        agenda_.add(slot, store_.nextEventAt(row));
    }
    return event;
}

void Population::takeContact(std::size_t row, ParticleEvent& event) {
    if (!headings_.empty() && !isStuck(row))
        headings_.note(store_.handles.slotAt(row), contacts_.velocityAtEnd(store_, row));
    const bool isBend = contacts_.takeEnd(store_, row, event);
    if (!event.died)
        beginTrajectory(row, isBend);
}

bool Population::takeContactsAhead(Nanos end, Executor& executor) {
    constexpr std::size_t rowsPerJob = 2048;
    constexpr std::size_t lookAhead = 4;
    const double* times = store_.exact[ExactColumn::NextEventNanos];
    std::atomic<bool> anyIsDue = false;
    parallelFor(executor, store_.size(), rowsPerJob, [&](std::size_t first, std::size_t last) {
        std::array<std::uint64_t, rowsPerJob + vectorPadding> due;
        const std::size_t count =
            findDue({times + first, last - first}, static_cast<double>(end), due.data());
        if (count > 0)
            anyIsDue.store(true, std::memory_order_relaxed);
        for (std::size_t place = 0; place < count; ++place) {
            if (place + lookAhead < count) {
                const std::size_t later = first + due[place + lookAhead];
                prefetch(&store_.recordAt(later));
                contacts_.prefetchSlot(store_.handles.slotAt(later));
                store_.exact.prefetchRow(later);
            }
            takeContactsOf(first + due[place], end);
        }
    });
    return anyIsDue;
}

[[gnu::flatten]] void Population::takeContactsOf(std::size_t row, Nanos end) {
    const Slot slot = store_.handles.slotAt(row);
    const Nanos until = std::min(end, store_.deathAt(row).nanos - 1);
    // An overflow is left for the agenda, which retires the particle.
    const auto isDue = [&] {
        return contacts_.endOf(slot) <= until && cannotOverflow(store_.trajectoryAt(row));
    };
    if (!isDue() || contacts_.endOf(slot) != store_.nextEventAt(row))
        return;
    ParticleEvent event{.birth = store_.birthAt(row)};
    while (isDue())
        takeContact(row, event);
    schedule(row);
}

void Population::beginTick(std::int64_t tick, Executor& executor) {
    constexpr std::size_t rowsPerBlock = ParticleForces::rowsPerBlock;
    forces_.beginTick(program_->motion, tick);
    std::atomic<bool> eventsChanged = false;
    parallelFor(executor, store_.size(), 16 * rowsPerBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin; first < end; first += rowsPerBlock) {
            const std::size_t last = std::min(end, first + rowsPerBlock);
            for (std::size_t row = first; !headings_.empty() && row < last; ++row)
                headings_.prefetchSlot(store_.handles.slotAt(row));
            const bool overflowed = forces_.step(store_, first, last - first);
            if ((program_->motion.hasContacts() && planTick(first, last)) || overflowed)
                eventsChanged.store(true, std::memory_order_relaxed);
            if (!headings_.empty())
                noteHeadings(first, last);
            for (std::size_t row = first; !history_.empty() && row < last; ++row)
                notePath(row, false);
        }
    });
    if (eventsChanged)
        agenda_.close();
}

bool Population::planTick(std::size_t first, std::size_t last) {
    const Instant now = forces_.tickStart();
    const double step = secondsSince(now, forces_.stepEnd);
    bool eventsChanged = false;
    for (std::size_t row = first; row < last; ++row) {
        if (contacts_.staysInClearing(
                store_, row, program_->motion.clock ? store_.motionTime(row, now, forces_.stepEnd) : step))
            continue;
        const Nanos before = store_.nextEventAt(row);
        RowForces held(store_, row, forces_, true);
        contacts_.plan(store_, row, held);
        schedule(row);
        eventsChanged |= store_.nextEventAt(row) != before;
        if (fast_.clearings)
            contacts_.findClearing(store_, row);
    }
    return eventsChanged;
}

void Population::expectWind() {
    if (store_.anchored() || !mayAnchor(program_->motion, true))
        return;
    store_.useAnchors();
    for (std::size_t row = 0; row < store_.size(); ++row) {
        history_.clear(store_.handles.slotAt(row));
        headings_.clear(store_.handles.slotAt(row));
        remember(row, false);
    }
}

void Population::meetChange(Nanos now, const ColliderLayers& before, const ParticleSpace& spaceBefore,
                            double changeSeconds) {
    if (store_.anchored())
        agenda_.close();
    const MotionProgram& motion = program_->motion;
    forces_.follow(motion);
    const bool surfacesChanged =
        motion.collides() && (before != store_.surroundings().colliders || spaceBefore != store_.localSpace);
    for (std::size_t row = 0; store_.anchored() && row < store_.size(); ++row) {
        // An anchor in this nanosecond may lie just after it.
        const Instant time = std::max(Instant{now}, store_.anchorAt(row));
        store_.setAnchor(row, time, store_.followTo(row, time));
        if (motion.isDriven)
            store_.exact[ExactColumn::OwnDrag][row] =
                drawn(motion.drag, store_.recordAt(row).key, Channel::Drag);
        if (surfacesChanged)
            contacts_.carryOver(store_, row, before, spaceBefore, changeSeconds);
        beginTrajectory(row, false);
        schedule(row);
    }
}

void Population::transfer(StateStream& stream, Nanos now, bool knowsSurfaces) {
    DRIFTLESS_ASSERT(!stream.reads() || !agenda_.covers(0));
    stream(store_, overflowed_);
    forces_.transfer(stream, program_->motion);
    contacts_.transfer(stream, store_, knowsSurfaces);
    deadTrails_.transfer(stream, now);
    for (std::size_t row = 0; row < store_.size(); ++row) {
        const Slot slot = store_.handles.slotAt(row);
        if (store_.anchored() && !history_.empty())
            history_.transfer(stream, slot);
        if (store_.anchored() && !headings_.empty())
            headings_.transfer(stream, slot);
        if (!nextFlights_.empty())
            stream.count(nextFlights_[slot], never);
        if (stream.reads()) {
            const Nanos next =
                std::min({store_.deathAt(row).nanos, contacts_.endOf(slot), nextFlightOf(slot)});
            // A time past 2^53 is rounded in its column.
            stream.require(next >= now && store_.nextEventAt(row) >= now &&
                           (static_cast<Nanos>(static_cast<double>(next)) == store_.nextEventAt(row) ||
                            !isFinite(store_.trajectoryAt(row))));
        }
    }
}

void Population::beginTrajectory(std::size_t row, bool isBend) {
    RowForces forces(store_, row, forces_, false);
    if (program_->motion.hasContacts())
        contacts_.plan(store_, row, forces);
    else
        store_.setTrajectory(row, forces.trajectoryIn({}));
    remember(row, isBend);
}

void Population::remember(std::size_t row, bool isBend) {
    if (!headings_.empty())
        noteHeadings(row, row + 1);
    if (!history_.empty())
        notePath(row, isBend);
}

void Population::noteHeadings(std::size_t first, std::size_t last) {
    const double* x = store_.exact[ExactColumn::VelocityX];
    const double* y = store_.exact[ExactColumn::VelocityY];
    const std::span<const Slot> slots = store_.handles.active();
    const bool mayStick = program_->motion.collides();
    for (std::size_t row = first; row < last; ++row)
        if (!mayStick || !contacts_.isStuck(slots[row]))
            headings_.note(slots[row], {x[row], y[row]});
}

void Population::notePath(std::size_t row, bool isBend) {
    history_.add(store_.handles.slotAt(row), secondsSince(store_.birthAt(row), store_.anchorAt(row)),
                 store_.trajectoryAt(row), isBend);
}

/// A particle that has overflowed is due at once.
void Population::schedule(std::size_t row) {
    const Slot slot = store_.handles.slotAt(row);
    store_.setNextEvent(
        row, store_.anchored() && !isFinite(store_.trajectoryAt(row))
                 ? store_.anchorAt(row).nanos
                 : std::min({store_.deathAt(row).nanos, contacts_.endOf(slot), nextFlightOf(slot)}));
}

Nanos Population::flightAfter(Instant birth, Nanos now) const {
    Nanos next = never;
    for (const ChildLink& link : program_->links)
        if (const double rate = link.child.rate; link.child.on == ChildTrigger::Flight)
            next = std::min(next,
                            (birth + static_cast<double>(flightNumberAt(birth, rate, now) + 1) / rate).nanos);
    return next;
}

void Population::prefetchUpcoming() const {
    if (const std::optional<Slot> slot = agenda_.upcoming(10))
        store_.handles.prefetchIndexOf(*slot);
    if (const std::optional<Slot> slot = agenda_.upcoming(5))
        prefetchParticle(*slot);
}

void Population::prefetchFirstEvents(Nanos end) const {
    const std::size_t count = agenda_.countDue(end, 6);
    for (std::size_t place = 0; place < count; ++place)
        if (const std::optional<Slot> slot = agenda_.upcoming(place))
            prefetchParticle(*slot);
    // The last row fills the place of a particle that dies, and a newborn's comes after it.
    store_.prefetchColumns(store_.size() - 1);
}

void Population::prefetchParticle(Slot slot) const {
    prefetch(&store_.records[slot]);
    contacts_.prefetchSlot(slot);
    const std::size_t row = store_.handles.indexOf(slot);
    store_.handles.prefetchSlotAt(row);
    store_.prefetchColumns(row);
}

std::size_t Population::bytes() const {
    return store_.bytes() + agenda_.bytes() + contacts_.bytes() + runs_.bytes() + history_.bytes() +
           deadTrails_.bytes() + headings_.bytes() + nextFlights_.bytes();
}

} // namespace driftless

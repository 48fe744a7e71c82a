#include "core/gravity/system_state.h"

#include "core/math/assert.h"

namespace driftless {

GravitySystem::State::State(const Gravity& definition, const TickGrid& ticks, bool measureEnergy)
    : rules(definition), measuresEnergy(measureEnergy),
      bodies(static_cast<std::size_t>(rules.resolvedCapacity())), books(rules.topSpeed()),
      contacts(bodies.capacity()), resting(bodies.capacity()), deaths(bodies.capacity()),
      group_(rules, ticks, books.speedLimit()), leapfrog_(rules, ticks, books.speedLimit()),
      forces_(rules, bodies.capacity()) {
    restart();
}

void GravitySystem::State::clear() {
    bodies.clear();
    books.clear();
    contacts.clear();
    deaths.clear();
    resting.clear();
    group_.restart();
    leapfrog_.restart();
    budget_ = {};
    grouped_ = true;
    executor_ = &serialExecutor();
    ticksBegun_ = 0;
    tickEnd_ = legStart_ = {};
    reached = quietUntil = 0;
    now_ = 0;
    planned_ = false;
    newborns_ = 0;
    firstOnPoint_.reset();
}

void GravitySystem::State::restart() {
    clear();
    for (const ListedBody& listed : rules.bodies) {
        if (bodies.full())
            break;
        Body body{0, listed.position, listed.velocity, listed.mass, listed.radius, 0, listed.color};
        body.origin.key = subkey(0, bodies.size());
        books.accounts.open(body);
        body.velocity = books.clamp(body.mass, {body.position, body.velocity});
        insert(body);
    }
    books.accounts.openPotential(potentialAmong(bodies.size(), 0, serialExecutor()));
}

void GravitySystem::State::transfer(StateStream& stream, Nanos now) {
    if (stream.reads()) {
        clear();
        reached = now;
    }
    DRIFTLESS_ASSERT(reached == now);
    stream(bodies, books, budget_, group_, grouped_, planned_, now_);
    stream.count(newborns_, bodies.size());
    leapfrog_.transfer(stream, bodies, !grouped_, bodies.size() - newborns_);
    contacts.transfer(stream, bodies);
    resting.transfer(stream, bodies);

    const TickGrid& ticks = paths().ticks();
    stream.count(ticksBegun_, ticks.tickAt(now) + 1);
    stream.count(quietUntil, never);
    transferTimes(stream, legStart_, tickEnd_);
    stream.require(tickEnd_ == ticks.edge(ticksBegun_) && legStart_.nanos >= 0 &&
                   legStart_ <= paths().start() && paths().start().nanos <= now && paths().end() <= tickEnd_);
    stream.require(now_ >= 0 && now <= quietUntil && quietUntil <= paths().end().nanos);
    stream.require(grouped_ ? group_.hasPathsFor(bodies.size()) : planned_);

    bool hasFirst = firstOnPoint_.has_value();
    stream(hasFirst);
    if (hasFirst) {
        Body& first = stream.reads() ? firstOnPoint_.emplace() : *firstOnPoint_;
        stream(first.position, first.velocity, first.origin.birth);
    }
    for (std::size_t index = 0; stream.reads() && index < bodies.size(); ++index)
        awaitDeathOf(bodies.body(index, {}));
}

Nanos GravitySystem::State::advanceTo(Nanos until, Executor& executor, BodyListener* listener) {
    until = std::max(until, reached);
    executor_ = &executor;
    while (quietUntil <= until) {
        executor.throwIfCanceled();
        settle();
        const double kick = grouped_ ? std::numeric_limits<double>::infinity() : leapfrog_.nextKickTime();
        const double next = std::min({contacts.nextTime(), kick, paths().length()});
        const Nanos nextNanos = paths().timeAt(next).nanos;
        const Nanos death = deaths.empty() ? never : deaths.first().key.time;
        quietUntil = std::min(death, nextNanos);
        if (quietUntil > until)
            break;

        bool stop = false;
        if (death <= nextNanos) {
            const Instant exactDeath = bodyIn(deaths.first().slot).origin.death;
            now_ = std::max(now_, std::min(paths().offsetOf(exactDeath), next));
            stop = takeDeaths(death, listener);
        } else {
            now_ = std::max(now_, next);
            if (next == contacts.nextTime())
                stop = takeContact(listener);
            else if (next == kick)
                stop = takeKick(listener);
            else
                finishLeg();
        }
        if (stop)
            until = std::max(reached, quietUntil);
    }
    executor_ = &serialExecutor();
    return reached = until;
}

std::optional<BodyId> GravitySystem::State::add(Body body) {
    if (bodies.full())
        return std::nullopt;
    now_ = std::max(now_, std::min(paths().offsetOf(body.origin.birth), paths().length()));
    prepareChange();
    body.position += headStartOf(body);
    books.accounts.bookBirth(body);
    body.velocity = books.clamp(body.mass, {body.position, body.velocity});
    // Another event of the same nanosecond may have fixed the time a fraction of it away.
    if (const double lag = now_ - paths().offsetOf(body.origin.birth); std::abs(lag) <= 1e-9)
        body.position += body.velocity * lag;
    insert(body);
    ++newborns_;
    quietUntil = reached;
    return body.id;
}

/// Point masses that leave one point would do so with infinite energy. They are born a tick's flight apart.
Vec2 GravitySystem::State::headStartOf(const Body& body) {
    if (body.radius > 0 || forces_.constant() == 0)
        return {};
    if (!firstOnPoint_ || firstOnPoint_->position != body.position ||
        firstOnPoint_->origin.birth != body.origin.birth)
        firstOnPoint_ = body;
    const double limit = books.speedLimit();
    return (withinLimit(body.velocity, limit) - withinLimit(firstOnPoint_->velocity, limit)) *
           paths().ticks().secondsPerTick();
}

Body GravitySystem::State::bodyAt(std::size_t index, double time) const {
    return bodies.body(index, paths().limitedAt(bodies, index, time));
}

std::size_t GravitySystem::State::usedBytes() const {
    return sizeof(State) +
           usedBytesOf(bodies, contacts, resting, deaths, group_, leapfrog_, books.events, books.bounces);
}

void GravitySystem::State::insert(Body& body, Instant graceEnd) {
    bodies.add(body, now_);
    contacts.enter(body.slot, graceEnd);
    awaitDeathOf(body);
}

void GravitySystem::State::awaitDeathOf(const Body& body) {
    if (body.origin.death.nanos < never)
        deaths.offer(body.slot, {body.origin.death.nanos, body.id});
}

void GravitySystem::State::erase(BodySlot slot) {
    contacts.leave(slot);
    resting.leave(slot);
    deaths.remove(slot);
    bodies.remove(slot);
}

void GravitySystem::State::prepareChange() {
    if (!grouped_)
        return leapfrog_.moveTo(now_);
    if (paths().length() == 0)
        return;
    contacts.forgetParted(scene(), now_);
    group_.interrupt(bodies, now_);
    now_ = 0;
    contacts.rebuild(scene(), now_);
}

void GravitySystem::State::settle() {
    if (newborns_ > 0)
        books.accounts.bookEnergy(LedgerCause::Birth, potentialOfNewborns(*executor_));
    const std::size_t firstNewborn = bodies.size() - std::exchange(newborns_, 0);
    if (!planned_)
        return planLeg();
    if (firstNewborn == bodies.size())
        return;
    // Those born at the very start of a step have a say in its pace.
    if (!grouped_ && now_ == 0)
        return planLeg();
    if (!grouped_)
        leapfrog_.enter(dynamics(), firstNewborn);
    for (std::size_t index = firstNewborn; index < bodies.size(); ++index)
        leapfrog_.turned.add(bodies.slotAt(index));
    changedCourse();
}

void GravitySystem::State::planLeg() {
    if (legStart_ >= tickEnd_) {
        tickEnd_ = paths().ticks().edge(++ticksBegun_);
        budget_.beginTick(paths().ticks().secondsPerTick(), bodies.size());
        grouped_ = true;
    }
    grouped_ = grouped_ && forces_.constant() != 0 && group_.takes(bodies.size()) && resting.empty();
    if (grouped_) {
        leapfrog_.partSlowBinaries(bodies, group_.shortestPeriod());
        grouped_ = leapfrog_.binaries().all().empty() && group_.plan(dynamics(), legStart_, tickEnd_);
    }
    if (!grouped_)
        leapfrog_.plan(dynamics(), legStart_, tickEnd_);
    contacts.rebuild(scene(), now_);
    planned_ = true;
}

void GravitySystem::State::finishLeg() {
    contacts.forgetParted(scene(), now_);
    legStart_ = paths().end();
    if (grouped_)
        group_.finish(bodies);
    else
        leapfrog_.finish(dynamics());
    now_ = 0;
    planned_ = false;
    easeOverlaps();
}

void GravitySystem::State::changedCourse(std::initializer_list<BodySlot> changed) {
    SlotSet& turned = leapfrog_.turned;
    for (const BodySlot slot : changed) {
        turned.add(slot);
        if (!grouped_)
            leapfrog_.redirect(dynamics(), slot);
    }
    const auto touches = [&](BodySlot slot) {
        return bodies.holds(slot) && bodies.radius[bodies.indexOf(slot)] > 0;
    };
    for (const BodySlot slot : turned) {
        if (touches(slot)) {
            contacts.forgetParted(scene(), slot, now_);
            contacts.moved(scene(), slot);
        }
    }
    for (const BodySlot slot : turned) {
        if (touches(slot)) {
            executor_->throwIfCanceled();
            contacts.predict(scene(), slot, now_);
        }
    }
    turned.clear();
}

bool GravitySystem::State::takeKick(BodyListener* listener) {
    const Leapfrog::Kicked kicked = leapfrog_.kick(dynamics());
    if (kicked.everyBody) {
        leapfrog_.turned.clear();
        contacts.forgetParted(scene(), now_);
        contacts.rebuild(scene(), now_);
    }
    changedCourse();
    return kicked.trapped && capture(*kicked.trapped, listener);
}

bool GravitySystem::State::takeDeaths(Nanos time, BodyListener* listener) {
    prepareChange();
    Executor& executor = *executor_;
    bool stop = false;
    double potentialLost = 0;
    std::size_t count = 0;
    for (; !deaths.empty() && deaths.first().key.time <= time; ++count) {
        if (!grouped_)
            leapfrog_.leave(dynamics(), deaths.first().slot);
        const Body body = bodyIn(deaths.first().slot);
        if (count < mostBookedSingly)
            potentialLost += potentialOf(body.slot);
        else if (count == mostBookedSingly)
            potentialLost += potentialAmong(bodies.size(), now_, executor);
        books.accounts.bookDeath(body);
        erase(body.slot);
        stop |= listener != nullptr && listener->died(body.origin.death, body);
    }
    if (count > mostBookedSingly)
        potentialLost -= potentialAmong(bodies.size(), now_, executor);
    books.accounts.bookEnergy(LedgerCause::Death, -potentialLost);
    changedCourse();
    return stop;
}

GravitySystem::GravitySystem(const Gravity& definition, const TickGrid& ticks, bool measureEnergy)
    : state_(std::make_unique<State>(definition, ticks, measureEnergy)) {}
GravitySystem::GravitySystem(GravitySystem&& other) noexcept = default;
GravitySystem::~GravitySystem() = default;
GravitySystem& GravitySystem::operator=(GravitySystem&& other) noexcept = default;

void GravitySystem::restart() {
    state_->restart();
}

void GravitySystem::transfer(StateStream& stream, Nanos now) {
    state_->transfer(stream, now);
}

Nanos GravitySystem::advanceTo(Nanos until, Executor& executor, BodyListener* listener) {
    return state_->advanceTo(until, executor, listener);
}

std::optional<BodyId> GravitySystem::add(const Body& body) {
    return state_->add(body);
}

Nanos GravitySystem::quietUntil() const {
    return state_->quietUntil;
}

std::size_t GravitySystem::size() const {
    return state_->bodies.size();
}

std::size_t GravitySystem::capacity() const {
    return state_->bodies.capacity();
}

Body GravitySystem::body(std::size_t index) const {
    return state_->bodyAt(index, state_->readoutTime());
}

LedgerReport GravitySystem::ledger(Executor& executor) const {
    return state_->ledger(executor);
}

const GravityCounters& GravitySystem::counters() const {
    return state_->books.counters;
}

const BodyEventLog& GravitySystem::events() const {
    return state_->books.events;
}

const BodyEventLog& GravitySystem::bounces() const {
    return state_->books.bounces;
}

std::size_t GravitySystem::memoryBytes() const {
    return state_->usedBytes();
}

} // namespace driftless

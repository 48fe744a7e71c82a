#include "core/gravity/integrators/gauss_radau.h"
#include "core/gravity/integrators/leapfrog.h"
#include "core/gravity/system_state.h"

namespace driftless {
namespace {

std::unique_ptr<Integrator> integratorFor(const Gravity& rules, const TickGrid& ticks, double speedLimit) {
    if (rules.accuracy == GravityAccuracy::Precise)
        return std::make_unique<GaussRadau>(ticks, speedLimit,
                                            static_cast<std::size_t>(rules.resolvedCapacity()));
    return std::make_unique<Leapfrog>(ticks, speedLimit);
}

} // namespace

GravitySystem::State::State(const Gravity& definition, const TickGrid& ticks, bool measureEnergy)
    : rules(definition), measuresEnergy(measureEnergy),
      bodies(static_cast<std::size_t>(rules.resolvedCapacity())), books(rules.topSpeed()),
      contacts(bodies.capacity()), deaths(bodies.capacity()),
      integrator_(integratorFor(rules, ticks, books.speedLimit())), forces_(rules, bodies.capacity()) {
    restart();
}

void GravitySystem::State::restart() {
    bodies.clear();
    books.clear();
    contacts.clear();
    deaths.clear();
    paths().restart();
    reached = quietUntil = 0;
    now_ = 0;
    planned_ = false;
    newborns_ = 0;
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

Nanos GravitySystem::State::advanceTo(Nanos until, Executor& executor, BodyListener* listener) {
    until = std::max(until, reached);
    while (quietUntil <= until) {
        executor.throwIfCanceled();
        settle(executor);
        const bool contactFirst = contacts.nextTime() <= paths().length();
        const double next = contactFirst ? contacts.nextTime() : paths().length();
        const Nanos nextNanos = paths().timeAt(next).nanos;
        const Nanos death = deaths.empty() ? never : deaths.first().key.time;
        quietUntil = std::min(death, nextNanos);
        if (quietUntil > until)
            break;

        bool stop = false;
        if (death <= nextNanos) {
            const Instant exactDeath = bodyIn(deaths.first().slot).origin.death;
            now_ = std::max(now_, std::min(paths().offsetOf(exactDeath), next));
            stop = takeDeaths(death, executor, listener);
        } else if (contactFirst) {
            now_ = std::max(now_, next);
            stop = takeContact(listener);
        } else {
            contacts.forgetParted(scene(), next);
            paths().finish({bodies, forces_, books, executor});
            now_ = 0;
            planned_ = false;
        }
        if (stop)
            until = std::max(reached, quietUntil);
    }
    return reached = until;
}

std::optional<BodyId> GravitySystem::State::add(Body body) {
    if (bodies.full())
        return std::nullopt;
    now_ = std::max(now_, std::min(paths().offsetOf(body.origin.birth), paths().length()));
    prepareChange();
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

Body GravitySystem::State::bodyAt(std::size_t index, double time) const {
    return bodies.body(index, paths().limitedAt(bodies, index, time));
}

std::size_t GravitySystem::State::usedBytes() const {
    return sizeof(State) + usedBytesOf(bodies, contacts, deaths, paths(), books.events, books.bounces);
}

void GravitySystem::State::insert(Body& body, Instant graceEnd) {
    bodies.add(body, now_);
    contacts.enter(body.slot, graceEnd);
    if (body.origin.death.nanos < never)
        deaths.offer(body.slot, {body.origin.death.nanos, body.id});
}

void GravitySystem::State::erase(BodySlot slot) {
    contacts.leave(slot);
    deaths.remove(slot);
    bodies.remove(slot);
}

void GravitySystem::State::prepareChange() {
    if (!paths().couplesPaths() || paths().length() == 0)
        return;
    contacts.forgetParted(scene(), now_);
    paths().interrupt(bodies, books, now_);
    now_ = 0;
    contacts.rebuild(scene(), now_);
}

void GravitySystem::State::settle(Executor& executor) {
    if (newborns_ > 0)
        books.accounts.bookEnergy(LedgerCause::Birth, potentialOfNewborns(executor));
    const std::size_t firstNewborn = bodies.size() - std::exchange(newborns_, 0);
    if (!planned_) {
        paths().plan({bodies, forces_, books, executor});
        contacts.rebuild(scene(), now_);
        planned_ = true;
        return;
    }
    for (std::size_t index = firstNewborn; index < bodies.size(); ++index)
        contacts.moved(scene(), bodies.slotAt(index));
    for (std::size_t index = firstNewborn; index < bodies.size(); ++index)
        contacts.predict(scene(), bodies.slotAt(index), now_);
}

bool GravitySystem::State::takeDeaths(Nanos time, Executor& executor, BodyListener* listener) {
    prepareChange();
    bool stop = false;
    double potentialLost = 0;
    std::size_t count = 0;
    for (; !deaths.empty() && deaths.first().key.time <= time; ++count) {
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
    return stop;
}

GravitySystem::GravitySystem(const Gravity& definition, const TickGrid& ticks, bool measureEnergy)
    : state_(std::make_unique<State>(definition, ticks, measureEnergy)) {}
GravitySystem::GravitySystem(const GravitySystem& other) : state_(std::make_unique<State>(*other.state_)) {}
GravitySystem::GravitySystem(GravitySystem&& other) noexcept = default;
GravitySystem::~GravitySystem() = default;

GravitySystem& GravitySystem::operator=(GravitySystem other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

void GravitySystem::restart() {
    state_->restart();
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

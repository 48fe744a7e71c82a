#include "core/gravity/bookkeeper.h"

#include "core/gravity/speed_limit.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/saved_values.h"
#include "core/math/elementary.h"

namespace driftless {
namespace {

constexpr double auditTolerance = 1e-12;

double saturated(double term) {
    constexpr double largestTerm = 1e290;
    return std::isnan(term) ? 0 : std::clamp(term, -largestTerm, largestTerm);
}

struct Tally {
    double mass = 0;
    Vec2 momentum;
    double momentumScale = 0;
};

Tally tallyOf(std::initializer_list<Body> bodies) {
    Tally tally;
    for (const Body& body : bodies) {
        tally.mass += body.mass;
        tally.momentum += body.mass * body.velocity;
        tally.momentumScale += body.mass * length(body.velocity);
    }
    return tally;
}

} // namespace

Conserved conservedOf(const Body& body) {
    const Vec2 momentum = body.mass * body.velocity;
    return {body.mass, momentum, cross(body.position, momentum) + body.spin, kineticEnergyOf(body)};
}

void ConservedSum::add(const Conserved& term, double sign) {
    const std::array terms{term.mass, term.momentum.x, term.momentum.y, term.angularMomentum, term.energy};
    for (std::size_t part = 0; part < terms.size(); ++part)
        parts_[part].add(sign * saturated(terms[part]));
}

Conserved ConservedSum::value() const {
    return {parts_[0].value(), {parts_[1].value(), parts_[2].value()}, parts_[3].value(), parts_[4].value()};
}

void Accounts::bookClamp(Vec2 impulse, const Kinematics& during) {
    of(LedgerCause::Clamp).add({0, impulse, cross(during.position, impulse), dot(impulse, during.velocity)});
}

void Accounts::bookClamp(double mass, const Kinematics& before, Vec2 velocityAfter) {
    bookClamp(mass * (velocityAfter - before.velocity),
              {before.position, (velocityAfter + before.velocity) / 2});
}

void Accounts::balance(LedgerReport& report) const {
    ConservedSum residual;
    residual.add(report.measured);
    report.start = start_.value();
    residual.add(report.start, -1);
    for (std::size_t cause = 0; cause < booked_.size(); ++cause) {
        report.booked[cause] = booked_[cause].value();
        residual.add(report.booked[cause], -1);
    }
    report.residual = residual.value();
}

Bookkeeper::Bookkeeper(double speedLimit) : speedLimit_(std::min(speedLimit, BodyStore::largestMagnitude)) {}

void Bookkeeper::clear() {
    accounts = {};
    counters = {};
    events.clear();
    bounces.clear();
}

void Bookkeeper::transfer(StateStream& stream) {
    stream(accounts, events, bounces);
    transferTallies(stream, counters.merges, counters.splits, counters.bounces, counters.clamps,
                    counters.captures, counters.rests, counters.failedChecks, counters.splitsTooLight,
                    counters.splitsWithoutRoom, counters.eventLimitHits, counters.substepCapHits);
}

Vec2 Bookkeeper::clamp(double mass, const Kinematics& state) {
    if (!exceedsLimit(state.velocity, speedLimit_))
        return state.velocity;
    const Vec2 velocity = withinLimit(state.velocity, speedLimit_);
    accounts.bookClamp(mass, state, velocity);
    ++counters.clamps;
    return velocity;
}

void Bookkeeper::audit(BodyEvent event, std::initializer_list<Body> before, std::initializer_list<Body> after,
                       Vec2 clampedMomentum) {
    const Tally given = tallyOf(before);
    const Tally left = tallyOf(after);
    const Vec2 gained = left.momentum - given.momentum - clampedMomentum;
    event.massResidual = std::abs(left.mass - given.mass);
    event.momentumResidual = portable::hypot(gained.x, gained.y);
    event.passed =
        event.massResidual <= auditTolerance * given.mass &&
        event.momentumResidual <= auditTolerance * std::max(given.momentumScale, left.momentumScale);
    counters.failedChecks += event.passed ? 0 : 1;

    if (event.kind == BodyEventKind::Bounce) {
        ++counters.bounces;
        bounces.add(event);
    } else {
        ++(event.kind == BodyEventKind::Split ? counters.splits : counters.merges);
        counters.captures += event.kind == BodyEventKind::Capture ? 1 : 0;
        events.add(event);
    }
}

} // namespace driftless

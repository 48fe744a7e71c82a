#include "core/gravity/system_state.h"

namespace driftless {
namespace {

/// A merge or split keeps the mass and its center, so its effect on a body falls off as 1 / r^3. Beyond this
/// many radii, that is less than the error of the tree's own sum.
constexpr double feltRadii = 48;

double bindingWith(std::initializer_list<Body> group, Vec2 position, double mass) {
    double sum = 0;
    for (const Body& body : group) {
        if (const double squared = lengthSquared(body.position - position); squared > leastDistanceSquared)
            sum += body.mass * mass / std::sqrt(squared);
    }
    return sum;
}

/// Of a group of one or two.
double bindingWithin(std::initializer_list<Body> group) {
    return bindingWith(group, group.begin()->position, group.begin()->mass);
}

} // namespace

double GravitySystem::State::potentialOf(BodySlot slot) const {
    if (!tracksPotential())
        return 0;
    const std::size_t index = bodies.indexOf(slot);
    return -forces_.constant() * bodies.mass[index] *
           massOverDistance(bodies, bodies.size(), now_, bodies.alongLine(index, now_).position);
}

double GravitySystem::State::potentialAmong(std::size_t count, double time, Executor& executor) const {
    if (!tracksPotential())
        return 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 position = paths().at(bodies, index, time).position;
        forces_.x[index] = position.x;
        forces_.y[index] = position.y;
    }
    return forces_.potentialEnergy({forces_.x.data(), forces_.y.data(), bodies.mass.data(), count}, executor);
}

double GravitySystem::State::potentialOfNewborns(Executor& executor) const {
    if (!tracksPotential())
        return 0;
    const std::size_t first = bodies.size() - newborns_;
    if (newborns_ > mostBookedSingly)
        return potentialAmong(bodies.size(), now_, executor) - potentialAmong(first, now_, executor);
    double binding = 0;
    for (std::size_t index = first; index < bodies.size(); ++index)
        binding += bodies.mass[index] *
                   massOverDistance(bodies, index, now_, bodies.alongLine(index, now_).position);
    return -forces_.constant() * binding;
}

double GravitySystem::State::potentialChange(std::initializer_list<Body> before,
                                             std::initializer_list<Body> after) {
    if (!tracksPotential())
        return 0;
    // Without their mass, the bodies that take part drop out of the sums over the others.
    Bounds surroundings;
    for (const Body& body : before) {
        bodies.mass[bodies.indexOf(body.slot)] = 0;
        surroundings.include(body.position, feltRadii * body.radius);
    }
    double gained = bindingWithin(after) - bindingWithin(before);
    if (forces_.approximatesEnergy(bodies.size()) && !bodies.hasPointMasses()) {
        contacts.sweeps().forEachIn(surroundings, [&](BodySlot slot) {
            const std::size_t index = bodies.indexOf(slot);
            const Vec2 position = bodies.alongLine(index, now_).position;
            gained += bindingWith(after, position, bodies.mass[index]) -
                      bindingWith(before, position, bodies.mass[index]);
        });
    } else {
        for (const Body& body : after)
            gained += body.mass * massOverDistance(bodies, bodies.size(), now_, body.position);
        for (const Body& body : before)
            gained -= body.mass * massOverDistance(bodies, bodies.size(), now_, body.position);
    }
    for (const Body& body : before)
        bodies.mass[bodies.indexOf(body.slot)] = body.mass;
    return -forces_.constant() * gained;
}

LedgerReport GravitySystem::State::ledger(Executor& executor) const {
    // What is still to be booked goes into a copy, so that reading changes nothing.
    Accounts accounts = books.accounts;
    accounts.bookEnergy(LedgerCause::Birth, potentialOfNewborns(executor));

    const double time = readoutTime();
    ConservedSum measured;
    ConservedSum scale;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Kinematics state = paths().at(bodies, index, time);
        const Body body =
            bodies.body(index, {state.position, withinLimit(state.velocity, books.speedLimit())});
        if (body.velocity != state.velocity)
            accounts.bookClamp(body.mass, state, body.velocity);
        const Conserved carried = conservedOf(body);
        const double momentum = length(carried.momentum);
        measured.add(carried);
        scale.add({carried.mass,
                   {momentum, momentum},
                   std::abs(carried.angularMomentum - body.spin) + std::abs(body.spin),
                   carried.energy});
    }

    LedgerReport report;
    report.measuresEnergy = measuresEnergy;
    report.kineticEnergy = measured.value().energy;
    ConservedSum potential;
    potential.add({.energy = potentialAmong(bodies.size(), time, executor)});
    report.potentialEnergy = potential.value().energy;
    measured.add(potential.value());
    scale.add(potential.value(), -1);
    report.measured = measured.value();
    report.scale = scale.value();
    accounts.balance(report);
    if (!measuresEnergy)
        report.residual.energy = 0;
    return report;
}

} // namespace driftless

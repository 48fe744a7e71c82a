#include "core/gravity/system_state.h"

namespace driftless {
namespace {

/// A merge or split keeps the mass and its center, so its effect on a body falls off as 1 / r^3. Beyond this
/// many radii, that is less than the error of the tree's own sum.
constexpr double feltRadii = 48;

/// A binary is the point at its center of mass, for what is farther off than this many times its width.
constexpr double feltWidths = 1000;

double bindingWith(std::initializer_list<Body> group, Vec2 position, double radius) {
    double sum = 0;
    for (const Body& body : group)
        sum += body.mass * bindingAt(body.position - position, touchingDistance(body.radius, radius));
    return sum;
}

/// Of a group of one or two.
double bindingWithin(std::initializer_list<Body> group) {
    const Body& last = *std::prev(group.end());
    return group.size() > 1 ? last.mass * bindingWith({*group.begin()}, last.position, last.radius) : 0;
}

} // namespace

double GravitySystem::State::bindingAround(const Body& from, std::size_t count, std::size_t skipped) const {
    double sum = massOverDistance(bodies, count, now_, from, skipped);
    for (const Binary& binary : leapfrog_.binaries().all()) {
        const Vec2 center = bodies.alongLine(bodies.indexOf(binary.slots.first), now_).position;
        if (length(center - from.position) > feltWidths * binary.extentUntil(now_))
            continue;
        for (const BodySlot slot : {binary.slots.first, binary.slots.second}) {
            const Body member = bodyIn(slot);
            const double touching = touchingDistance(member.radius, from.radius);
            sum += member.mass * (bindingAt(member.position - from.position, touching) -
                                  bindingAt(center - from.position, touching));
        }
    }
    return sum;
}

double GravitySystem::State::potentialOf(BodySlot slot) const {
    if (!tracksPotential())
        return 0;
    const Body body = bodyIn(slot);
    return -forces_.constant() * body.mass * bindingAround(body, bodies.size(), bodies.indexOf(slot));
}

double GravitySystem::State::potentialAmong(std::size_t count, double time, Executor& executor) const {
    if (!tracksPotential())
        return 0;
    for (std::size_t index = 0; index < count; ++index)
        forces_.place(index, paths().at(bodies, index, time).position);
    return forces_.potentialEnergy(forces_.placed(bodies, count), executor);
}

double GravitySystem::State::potentialOfNewborns(Executor& executor) const {
    if (!tracksPotential())
        return 0;
    const std::size_t first = bodies.size() - newborns_;
    if (newborns_ > mostBookedSingly)
        return potentialAmong(bodies.size(), now_, executor) - potentialAmong(first, now_, executor);
    double binding = 0;
    for (std::size_t index = first; index < bodies.size(); ++index)
        binding += bodies.mass[index] * bindingAround(bodyAt(index, now_), index, index);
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
            gained += bodies.mass[index] * (bindingWith(after, position, bodies.radius[index]) -
                                            bindingWith(before, position, bodies.radius[index]));
        });
    } else {
        for (const Body& body : after)
            gained += body.mass * bindingAround(body, bodies.size(), bodies.size());
        for (const Body& body : before)
            gained -= body.mass * bindingAround(body, bodies.size(), bodies.size());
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

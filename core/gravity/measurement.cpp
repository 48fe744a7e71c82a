#include "core/gravity/system_state.h"

namespace driftless {

double GravitySystem::State::potentialOf(BodySlot slot) const {
    if (!tracksPotential())
        return 0;
    const std::size_t index = bodies.indexOf(slot);
    return -forces_.constant() * bodies.mass[index] *
           massOverDistance(bodies, 0, bodies.size(), now_, bodies.alongLine(index, now_).position);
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
                   massOverDistance(bodies, 0, index, now_, bodies.alongLine(index, now_).position);
    return -forces_.constant() * binding;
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

#include "core/gravity/integrators/gauss_radau.h"

#include "core/gravity/contacts/encounter.h"
#include "core/gravity/encounters/kepler.h"

namespace driftless {
namespace {

/// A pair's motion is smooth for about its crossing or free-fall time. At this share of that, the error of
/// a step of order 15 is far below rounding, and that of its interpolant near it.
constexpr double stepShare = 0.1;

/// A contact is sought in this many pieces of a step. Within one, a pair has at most one closest approach.
constexpr int searchPieces = 4;

/// Up to this many bodies are one group at either accuracy.
constexpr std::size_t handful = 16;

/// Of the touching distance: in a shallower overlap, the two branches of the law are the same to 1e-12 of the
/// pair's energy.
constexpr double leastOverlap = 1e-6;

struct Overlaps {
    std::array<OverlappingPair, 32> pairs;
    std::size_t count = 0;
    /// A little less than it takes the first of them to part.
    double seconds = std::numeric_limits<double>::infinity();
};

/// Nothing if there are too many, or if two bodies nearly share their center.
std::optional<Overlaps> overlapsAmong(const BodyStore& bodies) {
    Overlaps found;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = 0; b < a && bodies.radius[a] > 0; ++b) {
            const double touching = touchingDistance(bodies.radius[a], bodies.radius[b]);
            const Vec2 offset = bodies.position(b) - bodies.position(a);
            if (lengthSquared(offset) >= touching * touching * (1 - 2 * leastOverlap))
                continue;
            const double distance = length(offset);
            if (found.count == found.pairs.size() || distance < touching / 100)
                return std::nullopt;
            found.pairs[found.count++] = {a, b};
            const Vec2 velocity = bodies.velocity(b) - bodies.velocity(a);
            // This is the root of the straight path's equation, in the form that does not cancel.
            const double room = touching * touching - distance * distance;
            const double outward = dot(offset, velocity);
            const double pace = outward + std::sqrt(outward * outward + lengthSquared(velocity) * room);
            if (pace > 0)
                found.seconds = std::min(found.seconds, 0.95 * room / pace);
        }
    }
    return found;
}

QuickestPair quickestPair(const BodyStore& bodies, double constant) {
    double fastestRateSquared = 0;
    QuickestPair quickest;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double squared = lengthSquared(bodies.position(b) - bodies.position(a));
            const double speedSquared = lengthSquared(bodies.velocity(b) - bodies.velocity(a));
            const double attraction = 2 * constant * (bodies.mass[a] + bodies.mass[b]);
            const double bound = fastestRateSquared * squared;
            const bool slower = speedSquared <= bound && attraction * attraction <= bound * bound * squared;
            if (!slower && squared > leastDistanceSquared) {
                fastestRateSquared = std::max(speedSquared, attraction / std::sqrt(squared)) / squared;
                quickest = {0, bodies.position(a), a, b};
            }
        }
    }
    quickest.seconds = 1 / std::sqrt(fastestRateSquared);
    return quickest;
}

/// The first time up to `high` at which `holds` does, given that it does at `high` and changes once.
template <typename Test>
double firstTimeWhen(double low, double high, const Test& holds) {
    for (int halving = 0; halving < 52; ++halving) {
        const double middle = (low + high) / 2;
        (holds(middle) ? high : low) = middle;
    }
    return high;
}

void addCompensated(Vec2& sum, Vec2& remainder, Vec2 term) {
    remainder = {addWithRemainder(sum.x, term.x + remainder.x),
                 addWithRemainder(sum.y, term.y + remainder.y)};
}

} // namespace

GaussRadau::GaussRadau(const Gravity& rules, const TickGrid& ticks, double speedLimit)
    : Integrator(ticks, speedLimit), mostBodies_(rules.accuracy == GravityAccuracy::Precise
                                                     ? static_cast<std::size_t>(rules.resolvedCapacity())
                                                     : handful),
      stepsPerTick_(rules.accuracy == GravityAccuracy::Precise ? 4096 : 1024),
      shortestStep_((rules.accuracy == GravityAccuracy::Precise ? 1e-11 : 1e-7) * ticks.secondsPerTick()),
      step_(mostBodies_) {}

void GaussRadau::restart() {
    step_.clear();
    tickEnd_ = {};
    steps_ = 0;
    setLeg({}, {});
}

void GaussRadau::transfer(StateStream& stream) {
    transferLeg(stream);
    transferTimes(stream, tickEnd_);
    transferTallies(stream, steps_);
    stream(step_);
}

double GaussRadau::shortestPeriod() const {
    // An eccentric orbit takes about this many steps.
    constexpr double stepsPerOrbit = 256;
    return ticks().secondsPerTick() * stepsPerOrbit / stepsPerTick_;
}

bool GaussRadau::plan(const Dynamics& dynamics, Instant start, Instant tickEnd) {
    if (start != end())
        step_.clear();
    steps_ = std::exchange(tickEnd_, tickEnd) == tickEnd ? steps_ + 1 : 1;
    if (!dynamics.forces.act(dynamics.bodies.size())) {
        step_.clear();
        setLeg(start, tickEnd);
        return true;
    }
    const QuickestPair quickest = quickestPair(dynamics.bodies, dynamics.forces.constant());
    if (steps_ > stepsPerTick_ || !follows(dynamics, quickest))
        return false;
    const std::optional<Overlaps> overlaps = overlapsAmong(dynamics.bodies);
    if (!overlaps)
        return false;
    const double seconds = std::max(shortestStep_, std::min(stepShare * quickest.seconds, overlaps->seconds));
    // Equal legs would take many more to close in on the end of an overlap.
    if (overlaps->seconds < std::min(stepShare * quickest.seconds, secondsBetween(start, tickEnd)))
        setLeg(start, std::min(tickEnd, start + seconds));
    else
        setLeg(start, tickEnd, seconds);
    step_.solve(dynamics, length(), quickest, {overlaps->pairs.data(), overlaps->count});
    if (staysWithinLimit(dynamics))
        return true;
    step_.clear();
    return false;
}

/// A pair is handed on well before its closest point, while its distance still has all its digits.
bool GaussRadau::follows(const Dynamics& dynamics, const QuickestPair& quickest) const {
    if (quickest.seconds > ticks().secondsPerTick())
        return true;
    const BodyStore& bodies = dynamics.bodies;
    const std::size_t a = quickest.first;
    const std::size_t b = quickest.second;
    const Conic conic(dynamics.forces.constant() * (bodies.mass[a] + bodies.mass[b]),
                      {bodies.position(b) - bodies.position(a), bodies.velocity(b) - bodies.velocity(a)});
    const double closest = std::max(conic.approaching() ? conic.pericenter() : conic.distance(),
                                    touchingDistance(bodies.radius[a], bodies.radius[b]));
    return conic.period() >= shortestPeriod() && stepShare * quickest.seconds > shortestStep_ &&
           stepShare * closest > shortestStep_ * conic.speedAt(closest);
}

bool GaussRadau::staysWithinLimit(const Dynamics& dynamics) const {
    for (const double fraction : {0.5, 1.0}) {
        const radau::Weights weights = radau::weightsAt(fraction);
        for (std::size_t index = 0; index < dynamics.bodies.size(); ++index) {
            const Vec2 velocity = dynamics.bodies.velocity(index);
            if (exceedsLimit(velocity + step_.change(index, velocity, 0, weights).velocity,
                             dynamics.books.speedLimit()))
                return false;
        }
    }
    return true;
}

void GaussRadau::finish(BodyStore& bodies) {
    if (length() > 0)
        moveBodies(bodies, length());
}

void GaussRadau::interrupt(BodyStore& bodies, double time) {
    moveBodies(bodies, time);
    step_.clear();
}

Pull GaussRadau::pullOn(const Dynamics& dynamics, std::size_t index) const {
    const BodyStore& bodies = dynamics.bodies;
    Vec2 sum;
    for (std::size_t other = 0; other < bodies.size(); ++other)
        sum += pullToward(bodies.position(other) - bodies.position(index),
                          touchingDistance(bodies.radius[index], bodies.radius[other])) *
               bodies.mass[other];
    return {sum * dynamics.forces.constant()};
}

void GaussRadau::moveBodies(BodyStore& bodies, double time) {
    const radau::Weights weights = radau::weightsAt(time < length() ? time / length() : 1);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        Kinematics state{bodies.position(index), bodies.velocity(index)};
        Kinematics& remainder = bodies.remainder(index);
        const Kinematics change = step_.change(index, state.velocity, time, weights);
        remainder.position += remainder.velocity * time;
        addCompensated(state.position, remainder.position, change.position);
        addCompensated(state.velocity, remainder.velocity, change.velocity);
        bodies.setPosition(index, state.position);
        bodies.setVelocity(index, state.velocity);
    }
    setLeg(timeAt(time), timeAt(time));
}

Kinematics GaussRadau::at(const BodyStore& bodies, std::size_t index, double time) const {
    if (time <= 0 || length() == 0)
        return bodies.alongLine(index, time);
    const Kinematics change =
        step_.change(index, bodies.velocity(index), time, radau::weightsAt(time / length()));
    return {bodies.position(index) + change.position, bodies.velocity(index) + change.velocity};
}

Sweep GaussRadau::sweep(const BodyStore& bodies, std::size_t index, double radius) const {
    return Sweep::between(bodies.position(index), at(bodies, index, length()).position,
                          radius + step_.greatestBend(index));
}

Meeting GaussRadau::meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const {
    const double reach = bodies.radius[a] + bodies.radius[b];
    const auto motionAt = [&](double time) {
        return RelativeMotion(limitedAt(bodies, a, time), limitedAt(bodies, b, time));
    };
    const auto overlaps = [&](double time) { return lengthSquared(motionAt(time).offset) <= reach * reach; };
    const auto recedes = [&](double time) { return !motionAt(time).approaching(); };
    const auto collides = [&](double time) {
        const RelativeMotion motion = motionAt(time);
        return lengthSquared(motion.offset) <= reach * reach && motion.approaching();
    };

    const RelativeMotion present = motionAt(from);
    Meeting found{present.touches(reach), present.approaching()};
    if (found.touchesNow && found.approachesNow)
        return found;
    for (int piece = 0; from < length() && piece < searchPieces && !found.impact; ++piece) {
        const double low = mix(from, length(), double(piece) / searchPieces);
        const double high = std::min(length(), mix(from, length(), double(piece + 1) / searchPieces));
        if (collides(high)) {
            found.impact = firstTimeWhen(low, high, collides);
        } else if (!recedes(low) && recedes(high)) {
            if (const double closest = firstTimeWhen(low, high, recedes); overlaps(closest))
                found.impact = firstTimeWhen(low, closest, overlaps);
        }
    }
    return found;
}

double GaussRadau::widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const {
    // A hop that began with the leg and ends now was highest halfway.
    double widest = 0;
    for (const double sample : {time / 2, time})
        widest = std::max(widest,
                          driftless::length(at(bodies, b, sample).position - at(bodies, a, sample).position));
    return widest;
}

} // namespace driftless

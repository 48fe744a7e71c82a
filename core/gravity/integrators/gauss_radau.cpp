#include "core/gravity/integrators/gauss_radau.h"

#include "core/gravity/contacts/encounter.h"

namespace driftless {
namespace {

/// A pair's motion is smooth for about its crossing or free-fall time. At this share of that, the error of
/// a step of order 15 is far below rounding, and that of its interpolant near it.
constexpr double stepShare = 0.1;

/// A contact is sought in this many pieces of a step. Within one, a pair has at most one closest approach.
constexpr int searchPieces = 4;

/// Of a tick. A pair that rests on each other bounces no more often, so that its events last the whole tick.
constexpr double shortestHop = 1.0 / 48;

QuickestPair quickestPair(const BodyStore& bodies, double constant) {
    double fastestRateSquared = 0;
    Vec2 place;
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double squared = lengthSquared(bodies.position(b) - bodies.position(a));
            const double speedSquared = lengthSquared(bodies.velocity(b) - bodies.velocity(a));
            const double attraction = 2 * constant * (bodies.mass[a] + bodies.mass[b]);
            const double bound = fastestRateSquared * squared;
            const bool slower = speedSquared <= bound && attraction * attraction <= bound * bound * squared;
            if (!slower && squared > leastDistanceSquared) {
                fastestRateSquared = std::max(speedSquared, attraction / std::sqrt(squared)) / squared;
                place = bodies.position(a);
            }
        }
    }
    return {1 / std::sqrt(fastestRateSquared), place};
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

void GaussRadau::restart() {
    step_.clear();
    ticksBegun_ = 0;
    tickEnd_ = {};
    coarse_ = {};
    interrupted_ = false;
    setLeg({}, {});
}

void GaussRadau::plan(const Dynamics& dynamics) {
    if (start() >= tickEnd_) {
        tickEnd_ = ticks().edge(++ticksBegun_);
        substeps_ = 0;
    }
    if (!coarse_.kick && start() >= coarse_.end) {
        if (!dynamics.forces.act(dynamics.bodies.size())) {
            step_.clear();
            return setLeg(start(), tickEnd_);
        }
        const QuickestPair quickest = quickestPair(dynamics.bodies, dynamics.forces.constant());
        const double wanted = stepShare * quickest.seconds;
        const double floor = shortestSubstep * ticks().secondsPerTick();
        const double left = offsetOf(tickEnd_);
        if (wanted < left && substeps_ >= substepsPerTick) {
            ++dynamics.books.counters.substepCapHits;
            beginCoarseStep(tickEnd_);
        } else if (wanted < floor) {
            ++dynamics.books.counters.substepFloorHits;
            beginCoarseStep(std::min(tickEnd_, start() + floor));
        } else {
            // Equal steps to the tick's edge leave no sliver, whose polynomial would predict nothing.
            setLeg(start(),
                   wanted >= left ? tickEnd_ : std::min(tickEnd_, start() + left / std::ceil(left / wanted)));
            return step_.solve(dynamics, length(), quickest);
        }
    }
    setLeg(start(), coarse_.kick.value_or(coarse_.end));
}

void GaussRadau::beginCoarseStep(Instant end) {
    step_.clear();
    coarse_ = {end, offsetOf(end), start() + offsetOf(end) / 2};
}

void GaussRadau::finish(const Dynamics& dynamics) {
    if (std::exchange(interrupted_, false))
        return;
    moveBodies(dynamics.bodies, dynamics.books, length());
    if (coarse_.kick) {
        kick(dynamics, coarse_.seconds);
        coarse_.kick.reset();
    } else {
        ++substeps_;
    }
}

void GaussRadau::interrupt(BodyStore& bodies, Bookkeeper& books, double time) {
    moveBodies(bodies, books, time);
    step_.clear();
    interrupted_ = true;
}

void GaussRadau::moveBodies(BodyStore& bodies, Bookkeeper& books, double time) {
    const radau::Weights weights = radau::weightsAt(time < length() ? time / length() : 1);
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        Kinematics state{bodies.position(index), bodies.velocity(index)};
        Kinematics& remainder = bodies.remainder(index);
        const Kinematics change = step_.change(index, state.velocity, time, weights);
        remainder.position += remainder.velocity * time;
        addCompensated(state.position, remainder.position, change.position);
        addCompensated(state.velocity, remainder.velocity, change.velocity);
        if (exceedsLimit(state.velocity, books.speedLimit())) {
            state.velocity = books.clamp(bodies.mass[index], state);
            remainder.velocity = {};
        }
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
    if (found.touchesNow)
        from += shortestHop * ticks().secondsPerTick();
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

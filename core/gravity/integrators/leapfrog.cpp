#include "core/gravity/integrators/leapfrog.h"

#include "core/gravity/contacts/encounter.h"

namespace driftless {

void Leapfrog::restart() {
    tick_ = 0;
    setLeg({}, nextKick());
}

void Leapfrog::finish(const Dynamics& dynamics) {
    interrupt(dynamics.bodies, dynamics.books, length());
    kick(dynamics, ticks().secondsPerTick());
    ++tick_;
    setLeg(end(), nextKick());
}

void Leapfrog::interrupt(BodyStore& bodies, Bookkeeper& /*books*/, double time) {
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        bodies.setPosition(index, bodies.alongLine(index, time).position);
        bodies.since[index] = 0;
    }
    setLeg(timeAt(time), end());
}

Sweep Leapfrog::sweep(const BodyStore& bodies, std::size_t index, double radius) const {
    const Vec2 first = bodies.position(index) - bodies.velocity(index) * bodies.since[index];
    return Sweep::between(first, bodies.alongLine(index, length()).position, radius);
}

Meeting Leapfrog::meeting(const BodyStore& bodies, std::size_t a, std::size_t b, double from) const {
    const RelativeMotion motion(bodies.alongLine(a, from), bodies.alongLine(b, from));
    const double reach = bodies.radius[a] + bodies.radius[b];
    if (motion.touches(reach))
        return {true, motion.approaching()};
    // In this form the discriminant does not cancel for small bodies that are far apart.
    const double miss = cross(motion.offset, motion.velocity);
    const double discriminant = lengthSquared(motion.velocity) * reach * reach - miss * miss;
    if (!(discriminant >= 0) || !motion.approaching())
        return {};
    const double time = from + (lengthSquared(motion.offset) - reach * reach) /
                                   (std::sqrt(discriminant) - dot(motion.offset, motion.velocity));
    return time <= length() ? Meeting{.impact = time} : Meeting{};
}

double Leapfrog::widestDistance(const BodyStore& bodies, std::size_t a, std::size_t b, double time) const {
    // Along straight lines the distance is convex, so it is widest at an end.
    return driftless::length(bodies.alongLine(b, time).position - bodies.alongLine(a, time).position);
}

} // namespace driftless

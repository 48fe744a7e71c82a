#include "core/motion/particle_space.h"

namespace driftless {

ParticleTime::Progress ParticleTime::progressOf(const GlideTime& glide) const {
    const Instant departure{glide.departure};
    if (clock == nullptr)
        return {secondsBetween(departure, now), 1};
    const Instant from = std::max(departure, birth);
    const Instant to = std::min(Instant{glide.arrival}, birth + lifetime);
    const auto clockAt = [&](Instant time) { return clock->integralTo(secondsSince(birth, time), lifetime); };
    const double span = clockAt(to) - clockAt(from);
    if (!(span > 1e-6 * glide.seconds()))
        return {secondsBetween(departure, now), 0};
    const double pace = secondsBetween(from, to) / span;
    return {secondsBetween(departure, from) + pace * (clockAt(now) - clockAt(from)), pace};
}

SpaceView viewOf(Placement other, const ParticleSpace& space, const ParticleTime& time) {
    if (other == space.placement)
        return {};
    SpaceView view{relativePose(placed(space.instance, other), space.toWorld())};
    if (!space.glide.isOn())
        return view;
    const auto originSeenFrom = [&](const Pose& instance, Vec2 offset) {
        return placed(instance, other).inversePoint(placed(instance, space.placement).point(offset));
    };
    const Vec2 way =
        originSeenFrom(space.instance, space.offset) - originSeenFrom(space.nextInstance, space.nextOffset);
    const Vec2 velocity = view.toParticle.vector(way) / space.glide.seconds();
    const auto [elapsed, pace] = time.progressOf(space.glide);
    view.toParticle.origin += velocity * elapsed;
    view.drift = velocity * pace;
    return view;
}

} // namespace driftless

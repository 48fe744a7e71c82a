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
    if (space.isThatOf(other))
        return {};
    // Most instances are not turned, so that an upright floor lies where a carried one would.
    if (!space.glide.isOn() && space.offset == Vec2{} && space.poses.group == Pose{} &&
        placed(space.poses.instance, other) == placed(space.poses.instance, space.placement))
        return {};
    // An emitter in local space takes the items of its own placement along its path.
    const auto toOther = [&](const PoseChain& poses, Vec2 offset) {
        return other == space.placement ? poses.group
                                        : relativePose(poses.toWorld(space.placement).shifted(offset),
                                                       placed(poses.instance, other));
    };
    const Pose present = toOther(space.poses, space.offset);
    SpaceView view{relativePose({}, present)};
    if (!space.glide.isOn())
        return view;
    const Vec2 way = present.origin - toOther(space.nextPoses, space.nextOffset).origin;
    const Vec2 velocity = view.toParticle.vector(way) / space.glide.seconds();
    const auto [elapsed, pace] = time.progressOf(space.glide);
    view.toParticle.origin += velocity * elapsed;
    view.drift = velocity * pace;
    return view;
}

} // namespace driftless

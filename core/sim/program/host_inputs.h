#pragma once

#include "core/motion/particle_space.h"

namespace driftless {

/// What the host has told a playing effect as a whole. Times are on the effect's own clock.
struct HostInputs {
    Transform from;
    Transform to;
    Pose pose; ///< of `to`
    GlideTime glide;
    std::uint32_t jumps = 0;

    double rateMultiplier = 1;
    double quality = 1;
    bool emitting = true;
    Color tint;

    Transform transformAt(Instant time) const {
        if (!glide.isOn() || time.nanos >= glide.arrival)
            return to;
        const double share = secondsSince({glide.departure}, time) / glide.seconds();
        return {mix(from.position, to.position, share), mix(from.rotation, to.rotation, share),
                mix(from.scale, to.scale, share), to.flipX, to.flipY};
    }
    Pose poseAt(Instant time) const { return glide.isOn() ? Pose::of(transformAt(time)) : pose; }
    /// Of an item's origin, in the item's own coordinates.
    Vec2 velocityAt(Instant time, Placement placement) const {
        if (!glide.isOn() || time.nanos < glide.departure || placement == Placement::World)
            return {};
        return placed(poseAt(time), placement).inverseVector((to.position - from.position) / glide.seconds());
    }

    void transfer(StateStream& stream) {
        for (Transform* transform : {&from, &to}) {
            stream(transform->position, transform->rotation, transform->scale, transform->flipX,
                   transform->flipY);
            stream.require(isFinite(transform->position * transform->rotation * transform->scale) &&
                           transform->scale > 0);
        }
        stream(glide, jumps, rateMultiplier, quality, emitting, tint);
        stream.require(rateMultiplier >= 0 && rateMultiplier < 1e9 && quality > 0 && quality <= 1);
        pose = Pose::of(to);
    }
};

} // namespace driftless

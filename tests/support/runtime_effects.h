#pragma once

#include "core/format/effect_file.h"

#include <driftless/driftless.hpp>

namespace driftless {

/// The effect as a game gets it: through its file.
inline runtime::Effect inRuntime(const Effect& effect) {
    return runtime::Effect::fromMemory(writeEffect(effect));
}

inline runtime::Options withEverything() {
    runtime::Options options;
    options.eventCapacity = 256;
    options.colliderCapacity = 4;
    options.acceptsWind = true;
    return options;
}

/// Gives one input of every kind, some of them different in each frame.
inline void meddleWith(DriftlessInstance* instance, int frame) {
    const DriftlessTransform transform{0.01 * frame, 1, 20.0 + frame, 1.5, true, false};
    const DriftlessCollider floor{DRIFTLESS_COLLIDER_PLANE, 0, 0.5 + 0.001 * frame, 0, 1, 0};
    for (const DriftlessStatus status : {driftless_instance_set_transform(instance, &transform, 1.0 / 60),
                                         driftless_instance_set_rate_multiplier(instance, 1 + frame % 3),
                                         driftless_instance_set_emitting(instance, frame % 7 != 3),
                                         driftless_instance_burst(instance, 0, frame % 2),
                                         driftless_instance_set_tint(instance, 1, 0.5, 0.25, 0.75),
                                         driftless_instance_set_wind(instance, frame % 5, 0),
                                         driftless_instance_set_colliders(instance, &floor, 1)})
        runtime::detail::check(status);
}

} // namespace driftless

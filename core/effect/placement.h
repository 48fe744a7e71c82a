#pragma once

#include "core/math/pose.h"

#include <cstddef>

namespace driftless {

/// How much of an instance's transform an item takes.
enum class Placement { Carried, Upright, World };
constexpr std::size_t placementCount = 3;

/// From the coordinates of an item into the world. A gun that aims left is often turned and flipped in y, so
/// an upright item takes neither.
inline Pose placed(const Pose& instance, Placement placement) {
    if (placement == Placement::Carried)
        return instance;
    if (placement == Placement::World)
        return {};
    return {.origin = instance.origin, .scale = {instance.scale.x, instance.size()}};
}

} // namespace driftless

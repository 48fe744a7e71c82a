#pragma once

#include "core/effect/effect.h"

// What groups and shared paths come to. The effect's references must be valid.

namespace driftless {

/// Null if there is none of that name.
template <typename Item>
const Item* findNamed(const std::vector<Item>& items, std::string_view name) {
    for (const Item& item : items)
        if (item.name == name)
            return &item;
    return nullptr;
}

/// From the coordinates and the time of a group's members to the effect's, without any track.
struct GroupStanding {
    Pose pose;
    double timeOffset = 0; ///< s
    double speed = 1;
    bool enabled = true;

    double effectTimeOf(double seconds) const { return timeOffset + seconds / speed; }
};

/// The empty name is the effect itself.
GroupStanding standingOf(const Effect& effect, std::string_view group);

/// The same effect in fewer terms. Each item has the time and the switches of its groups, rides are tracks,
/// and shapes have their paths' points. Groups keep their transforms and colors.
Effect flattened(Effect effect);

} // namespace driftless

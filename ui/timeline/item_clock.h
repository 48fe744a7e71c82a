#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

namespace driftless {

/// Between the times that an item stores and those at which they play, through its groups. A group's own keys
/// are in the time of the group that it lies in.
struct ItemClock {
    double offset = 0; ///< s
    double speed = 1;
    double cycle = 1; ///< s of the effect
    bool loops = false;

    static ItemClock of(const Effect& effect, Selection item);

    double played(double own) const { return offset + own / speed; }
    double own(double time) const { return (time - offset) * speed; }
    /// Where the cycle ends in the item's time. Only a loop cuts it short.
    double ownCycle() const { return loops ? own(cycle) : cycle; }

    /// The emitter's window in its own time.
    Range ownWindow(const Emission& emission) const;
    /// With the time, the interval and the number of the firings that take place.
    Burst played(const Burst& burst) const;
};

/// Takes off what arithmetic leaves below a nanosecond.
double tidiedTime(double seconds);

/// Calls `visit` with the emitter, collider, field or group.
template <typename EffectType, typename Visit>
decltype(auto) withTimedItem(EffectType& effect, Selection item, Visit visit) {
    switch (item.kind) {
    case ItemKind::Collider:
        return visit(effect.colliders[item.index]);
    case ItemKind::Field:
        return visit(effect.fields[item.index]);
    case ItemKind::Group:
        return visit(effect.groups[item.index]);
    default:
        return visit(effect.emitters[item.index]);
    }
}

/// Whether it is of a kind that has times.
bool isTimed(Selection item);

} // namespace driftless

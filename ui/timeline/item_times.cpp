#include "ui/timeline/item_times.h"

#include "core/effect/driven_properties.h"
#include "ui/document/item_tree.h"
#include "ui/timeline/track_address.h"

#include <algorithm>

namespace driftless {
namespace {

/// Visits each time that an item stores, except those of its window and its bursts, which a cycle must hold.
template <typename EffectType, typename Visit>
void forEachFreeTime(EffectType& effect, Selection item, Visit visit) {
    for (const TrackAddress& track : TrackAddress::allOf(effect, item))
        for (auto& key : track.in(effect).keys)
            visit(key.at);
    if (item.kind == ItemKind::Group)
        visit(effect.groups[item.index].timeOffset);
    if (item.kind != ItemKind::Emitter)
        return;
    auto& emitter = effect.emitters[item.index];
    for (auto& key : emitter.path)
        visit(key.time);
    if (emitter.ride)
        visit(emitter.ride->delay);
}

bool movesWithWindow(const Emitter& emitter) {
    return usesWindow(emitter) || emitter.birthCurves;
}

bool hasOwnStart(const Effect& effect, Selection item) {
    if (item.kind != ItemKind::Emitter)
        return item.kind == ItemKind::Group;
    const Emitter& emitter = effect.emitters[item.index];
    return usesWindow(emitter) || !emitter.emission.bursts.empty();
}

/// When the last thing in a group is over, in the group's own time. It does not depend on the group's speed,
/// so the end of the bar can set that.
double lengthOfGroup(const Effect& effect, const Group& group) {
    const double duration = effect.duration;
    double end = 0;
    for (const Emitter& emitter : effect.emitters) {
        if (emitter.group != group.name)
            continue;
        const double life = emitter.lifetime.max == endless ? duration : emitter.lifetime.max;
        if (usesWindow(emitter))
            end = std::max(end, emissionWindow(emitter.emission, duration).max + life);
        for (const Burst& burst : emitter.emission.bursts) {
            const auto gaps = static_cast<double>(firingsWithin(burst, duration) - 1);
            end = std::max(end, burst.time + gaps * burst.interval + life);
        }
    }
    for (const Group& inner : effect.groups)
        if (inner.group == group.name)
            end = std::max(end, inner.timeOffset + lengthOfGroup(effect, inner) / inner.speed);
    return end > 0 && (end < duration || !effect.loop) ? end : duration;
}

/// How far back and how far on an item can move, as it plays.
Range roomToDelay(const Effect& effect, Selection item, double step) {
    const ItemClock clock = ItemClock::of(effect, item);
    Range room(-endless, endless);
    const auto keepWithin = [&](double time, double end) {
        room = {std::max(room.min, -time / clock.speed),
                std::min(room.max, std::max(0.0, (end - time) / clock.speed - step))};
    };
    // Many tracks begin at 0. Such a key stays there, or it would keep a later start from ever moving back.
    const bool hasStart = hasOwnStart(effect, item);
    forEachFreeTime(effect, item, [&](double time) {
        if (time > 0 || !hasStart)
            keepWithin(time, endless);
    });
    if (item.kind == ItemKind::Group)
        keepWithin(effect.groups[item.index].timeOffset, effect.loop ? clock.ownCycle() : endless);
    if (item.kind != ItemKind::Emitter)
        return room;
    const Emitter& emitter = effect.emitters[item.index];
    if (movesWithWindow(emitter))
        keepWithin(emitter.emission.delay, clock.ownCycle());
    for (const Burst& burst : emitter.emission.bursts)
        keepWithin(burst.time, effect.duration);
    return room;
}

void delayItem(Effect& effect, Selection item, double seconds) {
    const ItemClock clock = ItemClock::of(effect, item);
    const double by = seconds * clock.speed;
    const auto shift = [by](double& time) { time = std::max(0.0, tidiedTime(time + by)); };
    forEachFreeTime(effect, item, shift);
    if (item.kind != ItemKind::Emitter)
        return;
    Emitter& emitter = effect.emitters[item.index];
    for (Burst& burst : emitter.emission.bursts)
        shift(burst.time);
    // A window that fills the cycle has no room to move, so it gives way at the end.
    if (const Range window = clock.ownWindow(emitter.emission); movesWithWindow(emitter) && window.varies())
        setWindow(emitter.emission, window.min + by, window.max + by, clock);
    else if (movesWithWindow(emitter))
        shift(emitter.emission.delay);
}

} // namespace

bool usesWindow(const Emitter& emitter) {
    const auto drivesEmission = [](const Track& track) { return track.property.starts_with("emission."); };
    return emitter.emission.rate > 0 || emitter.emission.perMeter > 0 || emitter.emission.minAlive > 0 ||
           std::ranges::any_of(emitter.tracks, drivesEmission);
}

void setWindow(Emission& emission, double start, double end, const ItemClock& clock) {
    emission.delay = std::max(0.0, tidiedTime(start));
    emission.length =
        tidiedTime(end - clock.ownCycle()) >= 0 ? std::nullopt : std::optional(tidiedTime(end - start));
}

std::optional<Range> barOf(const Effect& effect, Selection item) {
    const ItemClock clock = ItemClock::of(effect, item);
    if (item.kind == ItemKind::Group) {
        const Group& group = effect.groups[item.index];
        return Range(clock.played(group.timeOffset),
                     clock.played(group.timeOffset + lengthOfGroup(effect, group) / group.speed));
    }
    std::optional<Range> bar;
    const auto include = [&](double time) {
        bar = bar ? Range(std::min(bar->min, time), std::max(bar->max, time)) : Range(time);
    };
    if (item.kind == ItemKind::Emitter) {
        const Emitter& emitter = effect.emitters[item.index];
        if (const Range window = clock.ownWindow(emitter.emission); usesWindow(emitter))
            return Range(clock.played(window.min), clock.played(window.max));
        for (const Burst& burst : emitter.emission.bursts)
            include(clock.played(burst).time);
    }
    forEachFreeTime(effect, item, [&](double time) { include(clock.played(time)); });
    return bar;
}

void delayItems(Effect& effect, const Selections& items, double seconds, double step) {
    Selections moving = outermost(effect, items);
    std::erase_if(moving, [](Selection item) { return !isTimed(item); });
    for (const Selection item : moving) {
        const Range room = roomToDelay(effect, item, step);
        seconds = std::clamp(seconds, room.min, room.max);
    }
    if (tidiedTime(seconds) == 0)
        return;
    for (const Selection item : moving)
        delayItem(effect, item, seconds);
}

} // namespace driftless

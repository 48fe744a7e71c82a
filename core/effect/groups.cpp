#include "core/effect/groups.h"

#include "core/effect/driven_properties.h"
#include "core/effect/edits.h"
#include "core/effect/limits.h"
#include "core/effect/traced_path.h"

#include <algorithm>

namespace driftless {
namespace {

void delayTracks(std::vector<Track>& tracks, double seconds) {
    for (Track& track : tracks)
        for (TrackKey& key : track.keys)
            key.at += track.parameter.empty() ? seconds : 0;
}

void delayEmitter(Emitter& emitter, double seconds) {
    emitter.emission.delay += seconds;
    for (Burst& burst : emitter.emission.bursts) {
        burst.time += seconds;
        delayTracks(burst.tracks, seconds);
    }
    for (Child& child : emitter.children)
        delayTracks(child.tracks, seconds);
    for (PathKey& key : emitter.path)
        key.time += seconds;
}

template <typename Item>
void takeGroupsTime(Item& item, std::vector<Item> Effect::*list, const GroupStanding& standing,
                    const Effect& effect) {
    if (standing.speed != 1) {
        Effect alone{.parameters = effect.parameters};
        (alone.*list).push_back(std::move(item));
        retimeEffect(alone, 1 / standing.speed);
        item = std::move((alone.*list).front());
    }
    delayTracks(item.tracks, standing.timeOffset);
    if constexpr (std::is_same_v<Item, Emitter>)
        delayEmitter(item, standing.timeOffset);
}

template <typename Item>
void takeGroupsSwitches(Item& item, const Effect& effect) {
    for (const Group* group = findNamed(effect.groups, item.group); group != nullptr;
         group = findNamed(effect.groups, group->group)) {
        item.enabled &= group->enabled;
        for (const Track& track : group->tracks)
            if (track.property == "enabled")
                item.tracks.emplace_back(track).mode = TrackMode::Multiply;
    }
}

void spellOutRide(Emitter& emitter, const Ride& ride, const TracedPath& path, double duration) {
    const double length = ride.length.value_or(std::max(duration - ride.delay, 1e-6));
    const auto steps = static_cast<int>(
        std::clamp(std::ceil(static_cast<double>(path.points().size() - 1) * std::abs(ride.laps)), 128.0,
                   static_cast<double>(limits::points - 1)));
    Track position{"position", {}, TrackMode::Add};
    Track turn{emitter.shape.outward ? "shape.rotation" : "motion.direction", {}, TrackMode::Add};
    double heading = 0;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const auto [point, slope] = path.at(ride.start + ride.laps * ride.ease.at(share));
        position.keys.push_back({ride.delay + length * share, numbersOf(point)});
        if (slope != Vec2{})
            heading += degreesOf(rotated(ride.laps < 0 ? -slope : slope, directionOf(-heading)));
        turn.keys.push_back({position.keys.back().at, {{heading}}});
    }
    // Whole laps end where they began, which rounding must not make a jump.
    if (const double covered = ride.laps * (ride.ease.at(1) - ride.ease.at(0));
        path.isClosed() && covered == std::round(covered))
        position.keys.back().value = position.keys.front().value;
    emitter.tracks.push_back(std::move(position));
    if (ride.aims)
        emitter.tracks.push_back(std::move(turn));
}

void spellOutPaths(Emitter& emitter, const Effect& effect, double duration) {
    if (const std::optional<Ride> ride = std::exchange(emitter.ride, std::nullopt))
        spellOutRide(emitter, *ride, TracedPath(*findNamed(effect.paths, ride->path)), duration);
    if (Shape& shape = emitter.shape; shape.type == ShapeType::Path) {
        const TracedPath path(*findNamed(effect.paths, std::exchange(shape.path, {})));
        shape.type = path.isClosed() ? ShapeType::Polygon : ShapeType::Polyline;
        shape.edgeOnly = path.isClosed();
        shape.points.assign(path.points().begin(), path.points().end() - (path.isClosed() ? 1 : 0));
    }
}

} // namespace

GroupStanding standingOf(const Effect& effect, std::string_view group) {
    const Group* own = group.empty() ? nullptr : findNamed(effect.groups, group);
    if (own == nullptr)
        return {};
    const GroupStanding outer = standingOf(effect, own->group);
    return {outer.pose * Pose::of(own->transform()), outer.effectTimeOf(own->timeOffset),
            outer.speed * own->speed, outer.enabled && own->enabled};
}

Effect flattened(Effect effect) {
    const double duration = effect.duration;
    std::vector<Group> groups = effect.groups;
    for (Group& group : groups) {
        takeGroupsTime(group, &Effect::groups, standingOf(effect, group.group), effect);
        group.timeOffset = 0;
        group.speed = 1;
    }
    for (Emitter& emitter : effect.emitters) {
        const GroupStanding standing = standingOf(effect, emitter.group);
        // What lasts for the rest of a cycle still does so in a loop. Without a loop, the cycle grows to hold
        // it.
        spellOutPaths(emitter, effect,
                      effect.loop ? (duration - standing.timeOffset) * standing.speed : duration);
        if (!effect.loop && !groups.empty()) {
            const Range window = emissionWindow(emitter.emission, duration);
            emitter.emission.length = window.max - window.min;
            for (Burst& burst : emitter.emission.bursts)
                burst.repeats = firingsWithin(burst, duration);
            effect.duration = std::max(effect.duration, standing.effectTimeOf(duration));
        }
        takeGroupsTime(emitter, &Effect::emitters, standing, effect);
        for (Burst& burst : emitter.emission.bursts)
            burst.time -= effect.loop ? duration * std::floor(burst.time / duration) : 0;
    }
    for (Collider& collider : effect.colliders)
        takeGroupsTime(collider, &Effect::colliders, standingOf(effect, collider.group), effect);
    for (ForceField& field : effect.fields)
        takeGroupsTime(field, &Effect::fields, standingOf(effect, field.group), effect);

    effect.groups = std::move(groups);
    const auto switchAll = [&](auto& items) {
        for (auto& item : items)
            takeGroupsSwitches(item, effect);
    };
    switchAll(effect.emitters);
    switchAll(effect.colliders);
    switchAll(effect.fields);
    for (Group& group : effect.groups)
        std::erase_if(group.tracks, [](const Track& track) { return track.property == "enabled"; });
    return effect;
}

} // namespace driftless

#include "core/sim/program/compiled_effect.h"

#include "core/effect/groups.h"
#include "core/sim/program/seamless.h"

#include <numeric>

namespace driftless {
namespace {

std::vector<std::size_t> parentsFirst(const std::vector<EmitterProgram>& emitters) {
    std::vector<int> parentsLeft(emitters.size());
    for (const EmitterProgram& parent : emitters)
        for (const ChildLink& link : parent.links)
            ++parentsLeft[link.target];
    std::vector<std::size_t> order;
    for (auto next = parentsLeft.begin();
         (next = std::find(parentsLeft.begin(), parentsLeft.end(), 0)) != parentsLeft.end();) {
        *next = -1;
        order.push_back(static_cast<std::size_t>(next - parentsLeft.begin()));
        for (const ChildLink& link : emitters[order.back()].links)
            --parentsLeft[link.target];
    }
    return order;
}

std::vector<Island> islandsOf(const Effect& effect, const std::vector<EmitterProgram>& emitters) {
    // The gravity system takes part as one more emitter.
    const std::size_t gravity = emitters.size();
    std::vector<std::size_t> label(emitters.size() + 1);
    std::iota(label.begin(), label.end(), 0);
    const auto join = [&](std::size_t a, std::size_t b) {
        std::replace(label.begin(), label.end(), std::size_t{label[a]}, std::size_t{label[b]});
    };
    for (std::size_t index = 0; index < emitters.size(); ++index) {
        for (const ChildLink& link : emitters[index].links)
            join(index, link.target);
        if (emitters[index].makesBodies() || emitters[index].motion.isPulled)
            join(index, gravity);
    }

    std::vector<Island> islands(label.size());
    for (const std::size_t index : parentsFirst(emitters)) {
        if (emitters[index].enabled) {
            islands[label[index]].members.push_back(index);
            islands[label[index]].onTicks |= emitters[index].motion.onTicks;
        }
    }
    if (effect.gravity) {
        islands[label[gravity]].hasGravity = true;
        islands[label[gravity]].onTicks |= effect.gravity->look.trailLength > 0;
    }
    std::erase_if(islands, [](const Island& island) { return island.members.empty() && !island.hasGravity; });
    return islands;
}

void sizeTriggerQueues(std::vector<EmitterProgram>& emitters) {
    // In a corner one particle may hit many times at once. Triggers past the queue are counted as skipped.
    constexpr std::size_t spare = 64;
    constexpr std::size_t most = std::size_t{1} << 21;
    for (const EmitterProgram& parent : emitters) {
        for (const ChildLink& link : parent.links) {
            std::size_t& capacity = emitters[link.target].triggerCapacity;
            const std::size_t each = link.child.on == ChildTrigger::Collision ? 2 : 1;
            capacity = std::min(most, capacity + each * parent.capacity + spare);
        }
    }
}

void noteInheritedLooks(std::vector<EmitterProgram>& emitters) {
    for (const EmitterProgram& parent : emitters) {
        for (const ChildLink& link : parent.links) {
            LookProgram& drawing = emitters[link.target].drawing;
            drawing.keepsTint |= link.child.inheritColor;
            drawing.keepsDraws |= link.child.inheritSpin;
            drawing.rotates |= link.child.inheritSpin;
        }
    }
}

/// Bodies hold no draws, and an emitter in local space takes its particles along.
ReadTime readTimeOf(const DrivenProperty& property, const Emitter& emitter) {
    const bool atOnce = emitter.body ? property.name().starts_with("look.")
                                     : emitter.space == Space::Local && property.name() == "position";
    return atOnce ? ReadTime::Drawing : property.field().read;
}

/// Hands each driven property of an enabled item to the program that reads it.
void bindTracks(CompiledEffect& compiled, std::vector<EmitterDraft>& drafts) {
    Effect& effect = compiled.played;
    const auto bind = [&](const DrivenProperty& property, const auto& item, TrackProgram& program,
                          const Vec2* origin = nullptr) {
        if (item.enabled)
            program.add(property, effect.parameters, item.placement, compiled.groups[item.group].pose,
                        origin);
        compiled.isDriven |= item.enabled;
    };
    for (const DrivenProperty& property : drivenPropertiesOf(effect)) {
        if (property.list == ItemList::Groups) {
            compiled.groups.bind(property);
            compiled.isDriven = true;
        } else if (property.list == ItemList::Colliders) {
            bind(property, effect.colliders[property.item], compiled.colliderTracks);
        } else if (property.list == ItemList::Fields) {
            bind(property, effect.fields[property.item], compiled.fieldTracks);
        } else {
            const Emitter& emitter = effect.emitters[property.item];
            const ReadTime read = readTimeOf(property, emitter);
            const bool isInShape = property.field().isPlace() && property.name().starts_with("shape.");
            EmitterDraft& draft = drafts[property.item];
            bind(property, emitter, draft.tracks[static_cast<std::size_t>(read)],
                 !isInShape                      ? nullptr
                 : emitter.space == Space::Local ? &compiled.effect.emitters[property.item].position
                                                 : &emitter.position);
            draft.keepsDraws |= read == ReadTime::Birth && property.name().starts_with("look.") &&
                                property.name() != "look.birthScale" &&
                                property.name() != "look.rotationOffset";
        }
    }
}

/// A rate is scheduled as it is with the parameters' defaults, so that a seamless effect repeats with those.
/// Other values of the parameters multiply that.
void widenAllButRates(Effect& effect, const std::vector<EmitterDraft>& drafts) {
    widenDrivenProperties(effect);
    std::vector<ParameterValue> defaults;
    for (const Parameter& parameter : effect.parameters)
        defaults.push_back({parameter.defaultValue});
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        TrackProgram rates = drafts[index].tracks[static_cast<std::size_t>(ReadTime::Rate)];
        if (rates.empty())
            continue;
        Emitter& emitter = effect.emitters[index];
        const Emission widest = emitter.emission;
        rates.follow({0, defaults});
        Emission& emission = emitter.emission;
        emitter.enabled = true;
        emission.rate = emission.rate > 0 ? emission.rate : widest.rate;
        emission.perMeter = emission.perMeter > 0 ? emission.perMeter : widest.perMeter;
        emission.minAlive = widest.minAlive;
        for (std::size_t burst = 0; burst < widest.bursts.size(); ++burst)
            emission.bursts[burst].count = widest.bursts[burst].count;
    }
}

bool canRecolor(const Effect& effect) {
    const auto changes = [](const auto& item) { return item.recolor.values() != Recolor{}; };
    const auto drives = [](const Track& track) { return track.property.starts_with("recolor."); };
    return changes(effect) || std::ranges::any_of(effect.variants, changes) ||
           std::ranges::any_of(effect.groups, [&](const Group& group) {
               return changes(group) || std::ranges::any_of(group.tracks, drives);
           });
}

ColliderSet stillCollidersOf(const CompiledEffect& effect, Placement placement) {
    std::vector<ColliderOutline> outlines;
    for (std::size_t index = 0; index < effect.played.colliders.size(); ++index)
        if (const Collider& collider = effect.played.colliders[index];
            collider.enabled && effect.standsStill(collider) && collider.placement == placement)
            outlines.push_back(effect.outlineAt(index));
    return ColliderSet(outlines);
}

} // namespace

ColliderOutline CompiledEffect::outlineAt(std::size_t collider) const {
    ColliderOutline outline = outlineOf(played.colliders[collider], collider);
    outline.pose = groups[played.colliders[collider].group].pose * outline.pose;
    return outline;
}

CompiledEffect::CompiledEffect(Effect definition)
    : effect(std::move(definition)), played(flattened(effect)),
      groups(played), cycle{played.duration, instantOf(played.duration), effect.loop}, ticks(effect.tickRate),
      prewarm(nanosOf(effect.prewarm)), textures(texturesOf(effect)) {
    if (effect.seamless && obstaclesToRepeating(effect).empty()) {
        const SeamlessTiming timing = seamlessTiming(effect);
        cycle = {secondsOf(timing.cycle), {timing.cycle}, true, true};
        ticks = TickGrid::repeating(timing.cycle, timing.ticksPerCycle);
        prewarm += timing.cycle * timing.warmUpCycles;
    }
    std::vector<EmitterDraft> drafts;
    for (Emitter& emitter : played.emitters) {
        spellOutTracks(emitter, played.duration);
        drafts.push_back({.scheduled = takeScheduledTracks(emitter),
                          .position = emitter.position,
                          .usualSize = emitter.look.size.start.at(0.5) * emitter.look.birthScale});
    }
    recolors = canRecolor(effect);
    bindTracks(*this, drafts);
    if (isDriven)
        widenAllButRates(played, drafts);
    emitters.reserve(drafts.size());
    for (EmitterDraft& draft : drafts)
        emitters.emplace_back(played, played.emitters[emitters.size()], groups, std::move(draft), cycle,
                              ticks, textures);
    noteInheritedLooks(emitters);
    for (std::size_t placement = 0; placement < placementCount; ++placement)
        stillColliders[placement] = stillCollidersOf(*this, static_cast<Placement>(placement));
    sizeTriggerQueues(emitters);
    islands = islandsOf(effect, emitters);
}

} // namespace driftless

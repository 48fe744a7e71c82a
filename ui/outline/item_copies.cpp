#include "ui/outline/item_copies.h"

#include "core/effect/edits.h"
#include "ui/document/new_items.h"
#include "ui/outline/item_edits.h"

#include <map>
#include <set>
#include <span>

namespace driftless {
namespace {

using EmitterNames = std::set<std::string>;
using NewNames = std::map<std::string, std::string>;

bool hasEmitterNamed(const Effect& effect, const std::string& name) {
    return std::ranges::find(effect.emitters, name, &Emitter::name) != effect.emitters.end();
}

bool startsAfter(const Emitter& emitter, double time) {
    return emitter.emission.delay >= time ||
           std::ranges::any_of(emitter.emission.bursts, [time](const Burst& it) { return it.time >= time; });
}

void gatherWithChildren(const Effect& target, const Effect& source, const Emitter& emitter,
                        EmitterNames& names) {
    if (!names.insert(emitter.name).second)
        return;
    for (const Child& child : emitter.children) {
        const auto setOff = std::ranges::find(source.emitters, child.emitter, &Emitter::name);
        if (setOff != source.emitters.end() && std::ranges::count(target.emitters, *setOff) == 0)
            gatherWithChildren(target, source, *setOff, names);
    }
}

/// The target's gravity system. If it has none, it gets the source's settings.
Gravity& adoptedGravity(Effect& target, const Effect& source) {
    if (target.gravity)
        return *target.gravity;
    Gravity& gravity = target.gravity.emplace(source.gravity.value_or(Gravity{}));
    gravity.bodies = {};
    return gravity;
}

NewNames appendEmitters(Effect& target, const Effect& source, const EmitterNames& names) {
    NewNames newNames;
    const std::size_t first = target.emitters.size();
    for (Emitter emitter : source.emitters) {
        if (!names.contains(emitter.name))
            continue;
        std::string& newName = newNames[emitter.name];
        newName = unusedEmitterName(target, emitter.name);
        emitter.name = newName;
        emitter.seed = freshSeed();
        if (emitter.body)
            adoptedGravity(target, source);
        if (startsAfter(emitter, target.duration))
            target.duration = std::max(target.duration, source.duration);
        target.emitters.push_back(std::move(emitter));
    }
    for (std::size_t index = first; index < target.emitters.size(); ++index)
        for (Child& child : target.emitters[index].children)
            if (const auto renamed = newNames.find(child.emitter); renamed != newNames.end())
                child.emitter = renamed->second;
    return newNames;
}

Selection appendEmitter(Effect& target, const Effect& source, const Emitter& emitter) {
    EmitterNames names;
    gatherWithChildren(target, source, emitter, names);
    const std::string name = appendEmitters(target, source, names).at(emitter.name);
    const auto copy = std::ranges::find(target.emitters, name, &Emitter::name);
    return {ItemKind::Emitter, static_cast<std::size_t>(copy - target.emitters.begin())};
}

Selection appendField(Effect& target, ForceField field) {
    std::erase_if(field.emitters, [&](const std::string& name) { return !hasEmitterNamed(target, name); });
    if (field.type == ForceFieldType::Noise)
        field.seed = freshSeed();
    target.fields.push_back(std::move(field));
    return {ItemKind::Field, target.fields.size() - 1};
}

Selection appendBodies(Effect& target, const Effect& source, std::span<const ListedBody> bodies) {
    std::vector<ListedBody>& listed = adoptedGravity(target, source).bodies.edit();
    listed.insert(listed.end(), bodies.begin(), bodies.end());
    return bodies.size() == 1 ? Selection{ItemKind::Body, listed.size() - 1} : Selection{ItemKind::Gravity};
}

Selection appendEverything(Effect& target, const Effect& source) {
    const Selection firstEmitter{ItemKind::Emitter, target.emitters.size()};
    EmitterNames names;
    for (const Emitter& emitter : source.emitters)
        names.insert(emitter.name);
    const NewNames newNames = appendEmitters(target, source, names);

    target.colliders.insert(target.colliders.end(), source.colliders.begin(), source.colliders.end());
    for (ForceField field : source.fields) {
        // A field that acted on all of its own effect must not reach the emitters that were here before.
        if (field.emitters.empty())
            field.emitters.assign(names.begin(), names.end());
        for (std::string& name : field.emitters)
            if (const auto renamed = newNames.find(name); renamed != newNames.end())
                name = renamed->second;
        appendField(target, std::move(field));
    }
    if (source.gravity)
        appendBodies(target, source, source.gravity->bodies.items());
    return names.empty() ? Selection{ItemKind::Gravity} : firstEmitter;
}

} // namespace

Selection insertCopy(Effect& target, const Effect& source, Selection item) {
    const Gravity gravity = source.gravity.value_or(Gravity{});
    switch (item.kind) {
    case ItemKind::Emitter:
        return appendEmitter(target, source, source.emitters[item.index]);
    case ItemKind::Collider:
        target.colliders.push_back(source.colliders[item.index]);
        return {ItemKind::Collider, target.colliders.size() - 1};
    case ItemKind::Field:
        return appendField(target, source.fields[item.index]);
    case ItemKind::Gravity:
        return appendBodies(target, source, gravity.bodies.items());
    case ItemKind::Body:
        return appendBodies(target, source, {&gravity.bodies[item.index], 1});
    case ItemKind::Effect:
    case ItemKind::Group:
    case ItemKind::Path:
        break;
    }
    return appendEverything(target, source);
}

Selection duplicateItem(Effect& effect, Selection item) {
    const Effect original = effect;
    const Selection copy = insertCopy(effect, original, item);
    if (item.kind == ItemKind::Emitter)
        for (ForceField& field : effect.fields)
            if (std::ranges::count(field.emitters, original.emitters[item.index].name) > 0)
                field.emitters.push_back(effect.emitters[copy.index].name);
    moveItem(effect, copy, item.index + 1);
    return {item.kind, item.index + 1};
}

} // namespace driftless

#include "ui/document/item_grouping.h"

#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "core/effect/node.h"
#include "core/sim/look/material_program.h"
#include "ui/document/item_placing.h"
#include "ui/document/item_tree.h"

#include <algorithm>
#include <set>

namespace driftless {
namespace {

std::vector<ItemId> idsOfItems(Effect& effect, const Selections& items) {
    identifyItems(effect);
    std::vector<ItemId> ids;
    ids.reserve(items.size());
    for (const Selection item : items)
        ids.push_back(item.idIn(effect));
    return ids;
}

Selections itemsWithIds(const Effect& effect, const std::vector<ItemId>& ids) {
    Selections items;
    for (const ItemId id : ids)
        if (const std::optional<Selection> item = Selection::ofItem(effect, id))
            items.push_back(*item);
    return items;
}

Selections outermostGroupable(const Effect& effect, Selections items) {
    std::erase_if(items, [&](Selection item) { return groupOf(effect, item) == nullptr; });
    return outermost(effect, items);
}

/// Gathers the moved items of one list ahead of the first other one among `following`.
template <typename Item>
void gatherBefore(std::vector<Item>& list, ItemKind kind, const std::set<ItemId>& moved,
                  const Selections& following) {
    const auto stays = [&](const Item& item) { return !moved.contains(item.identity.id); };
    const auto next = std::ranges::find_if(
        following, [&](Selection it) { return it.kind == kind && stays(list[it.index]); });
    const auto gap =
        next == following.end() ? list.end() : list.begin() + static_cast<std::ptrdiff_t>(next->index);
    std::stable_partition(list.begin(), gap, stays);
    std::stable_partition(gap, list.end(), std::not_fn(stays));
}

/// The rows from `before` on, or those after all of `parent`.
Selections rowsFrom(const Effect& effect, Selection parent, std::optional<Selection> before) {
    Selections rows;
    bool reached = false;
    for (const TreeRow& row : treeRows(effect)) {
        reached |= row.item == before.value_or(parent);
        if (reached && (before || (row.item != parent && !liesWithin(effect, row.item, parent))))
            rows.push_back(row.item);
    }
    return rows;
}

void recolorLook(Look& look, const Recolor& change) {
    if (change == Recolor{})
        return;
    for (Gradient* gradient : {&look.color, look.altColor ? &*look.altColor : nullptr})
        if (gradient != nullptr)
            for (auto& stop : gradient->stops)
                stop.color = recolored(stop.color, change);
    for (std::optional<Material>* material : {&look.material, look.trail ? &look.trail->material : nullptr,
                                              look.ribbon ? &look.ribbon->material : nullptr})
        if (material != nullptr && *material)
            recolor(**material, change);
}

/// Gives the direct members the time and the switch of their group, as playing would.
void handDownTime(Effect& effect, const Group& group) {
    Effect part{.duration = effect.duration,
                .loop = effect.loop,
                .parameters = effect.parameters,
                .groups = {group},
                .paths = effect.paths};
    part.groups[0].group.clear();
    const auto isMember = [&](const auto& item) { return item.group == group.name; };
    std::ranges::copy_if(effect.emitters, std::back_inserter(part.emitters), isMember);
    std::ranges::copy_if(effect.colliders, std::back_inserter(part.colliders), isMember);
    std::ranges::copy_if(effect.fields, std::back_inserter(part.fields), isMember);
    // Flattening would replace the uses of shared paths, which are to stay.
    for (Emitter& emitter : part.emitters)
        emitter.ride.reset();
    part = flattened(std::move(part));
    effect.duration = part.duration;

    const GroupStanding own{.timeOffset = group.timeOffset, .speed = group.speed};
    for (Emitter& emitter : part.emitters) {
        const Emitter& before = effect.emitters[*indexOfItem(effect.emitters, emitter.identity.id)];
        if (before.shape.type == ShapeType::Path)
            emitter.shape = before.shape;
        emitter.ride = before.ride;
        if (emitter.ride)
            emitter.ride->delay = own.effectTimeOf(emitter.ride->delay);
        if (emitter.ride && emitter.ride->length)
            *emitter.ride->length /= own.speed;
    }
    const auto putBack = [](auto& list, const auto& changed) {
        for (const auto& item : changed)
            list[*indexOfItem(list, item.identity.id)] = item;
    };
    putBack(effect.emitters, part.emitters);
    putBack(effect.colliders, part.colliders);
    putBack(effect.fields, part.fields);
    for (Group& inner : effect.groups) {
        if (!isMember(inner))
            continue;
        inner.enabled &= group.enabled;
        inner.timeOffset = own.effectTimeOf(inner.timeOffset);
        inner.speed *= own.speed;
        for (Track& track : inner.tracks)
            for (TrackKey& key : track.keys)
                key.at = track.parameter.empty() ? own.effectTimeOf(key.at) : key.at;
    }
}

std::vector<ItemId> dissolveGroup(Effect& effect, Selection item) {
    const Group group = effect.groups[item.index];
    if (group.timeOffset != 0 || group.speed != 1 || !group.enabled ||
        std::ranges::count(group.tracks, "enabled", &Track::property) > 0)
        handDownTime(effect, group);
    std::vector<ItemId> members;
    for (const TreeRow& row : treeRows(effect)) {
        if (parentOf(effect, row.item) != item)
            continue;
        members.push_back(row.item.idIn(effect));
        changeGroup(effect, row.item, parentOf(effect, item));
        if (row.item.kind == ItemKind::Emitter) {
            recolorLook(effect.emitters[row.item.index].look, group.recolor.values());
        } else if (row.item.kind == ItemKind::Group) {
            Recoloring& inner = effect.groups[row.item.index].recolor;
            const Recolor both = inner.values().then(group.recolor.values());
            inner = {both.hue, both.saturation, both.brightness, inner.annotations};
        }
    }
    effect.groups.erase(effect.groups.begin() + static_cast<std::ptrdiff_t>(item.index));
    return members;
}

} // namespace

std::string firstFreeName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken) {
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string::npos && space > 0 && wanted[space] == ' ';
    const std::string stem = (numbered ? wanted.substr(0, space) : wanted) + ' ';
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

void renameWithReferences(Effect& effect, Selection item, const std::string& name) {
    const bool isGroup = item.kind == ItemKind::Group;
    std::string& own = isGroup ? effect.groups[item.index].name : effect.paths[item.index].name;
    renameReferences(effect, isGroup ? FieldRole::GroupName : FieldRole::PathName, std::exchange(own, name),
                     name);
}

Selection addGroup(Effect& effect, const std::string& name) {
    effect.groups.push_back({.name = firstFreeName(name, [&](const std::string& it) {
                                 return findNamed(effect.groups, it) != nullptr;
                             })});
    return {ItemKind::Group, effect.groups.size() - 1};
}

void nameGroupOf(Effect& effect, Selection item, const std::string& name) {
    const std::optional<Located<Node>> group = editFieldAt(effect, item.path() + ".group");
    group->owner.set(*group->field, name);
}

void changeGroup(Effect& effect, Selection item, Selection parent) {
    if (groupOf(effect, item) == nullptr || parentOf(effect, item) == parent)
        return;
    const std::string name = parent.kind == ItemKind::Group ? effect.groups[parent.index].name : "";
    transformItem(effect, item, relativePose(spaceOf(effect, item), standingOf(effect, name).pose));
    nameGroupOf(effect, item, name);
}

Selections arrangeItems(Effect& effect, const Selections& items, Selection parent,
                        std::optional<Selection> before) {
    const std::vector<ItemId> ids = idsOfItems(effect, items);
    Selections moving = outermost(effect, items);
    std::erase_if(moving, [&](Selection item) { return item == parent || liesWithin(effect, parent, item); });
    const Selections following = rowsFrom(effect, parent, before);
    for (const Selection item : moving)
        changeGroup(effect, item, parent);

    const std::vector<ItemId> movedIds = idsOfItems(effect, withMembers(effect, moving));
    const std::set<ItemId> moved(movedIds.begin(), movedIds.end());
    gatherBefore(effect.emitters, ItemKind::Emitter, moved, following);
    gatherBefore(effect.colliders, ItemKind::Collider, moved, following);
    gatherBefore(effect.fields, ItemKind::Field, moved, following);
    gatherBefore(effect.groups, ItemKind::Group, moved, following);
    gatherBefore(effect.paths, ItemKind::Path, moved, following);
    return itemsWithIds(effect, ids);
}

Selection groupItems(Effect& effect, const Selections& items, const std::string& name) {
    const Selections members = outermostGroupable(effect, items);
    Selection parent = members.empty() ? Selection{} : parentOf(effect, members.front());
    while (parent.kind == ItemKind::Group &&
           !std::ranges::all_of(members, [&](Selection it) { return liesWithin(effect, it, parent); }))
        parent = parentOf(effect, parent);
    std::optional<Selection> first;
    for (const TreeRow& row : treeRows(effect))
        if (!first && std::ranges::count(members, row.item) > 0)
            first = row.item;

    // A floor or a field may lie far from what is seen, so only what is seen decides.
    Selections seen = members;
    std::erase_if(seen,
                  [](Selection it) { return it.kind == ItemKind::Collider || it.kind == ItemKind::Field; });
    const Bounds bounds = boundsOfPlaces(effect, seen.empty() ? members : seen, parent);
    const Selection group = addGroup(effect, name);
    effect.groups.back().group = parent.kind == ItemKind::Group ? effect.groups[parent.index].name : "";
    transformItem(effect, group, {.origin = bounds.empty() ? Vec2{} : bounds.center()});
    const std::vector<ItemId> id = idsOfItems(effect, {group});
    arrangeItems(effect, members, group, first);
    return itemsWithIds(effect, id).front();
}

Selections ungroupItems(Effect& effect, const Selections& items) {
    std::vector<ItemId> members;
    for (const ItemId id : idsOfItems(effect, items))
        if (const std::optional<Selection> item = Selection::ofItem(effect, id);
            item && item->kind == ItemKind::Group)
            std::ranges::copy(dissolveGroup(effect, *item), std::back_inserter(members));
    return members.empty() ? Selections{Selection{}} : itemsWithIds(effect, members);
}

} // namespace driftless

#include "ui/outline/item_edits.h"

#include "core/effect/edits.h"
#include "core/effect/node.h"
#include "ui/document/item_grouping.h"
#include "ui/document/item_tree.h"

#include <algorithm>

namespace driftless {
namespace {

/// Calls `visit` with an item of a kind that has a name and can be turned off.
template <typename EffectType, typename Visit>
void visitSwitchable(EffectType& effect, Selection item, Visit visit) {
    if (item.kind == ItemKind::Emitter)
        visit(effect.emitters[item.index]);
    else if (item.kind == ItemKind::Collider)
        visit(effect.colliders[item.index]);
    else if (item.kind == ItemKind::Field)
        visit(effect.fields[item.index]);
    else if (item.kind == ItemKind::Group)
        visit(effect.groups[item.index]);
}

template <typename Visit>
void visitList(Effect& effect, ItemKind kind, Visit visit) {
    if (kind == ItemKind::Emitter)
        visit(effect.emitters);
    else if (kind == ItemKind::Collider)
        visit(effect.colliders);
    else if (kind == ItemKind::Field)
        visit(effect.fields);
    else if (kind == ItemKind::Group)
        visit(effect.groups);
    else if (kind == ItemKind::Path)
        visit(effect.paths);
    else if (kind == ItemKind::Body && effect.gravity)
        visit(effect.gravity->bodies.edit());
}

void removeGravity(Effect& effect) {
    effect.gravity.reset();
    for (Emitter& emitter : effect.emitters) {
        emitter.body.reset();
        std::erase_if(emitter.children, [](const Child& child) {
            return child.on == ChildTrigger::Merge || child.on == ChildTrigger::Split;
        });
    }
}

void dropUsesOfPath(Effect& effect, const std::string& name) {
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        Emitter& emitter = effect.emitters[index];
        if (emitter.ride && emitter.ride->path == name)
            emitter.ride.reset();
        if (emitter.motion.follow && emitter.motion.follow->path == name)
            emitter.motion.follow.reset();
        if (emitter.shape.type != ShapeType::Path || emitter.shape.path != name)
            continue;
        const auto type = editFieldAt(effect, Selection{ItemKind::Emitter, index}.path() + ".shape.type");
        type->owner.set(*type->field, ChoiceIndex{static_cast<std::size_t>(ShapeType::Point)});
    }
}

void removeItem(Effect& effect, Selection item) {
    if (item.kind == ItemKind::Path)
        dropUsesOfPath(effect, effect.paths[item.index].name);
    if (item.kind == ItemKind::Emitter)
        removeEmitter(effect, item.index);
    else if (item.kind == ItemKind::Gravity)
        removeGravity(effect);
    else
        visitList(effect, item.kind,
                  [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index)); });
}

/// The row beside an item among those of its group that it can change places with.
std::optional<Selection> neighborOf(const Effect& effect, Selection item, int step,
                                    const Selections& passed) {
    const auto layer = [](ItemKind kind) { return kind == ItemKind::Group ? ItemKind::Emitter : kind; };
    Selections siblings;
    for (const TreeRow& row : treeRows(effect))
        if (layer(row.item.kind) == layer(item.kind) && parentOf(effect, row.item) == parentOf(effect, item))
            siblings.push_back(row.item);
    const auto beside = std::ranges::find(siblings, item) - siblings.begin() + step;
    if (beside < 0 || beside >= std::ssize(siblings) || std::ranges::count(passed, siblings[beside]) > 0)
        return std::nullopt;
    return siblings[beside];
}

} // namespace

const std::string* itemName(const Effect& effect, Selection item) {
    const std::string* name = item.kind == ItemKind::Effect ? &effect.name
                              : item.kind == ItemKind::Path ? &effect.paths[item.index].name
                                                            : nullptr;
    visitSwitchable(effect, item, [&](const auto& it) { name = &it.name; });
    return name;
}

void renameItem(Effect& effect, Selection item, const std::string& name) {
    if (item.kind == ItemKind::Effect)
        effect.name = name;
    else if (item.kind == ItemKind::Emitter)
        renameEmitter(effect, item.index, name);
    else if (item.kind == ItemKind::Group || item.kind == ItemKind::Path)
        renameWithReferences(effect, item, name);
    else
        visitSwitchable(effect, item, [&](auto& it) { it.name = name; });
}

std::optional<bool> isItemEnabled(const Effect& effect, Selection item) {
    std::optional<bool> enabled;
    visitSwitchable(effect, item, [&](const auto& it) { enabled = it.enabled; });
    return enabled;
}

void setItemEnabled(Effect& effect, Selection item, bool enabled) {
    visitSwitchable(effect, item, [&](auto& it) { it.enabled = enabled; });
}

bool isListed(Selection item) {
    return item.kind != ItemKind::Effect && item.kind != ItemKind::Gravity;
}

void moveItem(Effect& effect, Selection item, std::size_t to) {
    visitList(effect, item.kind, [&](auto& list) {
        auto moved = std::move(list[item.index]);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index));
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    });
}

void stepItems(Effect& effect, const Selections& items, int step) {
    // The neighbor jumps over the item, so the items that lie that way must go first.
    std::vector<ItemId> ids;
    for (const TreeRow& row : treeRows(effect))
        if (std::ranges::count(items, row.item) > 0)
            ids.insert(step < 0 ? ids.end() : ids.begin(), row.item.idIn(effect));
    for (const ItemId id : ids) {
        Selections stepping;
        stepping.reserve(ids.size());
        for (const ItemId each : ids)
            stepping.push_back(*Selection::ofItem(effect, each));
        const Selection item = *Selection::ofItem(effect, id);
        if (const std::optional<Selection> other = neighborOf(effect, item, step, stepping))
            arrangeItems(effect, {step < 0 ? item : *other}, parentOf(effect, item),
                         step < 0 ? *other : item);
    }
}

bool canStep(const Effect& effect, Selection item, int step) {
    if (item.kind == ItemKind::Body)
        return step < 0 ? item.index > 0 : item.index + 1 < itemCount(effect, item.kind);
    return isListed(item) && neighborOf(effect, item, step, {});
}

void removeItems(Effect& effect, const Selections& items) {
    // From the end of each list, so that the other indices hold. Bodies come before their gravity system.
    Selections all = withMembers(effect, items);
    std::ranges::sort(all, std::greater());
    for (const Selection item : all)
        removeItem(effect, item);
}

} // namespace driftless

#include "ui/outline/item_edits.h"

#include "core/effect/edits.h"

namespace driftless {
namespace {

/// Calls `visit` with an emitter, a collider or a field: the kinds that have a name and can be turned off.
template <typename EffectType, typename Visit>
void visitSwitchable(EffectType& effect, Selection item, Visit visit) {
    if (item.kind == ItemKind::Emitter)
        visit(effect.emitters[item.index]);
    else if (item.kind == ItemKind::Collider)
        visit(effect.colliders[item.index]);
    else if (item.kind == ItemKind::Field)
        visit(effect.fields[item.index]);
}

template <typename Visit>
void visitList(Effect& effect, ItemKind kind, Visit visit) {
    if (kind == ItemKind::Emitter)
        visit(effect.emitters);
    else if (kind == ItemKind::Collider)
        visit(effect.colliders);
    else if (kind == ItemKind::Field)
        visit(effect.fields);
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

} // namespace

const std::string* itemName(const Effect& effect, Selection item) {
    const std::string* name = item.kind == ItemKind::Effect ? &effect.name : nullptr;
    visitSwitchable(effect, item, [&](const auto& it) { name = &it.name; });
    return name;
}

void renameItem(Effect& effect, Selection item, const std::string& name) {
    if (item.kind == ItemKind::Effect)
        effect.name = name;
    else if (item.kind == ItemKind::Emitter)
        renameEmitter(effect, item.index, name);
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

void removeItem(Effect& effect, Selection item) {
    if (item.kind == ItemKind::Emitter)
        removeEmitter(effect, item.index);
    else if (item.kind == ItemKind::Gravity)
        removeGravity(effect);
    else
        visitList(effect, item.kind,
                  [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index)); });
}

} // namespace driftless

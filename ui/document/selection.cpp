#include "ui/document/selection.h"

#include "core/effect/edits.h"

#include <array>
#include <charconv>

namespace driftless {
namespace {

struct ListPath {
    ItemKind kind;
    std::string_view prefix;
};

constexpr std::array<ListPath, 6> listPaths{{{ItemKind::Emitter, "emitters["},
                                             {ItemKind::Collider, "colliders["},
                                             {ItemKind::Field, "fields["},
                                             {ItemKind::Group, "groups["},
                                             {ItemKind::Path, "paths["},
                                             {ItemKind::Body, "gravity.bodies["}}};

} // namespace

std::string Selection::path() const {
    for (const ListPath& list : listPaths)
        if (list.kind == kind)
            return std::string(list.prefix) + std::to_string(index) + "]";
    return kind == ItemKind::Gravity ? "gravity" : "";
}

Selection Selection::containing(std::string_view path) {
    for (const ListPath& list : listPaths) {
        if (!path.starts_with(list.prefix))
            continue;
        Selection selection{list.kind};
        std::from_chars(path.data() + list.prefix.size(), path.data() + path.size(), selection.index);
        return selection;
    }
    return {path.starts_with("gravity") ? ItemKind::Gravity : ItemKind::Effect};
}

ItemId Selection::idIn(const Effect& effect) const {
    const auto idAmong = [this](const auto& items) {
        return index < items.size() ? items[index].identity.id : ItemId::None;
    };
    return kind == ItemKind::Emitter    ? idAmong(effect.emitters)
           : kind == ItemKind::Collider ? idAmong(effect.colliders)
           : kind == ItemKind::Field    ? idAmong(effect.fields)
           : kind == ItemKind::Group    ? idAmong(effect.groups)
           : kind == ItemKind::Path     ? idAmong(effect.paths)
                                        : ItemId::None;
}

std::optional<Selection> Selection::ofItem(const Effect& effect, ItemId id) {
    for (const auto& [kind, index] : {std::pair(ItemKind::Emitter, indexOfItem(effect.emitters, id)),
                                      std::pair(ItemKind::Collider, indexOfItem(effect.colliders, id)),
                                      std::pair(ItemKind::Field, indexOfItem(effect.fields, id)),
                                      std::pair(ItemKind::Group, indexOfItem(effect.groups, id)),
                                      std::pair(ItemKind::Path, indexOfItem(effect.paths, id))})
        if (index)
            return Selection{kind, *index};
    return std::nullopt;
}

Selection Selection::nearestIn(const Effect& effect) const {
    if (const std::size_t count = itemCount(effect, kind); count > 0)
        return {kind, std::min(index, count - 1)};
    return {kind == ItemKind::Body && effect.gravity ? ItemKind::Gravity : ItemKind::Effect};
}

std::size_t itemCount(const Effect& effect, ItemKind kind) {
    switch (kind) {
    case ItemKind::Effect:
        return 1;
    case ItemKind::Emitter:
        return effect.emitters.size();
    case ItemKind::Collider:
        return effect.colliders.size();
    case ItemKind::Field:
        return effect.fields.size();
    case ItemKind::Group:
        return effect.groups.size();
    case ItemKind::Path:
        return effect.paths.size();
    case ItemKind::Gravity:
        return effect.gravity ? 1 : 0;
    case ItemKind::Body:
        return effect.gravity ? effect.gravity->bodies.size() : 0;
    }
    return 0;
}

} // namespace driftless

#include "ui/document/item_tree.h"

#include "core/effect/groups.h"

#include <algorithm>
#include <map>
#include <set>

namespace driftless {
namespace {

using MembersOfGroups = std::map<Selection, Selections>;

void appendTreeRows(std::vector<TreeRow>& rows, MembersOfGroups& members, Selection parent, int depth) {
    for (const Selection item : members[parent]) {
        rows.push_back({item, depth});
        if (item.kind == ItemKind::Group)
            appendTreeRows(rows, members, item, depth + 1);
    }
}

bool liesWithinAny(const Effect& effect, Selection item, const std::set<Selection>& groups) {
    const Selection parent = parentOf(effect, item);
    return parent.kind == ItemKind::Group &&
           (groups.contains(parent) || liesWithinAny(effect, parent, groups));
}

} // namespace

const std::string* groupOf(const Effect& effect, Selection item) {
    const auto among = [&](const auto& items) {
        return item.index < items.size() ? &items[item.index].group : nullptr;
    };
    return item.kind == ItemKind::Emitter    ? among(effect.emitters)
           : item.kind == ItemKind::Collider ? among(effect.colliders)
           : item.kind == ItemKind::Field    ? among(effect.fields)
           : item.kind == ItemKind::Group    ? among(effect.groups)
                                             : nullptr;
}

Selection parentOf(const Effect& effect, Selection item) {
    const std::string* name = groupOf(effect, item);
    const Group* group = name != nullptr && !name->empty() ? findNamed(effect.groups, *name) : nullptr;
    return group ? Selection{ItemKind::Group, static_cast<std::size_t>(group - effect.groups.data())}
                 : Selection{};
}

bool liesWithin(const Effect& effect, Selection item, Selection group) {
    return group.kind == ItemKind::Group && liesWithinAny(effect, item, {group});
}

std::vector<TreeRow> treeRows(const Effect& effect) {
    MembersOfGroups members;
    std::set<Selection> listed{Selection{}};
    for (const ItemKind kind :
         {ItemKind::Emitter, ItemKind::Group, ItemKind::Collider, ItemKind::Field, ItemKind::Path})
        for (std::size_t index = 0; index < itemCount(effect, kind); ++index)
            for (Selection item{kind, index}; listed.insert(item).second; item = parentOf(effect, item))
                members[parentOf(effect, item)].push_back(item);
    std::vector<TreeRow> rows;
    appendTreeRows(rows, members, {}, 0);
    return rows;
}

Selections outermost(const Effect& effect, Selections items) {
    const std::set<Selection> all(items.begin(), items.end());
    std::erase_if(items, [&](Selection item) { return liesWithinAny(effect, item, all); });
    return items;
}

Selections withMembers(const Effect& effect, const Selections& items) {
    const std::set<Selection> given(items.begin(), items.end());
    Selections all;
    for (const TreeRow& row : treeRows(effect))
        if (!given.contains(row.item) && liesWithinAny(effect, row.item, given))
            all.push_back(row.item);
    all.insert(all.end(), items.begin(), items.end());
    return all;
}

} // namespace driftless

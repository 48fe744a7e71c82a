#pragma once

#include "ui/document/selection.h"

// The file lists items by kind, and each names its group. These functions read that as a tree.

namespace driftless {

/// The name of the group that the item lies in, empty for none. Null for a kind that no group can hold.
const std::string* groupOf(const Effect& effect, Selection item);
/// That group, or else the effect.
Selection parentOf(const Effect& effect, Selection item);
/// At any depth.
bool liesWithin(const Effect& effect, Selection item, Selection group);

struct TreeRow {
    Selection item;
    int depth = 0;

    bool operator==(const TreeRow&) const = default;
};

/// Groups, emitters, colliders and fields, and then paths. A group comes where its first emitter is drawn,
/// and its members follow it.
std::vector<TreeRow> treeRows(const Effect& effect);

/// Without the items that lie within another of them.
Selections outermost(const Effect& effect, Selections items);
/// With all that the groups among them hold.
Selections withMembers(const Effect& effect, const Selections& items);

} // namespace driftless

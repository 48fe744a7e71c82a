#include "ui/document/revision.h"

#include "core/effect/edits.h"
#include "ui/document/image_paths.h"

#include <algorithm>
#include <set>

namespace driftless {

Revision Revision::followedBy(Effect edited) const {
    identifyItems(edited);
    Selections followed;
    for (const Selection item : selected) {
        const ItemId id = item.idIn(*effect);
        if (const std::optional<Selection> found = id == ItemId::None ? item : Selection::ofItem(edited, id))
            followed.push_back(*found);
    }
    Revision next{std::make_shared<const Effect>(std::move(edited)), folder};
    next.select(followed.empty() ? Selections{selected.back()} : followed);
    return next;
}

void Revision::select(const Selections& items) {
    Selections kept;
    std::set<Selection> seen{Selection{}};
    // NOLINTNEXTLINE(modernize-loop-convert): clang-tidy 14 cannot parse the view that it asks for
    for (auto item = items.rbegin(); item != items.rend(); ++item)
        if (item->index < itemCount(*effect, item->kind) && seen.insert(*item).second)
            kept.push_back(*item);
    std::ranges::reverse(kept);
    if (kept.empty())
        kept.push_back(items.empty() ? Selection{} : items.back().nearestIn(*effect));
    selected = std::move(kept);
}

Revision Revision::movedTo(const std::filesystem::path& newFolder) const {
    if (newFolder == folder)
        return *this;
    Effect moved = *effect;
    rebaseImagePaths(moved, folder, newFolder);
    return {std::make_shared<const Effect>(std::move(moved)), newFolder, selected};
}

} // namespace driftless

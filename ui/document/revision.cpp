#include "ui/document/revision.h"

#include "core/effect/edits.h"
#include "ui/document/image_paths.h"

namespace driftless {

Revision Revision::followedBy(Effect edited) const {
    identifyItems(edited);
    const Selection followed =
        Selection::ofItem(edited, selection.idIn(*effect)).value_or(selection.nearestIn(edited));
    return {std::make_shared<const Effect>(std::move(edited)), folder, followed};
}

Revision Revision::movedTo(const std::filesystem::path& newFolder) const {
    if (newFolder == folder)
        return *this;
    Effect moved = *effect;
    rebaseImagePaths(moved, folder, newFolder);
    return {std::make_shared<const Effect>(std::move(moved)), newFolder, selection};
}

} // namespace driftless

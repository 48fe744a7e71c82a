#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

#include <filesystem>

namespace driftless {

/// What one undo step leads to.
struct Revision {
    std::shared_ptr<const Effect> effect;
    std::filesystem::path folder; ///< what its image paths are relative to
    Selection selection;

    /// The revision that holds `edited`. New items get their ids, and the selection follows its item.
    Revision followedBy(Effect edited) const;
    /// The same, for a file in another folder.
    Revision movedTo(const std::filesystem::path& newFolder) const;
};

} // namespace driftless

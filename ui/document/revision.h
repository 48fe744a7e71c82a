#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

#include <filesystem>

namespace driftless {

/// What one undo step leads to.
struct Revision {
    std::shared_ptr<const Effect> effect;
    std::filesystem::path folder;     ///< what its image paths are relative to
    Selections selected{Selection{}}; ///< never empty; the last is the current one

    /// The revision that holds `edited`. New items get their ids, and the selection follows its items.
    Revision followedBy(Effect edited) const;
    /// Keeps those that the effect has, once each. If it has none of them, the closest to the last is taken.
    void select(const Selections& items);
    /// The same, for a file in another folder.
    Revision movedTo(const std::filesystem::path& newFolder) const;
};

} // namespace driftless

#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

#include <filesystem>

namespace driftless {

/// Tells one emitter from another for as long as the editor runs, whatever its name and place.
enum class EmitterId : std::uint64_t {};

/// What one undo step leads to.
struct Revision {
    std::shared_ptr<const Effect> effect;
    std::filesystem::path folder; ///< what its image paths are relative to
    std::vector<EmitterId> emitterIds;
    Selection selection;

    /// The revision that holds `edited`. Emitters keep their ids, and the selection follows its emitter.
    Revision followedBy(Effect edited) const;
    /// The same, for a file in another folder.
    Revision movedTo(const std::filesystem::path& newFolder) const;
};

} // namespace driftless

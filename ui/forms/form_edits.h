#pragma once

#include "core/effect/node.h"

#include <filesystem>

// What a form's edits do to an effect, with all that should follow from them. `folder` is what the effect's
// image paths are relative to.

namespace driftless {

/// A new name reaches whatever refers to it. A new image or mask brings its proportions; see
/// `followPictures`. Tracks go with the properties that they drove.
void setFieldValue(Effect& effect, const std::string& path, const Value& value,
                   const std::filesystem::path& folder);

/// Switches on an Optional, or appends to a List, with values that are valid and show something.
void addBlock(Effect& effect, const std::string& path, const std::filesystem::path& folder);
void removeBlock(Effect& effect, const std::string& path, std::size_t index,
                 const std::filesystem::path& folder);

} // namespace driftless

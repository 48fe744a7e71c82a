#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

/// Writes the effect as `file`, with copies of its images beside it, and returns the files written, the
/// effect first. It writes all of them or none. An image never replaces another file, but takes a new name.
/// `folder` is what the effect's image paths are relative to.
Result<std::vector<std::filesystem::path>> collectEffect(Effect effect, const std::filesystem::path& folder,
                                                         const std::filesystem::path& file);

} // namespace driftless

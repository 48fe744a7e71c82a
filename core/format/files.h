#pragma once

#include "core/effect/limits.h"
#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

Problem fileTooLarge(std::int64_t maxBytes = limits::fileBytes);

Result<std::string> readFile(const std::filesystem::path& file, std::int64_t maxBytes = limits::fileBytes);

/// Replaces the file or leaves it whole, also on a full disk or a crash. Follows a symbolic link, keeps the
/// old file's permissions, and refuses a read-only file.
Result<void> writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

} // namespace driftless

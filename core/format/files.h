#pragma once

#include "core/effect/limits.h"
#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

/// Windows takes a narrow path to be in its local code page, so text becomes a path through these two only.
std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8Of(const std::filesystem::path& path);

Problem fileTooLarge(std::int64_t maxBytes = limits::fileBytes);

/// A pipe can keep its reader waiting for ever, so one is read only if the user typed its name in a command.
enum class Pipes { Refuse, Read };

/// Refuses a device and, unless asked, a pipe.
Result<void> checkReadable(const std::filesystem::path& file, Pipes pipes = Pipes::Refuse);
Result<std::string> readFile(const std::filesystem::path& file, std::int64_t maxBytes = limits::fileBytes,
                             Pipes pipes = Pipes::Refuse);

/// Where a chain of symbolic links ends, whether or not a file is there yet.
std::filesystem::path linkTarget(std::filesystem::path file);

/// Absolute, and without links.
std::filesystem::path realPathOf(const std::filesystem::path& file);
/// Whether the file really lies in the folder, or below it. Nothing lies in an empty path.
bool liesIn(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Refuses a folder, a read-only file, and a file whose folder does not exist.
Result<void> checkReplaceable(const std::filesystem::path& file);

/// Replaces the file or leaves it whole, also on a full disk or a crash. Follows a symbolic link, keeps the
/// old file's permissions, and refuses a read-only file.
Result<void> writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

} // namespace driftless

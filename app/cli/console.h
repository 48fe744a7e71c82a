#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <filesystem>

// Results go to stdout; messages and progress go to stderr.

namespace driftless {

/// Adds no line break. A failure to write is reported once, when the program ends.
void printResult(std::string_view text);
/// Flushes the results. If any were lost, it says why and returns false.
bool finishResults();

/// One line, with control characters made harmless.
void printMessage(std::string_view line);
void report(const Problem& problem, std::string_view file = {});
void report(const Problems& problems, std::string_view file = {});
/// Names images that were copied from outside the folder of the effect in `file`.
void reportOutsideImages(const std::vector<std::filesystem::path>& images, std::string_view file);

/// Reports the file's warnings and errors, and gives nothing if it is refused.
std::optional<Effect> loadAndReport(const std::string& file);

} // namespace driftless

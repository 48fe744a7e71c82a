#pragma once

#include "core/effect/problem.h"

#include <filesystem>

namespace driftless {

struct Editor;

/// Lets the editor play for a moment, or reach the time that it is paused at, and saves its window as a PNG.
Result<void> saveScreenshot(Editor& editor, const std::filesystem::path& file);

} // namespace driftless

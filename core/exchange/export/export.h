#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/parallel/executor.h"
#include "core/parallel/progress.h"

#include <filesystem>

namespace driftless {

struct ExportJob {
    Effect effect;                ///< valid, with the settings to export by
    std::filesystem::path folder; ///< what its image paths are relative to
    std::filesystem::path output;
};

/// Without files and without errors, the job was canceled.
struct ExportOutcome {
    std::vector<std::filesystem::path> files;
    Problems problems;
};

/// With its dot.
std::string extensionOf(ExportFormat format);

/// Writes all the files or none. Whatever can be refused is refused before a frame is drawn.
ExportOutcome exportEffect(const ExportJob& job, Executor& executor = serialExecutor(),
                           const Progress& progress = {});

/// Refuses a picture file that cannot be written, or that holds an effect or one of this effect's images.
Result<void> checkOutputFile(const ExportJob& job, const std::filesystem::path& file);

} // namespace driftless

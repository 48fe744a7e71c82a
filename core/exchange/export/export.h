#pragma once

#include "core/exchange/export/export_plan.h"
#include "core/parallel/progress.h"
#include "core/render/renderer.h"

#include <filesystem>

namespace driftless {

struct ExportJob {
    Effect effect;                ///< valid, with the settings to export by
    std::filesystem::path folder; ///< what its image paths are relative to
    std::filesystem::path output;
    ExportOptions options;
};

/// Without files and without errors, the job was canceled.
struct ExportOutcome {
    std::vector<std::filesystem::path> files;
    Problems problems;
};

struct ExportInputs {
    TextureSet textures;
    Problems problems;
};

/// With its dot.
std::string extensionOf(ExportFormat format);
std::vector<std::filesystem::path> outputFilesOf(const std::filesystem::path& output, const ExportPlan& plan);

/// Loads the images, and finds out whether an effect that should be seamless can be, in each take.
ExportInputs gatherInputs(const Effect& effect, const std::filesystem::path& folder,
                          const std::vector<Take>& takes, const Progress& progress = {});

/// Writes all the files or none. Whatever can be refused is refused before a frame is drawn.
ExportOutcome exportEffect(const ExportJob& job, Executor& executor = serialExecutor(),
                           const Progress& progress = {});

/// Refuses a picture file that cannot be written, or that holds an effect or one of this effect's images.
Result<void> checkOutputFile(const ExportJob& job, const std::filesystem::path& file);

} // namespace driftless

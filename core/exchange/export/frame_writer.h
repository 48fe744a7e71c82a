#pragma once

#include "core/exchange/export/export_plan.h"
#include "core/exchange/output/staged_files.h"
#include "core/math/bounds.h"
#include "core/parallel/progress.h"
#include "core/render/image.h"

#include <memory>

namespace driftless {

/// What a writer needs to know. It outlives the writer.
struct ExportTarget {
    const Effect& effect;
    const ExportPlan& plan;
    Bounds view;
    std::filesystem::path output;
    StagedFiles& files;
    FrameLayer layer = FrameLayer::Whole;
    /// A file whose name the user has not typed bears `exportMark`, so that the next export may replace it.
    bool isMarked = false;
};

constexpr std::string_view exportMark = "exported by Driftless";

/// Makes the files of one format out of frames, which come in order. A call that is canceled fails.
class FrameWriter {
public:
    virtual ~FrameWriter() = default;
    virtual Result<void> add(std::int64_t index, const Image& frame, const Progress& progress) = 0;
    virtual Result<void> finish(const Progress& progress) = 0;
};

std::unique_ptr<FrameWriter> makeSheetWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> makeSequenceWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> makeGifWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> makeWebpWriter(const ExportTarget& target);

/// fire.png has fire.json as its atlas, and fire_0007.png as a frame of its sequence.
std::filesystem::path atlasFileOf(const std::filesystem::path& sheet);
std::filesystem::path frameFileOf(const std::filesystem::path& sequence, std::int64_t frame,
                                  std::int64_t frames);

/// fire.png has fire.tres as its SpriteFrames resource for Godot 4.
std::filesystem::path spriteFramesFileOf(const std::filesystem::path& sheet);
std::string spriteFramesText(const ExportTarget& target);

/// Whether a file with these bytes was written by an export, so that the next one may replace it.
bool isExportedAtlas(std::string_view bytes);
bool isExportedSpriteFrames(std::string_view bytes);
bool isExportedPicture(std::string_view bytes);

} // namespace driftless

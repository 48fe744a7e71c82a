#include "core/exchange/export/export.h"

#include "core/effect/edits.h"
#include "core/exchange/export/frame_writer.h"
#include "core/exchange/export/frames.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/sim/timing.h"

namespace driftless {
namespace {

using Path = std::filesystem::path;

Result<void> checkOutputFiles(const ExportJob& job, const ExportPlan& plan) {
    if (!job.output.has_filename())
        return failure(msg("Cannot write {0}: it is a folder or a device, not a file."),
                       {job.output.string()});
    const std::vector<Path> files = outputFilesOf(job.output, plan);
    if (plan.settings.format == ExportFormat::Sheet && files.front() == files.back())
        return failure(msg("The sheet cannot be named {0}: that is the name of its atlas."),
                       {job.output.string()});
    std::error_code ignored;
    for (const Path& file : files)
        if (&file == &files.front() || std::filesystem::exists(file, ignored))
            if (auto checked = checkOutputFile(job, file); !checked)
                return checked;
    return {};
}

/// Also a broken one, which its author may be about to mend.
bool holdsAnEffect(const Path& file) {
    Result<std::string> bytes = readFile(file);
    if (!bytes)
        return false;
    std::erase(*bytes, '\0'); // UTF-16
    const std::size_t name = bytes->find('"' + std::string(formatName) + '"');
    return name != std::string::npos && bytes->find("\"spriteSourceSize\"") == std::string::npos;
}

std::unique_ptr<FrameWriter> makeWriter(const ExportTarget& target) {
    switch (target.plan.settings.format) {
    case ExportFormat::Sheet:
        return makeSheetWriter(target);
    case ExportFormat::Sequence:
        return makeSequenceWriter(target);
    case ExportFormat::Gif:
        return makeGifWriter(target);
    case ExportFormat::Webp:
        break;
    }
    return makeWebpWriter(target);
}

/// No files, if it was canceled.
Result<std::vector<Path>> writeFrames(const ExportJob& job, const ExportPlan& plan,
                                      const TextureSet& textures, Executor& executor,
                                      const Progress& progress) {
    constexpr double framingShare = 0.1;
    StagedFiles files;
    const Bounds view = exportView(job.effect, plan, executor, progressBetween(progress, 0, framingShare));
    const ExportTarget target{job.effect, plan, view, job.output, files};
    const std::unique_ptr<FrameWriter> writer = makeWriter(target);
    Result<void> written;
    const auto write = [&](std::int64_t index, const Image& frame) {
        written = writer->add(index, frame);
        return written.has_value();
    };
    const bool drawn = drawFrames(job.effect, plan, target.view, textures, write, executor,
                                  progressBetween(progress, framingShare, 1));
    if (drawn)
        written = writer->finish();
    if (!written)
        return tl::unexpected(written.error());
    return drawn && keepGoing(progress, 1) ? files.commit() : std::vector<Path>();
}

void noteLeftOverFrames(const ExportJob& job, const ExportPlan& plan, Problems& problems) {
    std::error_code ignored;
    const Path next = frameFileOf(job.output, plan.frames, plan.frames);
    if (plan.settings.format == ExportFormat::Sequence && std::filesystem::exists(next, ignored))
        problems.push_back(
            {{msg("Frames of a longer sequence are still there, from {0} on."), {next.string()}},
             {},
             0,
             Severity::Warning});
}

} // namespace

std::string extensionOf(ExportFormat format) {
    if (format == ExportFormat::Gif)
        return ".gif";
    return format == ExportFormat::Webp ? ".webp" : ".png";
}

std::vector<Path> outputFilesOf(const Path& output, const ExportPlan& plan) {
    if (plan.settings.format == ExportFormat::Sheet)
        return {output, atlasFileOf(output)};
    if (plan.settings.format != ExportFormat::Sequence)
        return {output};
    std::vector<Path> files;
    for (std::int64_t frame = 0; frame < plan.frames; ++frame)
        files.push_back(frameFileOf(output, frame, plan.frames));
    return files;
}

Result<void> checkOutputFile(const ExportJob& job, const Path& file) {
    if (auto writable = StagedFiles::probe(file); !writable)
        return writable;
    if (holdsAnEffect(file))
        return failure(msg("{0} is an effect file, and the export would replace it. Choose another name."),
                       {file.string()});
    bool isImage = false;
    Effect effect = job.effect;
    forEachImagePath(effect, [&](const std::string& path) {
        std::error_code ignored;
        isImage = isImage || std::filesystem::equivalent(job.folder / path, file, ignored);
    });
    if (isImage)
        return failure(
            msg("{0} is one of this effect's images, and the export would replace it. Choose another name."),
            {file.string()});
    return {};
}

ExportInputs gatherInputs(const Effect& effect, const Path& folder) {
    LoadedTextures loaded = TextureLoader().load(effect, folder);
    ExportInputs inputs{std::move(loaded.textures), std::move(loaded.warnings)};
    // A placeholder is good enough for editing, but must not end up in a game.
    for (Problem& problem : inputs.problems)
        problem.severity = Severity::Error;
    if (effect.seamless)
        for (Problem& problem : checkSeamless(effect))
            inputs.problems.push_back(std::move(problem));
    return inputs;
}

ExportOutcome exportEffect(const ExportJob& job, Executor& executor, const Progress& progress) {
    const Result<ExportPlan> plan = planExport(job.effect);
    if (!plan)
        return {{}, {plan.error()}};
    if (const Result<void> checked = checkOutputFiles(job, *plan); !checked)
        return {{}, {checked.error()}};
    const ExportInputs inputs = gatherInputs(job.effect, job.folder);
    ExportOutcome outcome{{}, inputs.problems};
    if (hasErrors(outcome.problems))
        return outcome;
    outcome.problems.insert(outcome.problems.end(), plan->warnings.begin(), plan->warnings.end());

    if (auto files = writeFrames(job, *plan, inputs.textures, executor, progress))
        outcome.files = std::move(*files);
    else
        outcome.problems.push_back(files.error());
    if (!outcome.files.empty())
        noteLeftOverFrames(job, *plan, outcome.problems);
    return outcome;
}

} // namespace driftless

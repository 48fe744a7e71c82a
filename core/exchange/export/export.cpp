#include "core/exchange/export/export.h"
#include "core/analysis/timing.h"

#include "core/effect/edits.h"
#include "core/exchange/export/frame_writer.h"
#include "core/exchange/export/frames.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"

namespace driftless {
namespace {

using Path = std::filesystem::path;

/// The user has named the output, but not the atlas or the frames, whose names follow from it.
Result<void> checkSideFile(const Path& file, ExportFormat format) {
    const auto isOwn = format == ExportFormat::Sheet ? isExportedAtlas : isExportedFrame;
    if (!holdsData(file) || isOwn(readImageFile(file).value_or("")))
        return {};
    return failure(
        msg("The export would replace {0}, which no earlier export is known to have written. Choose "
            "another name, or move that file away."),
        {file.string()});
}

Result<void> checkOutputFiles(const ExportJob& job, const ExportPlan& plan) {
    if (!job.output.has_filename())
        return failure(msg("Cannot write {0}: it is a folder or a device, not a file."),
                       {job.output.string()});
    const std::vector<Path> files = outputFilesOf(job.output, plan);
    if (plan.settings.format == ExportFormat::Sheet && files.front() == files.back())
        return failure(msg("The sheet cannot be named {0}: that is the name of its atlas."),
                       {job.output.string()});
    std::error_code ignored;
    for (const Path& file : files) {
        if (&file != &files.front() && !std::filesystem::exists(file, ignored))
            continue;
        if (auto checked = checkOutputFile(job, file); !checked)
            return checked;
        if (auto checked = file == job.output ? Result<void>() : checkSideFile(file, plan.settings.format);
            !checked)
            return checked;
    }
    return {};
}

/// Also a broken one, which its author may be about to mend.
bool holdsAnEffect(const Path& file) {
    const std::string text = decodeTextLeniently(readFile(file).value_or(""));
    return text.find('"' + std::string(formatName) + '"') != std::string::npos && !isExportedAtlas(text);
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

/// No files, if it was canceled. Once `progress` has canceled, it must keep saying so.
Result<std::vector<Path>> writeFrames(const ExportJob& job, const ExportPlan& plan,
                                      const TextureSet& textures, Executor& executor,
                                      const Progress& progress) {
    // A sheet is encoded at the end, which takes longer than drawing it. The others encode as they go.
    const bool isSheet = plan.settings.format == ExportFormat::Sheet;
    const double framed = 0.2;
    const double drawn = isSheet ? 0.5 : 1;
    StagedFiles files;
    const Bounds view =
        exportView(job.effect, plan, textures, executor, progressBetween(progress, 0, framed));
    const ExportTarget target{job.effect, plan, view, job.output, files};
    const std::unique_ptr<FrameWriter> writer = makeWriter(target);
    const Progress drawing = progressBetween(progress, framed, drawn);
    Result<void> written;
    const auto write = [&](std::int64_t index, const Image& frame) {
        const double done = static_cast<double>(index + 1) / static_cast<double>(plan.frames);
        written = writer->add(index, frame, progressBetween(drawing, done, done));
        return written.has_value();
    };
    if (drawFrames(job.effect, plan, target.view, textures, write, executor, drawing))
        written = writer->finish(progressBetween(progress, drawn, 1));
    if (!keepGoing(progress, 1))
        return std::vector<Path>();
    return written.and_then([&] { return files.commit(); });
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

ExportInputs gatherInputs(const Effect& effect, const Path& folder, const Progress& progress) {
    LoadedTextures loaded = TextureLoader().load(effect, folder);
    ExportInputs inputs{std::move(loaded.textures), std::move(loaded.problems)};
    // A placeholder is good enough for editing, but must not end up in a game.
    for (Problem& problem : inputs.problems)
        problem.severity = Severity::Error;
    if (effect.seamless)
        for (Problem& problem : checkSeamless(effect, progress))
            inputs.problems.push_back(std::move(problem));
    return inputs;
}

ExportOutcome exportEffect(const ExportJob& job, Executor& executor, const Progress& progress) {
    const Result<ExportPlan> plan = planExport(job.effect);
    if (!plan)
        return {{}, {plan.error()}};
    if (const Result<void> writable = checkOutputFiles(job, *plan); !writable)
        return {{}, {writable.error()}};
    bool canceled = false;
    const Progress steady = [&](double fraction) {
        canceled = canceled || !keepGoing(progress, fraction);
        return !canceled;
    };
    const double checked = job.effect.seamless ? 0.1 : 0;
    const ExportInputs inputs = gatherInputs(job.effect, job.folder, progressBetween(steady, 0, checked));
    ExportOutcome outcome{{}, inputs.problems};
    if (canceled || hasErrors(outcome.problems))
        return outcome;
    outcome.problems.insert(outcome.problems.end(), plan->warnings.begin(), plan->warnings.end());

    if (auto files = writeFrames(job, *plan, inputs.textures, executor, progressBetween(steady, checked, 1)))
        outcome.files = std::move(*files);
    else
        outcome.problems.push_back(files.error());
    if (!outcome.files.empty())
        noteLeftOverFrames(job, *plan, outcome.problems);
    return outcome;
}

} // namespace driftless

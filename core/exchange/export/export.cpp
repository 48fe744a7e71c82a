#include "core/exchange/export/export.h"
#include "core/analysis/timing.h"

#include "core/effect/edits.h"
#include "core/exchange/export/export_view.h"
#include "core/exchange/export/frame_writer.h"
#include "core/exchange/export/frames.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"

#include <set>

namespace driftless {
namespace {

using Path = std::filesystem::path;

/// The user has named the output, but not the files whose names follow from it.
Result<void> checkSideFile(const Path& file, ExportFormat format) {
    const bool isAtlas = format == ExportFormat::Sheet && file == atlasFileOf(file);
    const bool isResource = format == ExportFormat::Sheet && file == spriteFramesFileOf(file);
    const auto isExported = isAtlas      ? isExportedAtlas
                            : isResource ? isExportedSpriteFrames
                                         : isExportedPicture;
    if (!holdsData(file) || isExported(readImageFile(file).value_or("")))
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
    if (plan.settings.format == ExportFormat::Sheet && job.output == atlasFileOf(job.output))
        return failure(msg("The sheet cannot be named {0}: that is the name of its atlas."),
                       {job.output.string()});
    if (plan.options.spriteFrames && job.output == spriteFramesFileOf(job.output))
        return failure(msg("The sheet cannot be named {0}: that is the name of its Godot resource."),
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

/// Also a broken one, which its author may be about to mend. An exported page has only a copy.
bool holdsAnEffect(const Path& file) {
    const std::string text = decodeTextLeniently(readFile(file).value_or(""));
    return text.find('"' + std::string(formatName) + '"') != std::string::npos && !isExportedAtlas(text) &&
           !text.starts_with("<!doctype html>");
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

/// The files of one layer of one take. False if it was canceled.
Result<bool> writeLayer(const ExportTarget& target, const TextureSet& textures, Executor& executor,
                        const Progress& progress) {
    // A sheet is encoded at the end, which takes longer than drawing it. The others encode as they go.
    const ExportPlan& plan = target.plan;
    const double drawn = plan.settings.format == ExportFormat::Sheet ? 0.4 : 1;
    const std::unique_ptr<FrameWriter> writer = makeWriter(target);
    const Progress drawing = progressBetween(progress, 0, drawn);
    Result<void> written;
    double done = 0;
    const Progress noting = [&](double fraction) { return keepGoing(drawing, done = fraction); };
    const auto write = [&](std::int64_t index, const Image& frame) {
        written = writer->add(index, frame, progressBetween(drawing, done, done));
        return written.has_value();
    };
    if (drawFrames(target.effect, plan, target.view, textures, write, executor, noting, target.layer))
        written = writer->finish(progressBetween(progress, drawn, 1));
    if (!keepGoing(progress, 1))
        return false;
    return written.map([] { return true; });
}

/// No files, if it was canceled. Once `progress` has canceled, it must keep saying so.
Result<std::vector<Path>> writeTakes(const ExportJob& job, const ExportPlan& plan, const Bounds& view,
                                     const TextureSet& textures, Executor& executor,
                                     const Progress& progress) {
    StagedFiles files;
    const std::vector<FrameLayer> layers = layersOf(plan.options);
    std::size_t part = 0;
    for (const Take& take : plan.takes) {
        const Effect effect = effectOf(job.effect, take);
        for (const FrameLayer layer : layers) {
            const Path output = outputOf(job.output, take, layer);
            const Result<bool> written =
                writeLayer({effect, plan, view, output, files, layer, output != job.output}, textures,
                           executor, progressOfPart(progress, part++, plan.takes.size() * layers.size()));
            if (!written.value_or(false))
                return written.map([](bool) { return std::vector<Path>(); });
        }
    }
    return files.commit();
}

void noteLeftOverFrames(const ExportJob& job, const ExportPlan& plan, Problems& problems) {
    for (const Take& take : plan.takes) {
        std::error_code ignored;
        const Path next =
            frameFileOf(outputOf(job.output, take, FrameLayer::Whole), plan.frames, plan.frames);
        if (plan.settings.format == ExportFormat::Sequence && std::filesystem::exists(next, ignored))
            problems.push_back(
                {{msg("Frames of a longer sequence are still there, from {0} on."), {next.string()}},
                 {},
                 0,
                 Severity::Warning});
    }
}

} // namespace

std::string extensionOf(ExportFormat format) {
    if (format == ExportFormat::Gif)
        return ".gif";
    return format == ExportFormat::Webp ? ".webp" : ".png";
}

std::vector<Path> outputFilesOf(const Path& output, const ExportPlan& plan) {
    const ExportFormat format = plan.settings.format;
    std::vector<Path> files;
    for (const Take& take : plan.takes) {
        for (const FrameLayer layer : layersOf(plan.options)) {
            const Path named = outputOf(output, take, layer);
            if (format != ExportFormat::Sequence)
                files.push_back(named);
            if (format == ExportFormat::Sheet)
                files.push_back(atlasFileOf(named));
            if (plan.options.spriteFrames)
                files.push_back(spriteFramesFileOf(named));
            for (std::int64_t frame = 0; format == ExportFormat::Sequence && frame < plan.frames; ++frame)
                files.push_back(frameFileOf(named, frame, plan.frames));
        }
    }
    return files;
}

bool isExportedPicture(std::string_view bytes) {
    return bytes.find(exportMark) != std::string_view::npos && !isExportedSpriteFrames(bytes);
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

ExportInputs gatherInputs(const Effect& effect, const Path& folder, const std::vector<Take>& takes,
                          const Progress& progress) {
    LoadedTextures loaded = TextureLoader().load(effect, folder);
    ExportInputs inputs{std::move(loaded.textures), std::move(loaded.problems)};
    // A placeholder is good enough for editing, but must not end up in a game.
    for (Problem& problem : inputs.problems)
        problem.severity = Severity::Error;
    std::set<std::string> told;
    for (std::size_t take = 0; effect.seamless && take < takes.size(); ++take)
        for (Problem& problem :
             checkSeamless(effectOf(effect, takes[take]), progressOfPart(progress, take, takes.size())))
            if (told.insert(describe(problem)).second)
                inputs.problems.push_back(std::move(problem));
    return inputs;
}

ExportOutcome exportEffect(const ExportJob& job, Executor& executor, const Progress& progress) {
    const Result<ExportPlan> plan = planExport(job.effect, job.options);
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
    const ExportInputs inputs =
        gatherInputs(job.effect, job.folder, plan->takes, progressBetween(steady, 0, checked));
    ExportOutcome outcome{{}, inputs.problems};
    if (canceled || hasErrors(outcome.problems))
        return outcome;
    outcome.problems.insert(outcome.problems.end(), plan->warnings.begin(), plan->warnings.end());

    const double fitted = checked + 0.2;
    const double measured = fitted + (job.options.trimFrames || job.options.trimBorders ? 0.2 : 0);
    const Bounds view =
        exportView(job.effect, *plan, inputs.textures, executor, progressBetween(steady, checked, fitted));
    const Trim trim = measureTrim(job.effect, *plan, view, inputs.textures, executor,
                                  progressBetween(steady, fitted, measured));
    const ExportPlan kept = trimmed(*plan, trim);
    // Fewer frames may be numbered with fewer digits, and so have names that were not checked.
    const Result<void> writable = kept.frames == plan->frames ? Result<void>() : checkOutputFiles(job, kept);
    auto files = writable.and_then([&] {
        return writeTakes(job, kept, trimmedView(view, plan->settings, trim), inputs.textures, executor,
                          progressBetween(steady, measured, 1));
    });
    if (files)
        outcome.files = std::move(*files);
    else
        outcome.problems.push_back(files.error());
    if (!outcome.files.empty())
        noteLeftOverFrames(job, kept, outcome.problems);
    return outcome;
}

} // namespace driftless

#include "app/cli/command.h"
#include "app/cli/picture_arguments.h"
#include "app/cli/pixel_art_arguments.h"
#include "app/cli/script_arguments.h"
#include "app/cli/terminal_progress.h"
#include "core/effect/validate.h"
#include "core/exchange/export/export.h"
#include "core/exchange/export/web_page.h"
#include "core/format/effect_file.h"
#include "core/parallel/thread_pool.h"

namespace driftless {
namespace {

class ExportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command(
            "export",
            "Write a sprite sheet, a PNG sequence, an animation or a web page; what is left out follows the "
            "settings saved with the effect",
            {"export fire.json --sheet fire-sheet.png --frames 32 --size 128x128 --seamless",
             "export fire.json --gif fire.gif --fps 25 --background black",
             "export fire.json --html fire.html", "export fire.json --sequence fire.png --length 2 --blur 8",
             "export hit.json --sheet hit-sheet.png --size 48x48 --fps 15 --colors 6 --outline black",
             "export portal.json --sheet portal.png --all-variants --trim-borders --two-layers"});
        arguments.effectFile(file_);
        declareOutputs(arguments);
        declareTimes(arguments);
        picture_.declareSize(arguments);
        const Argument view = picture_.declareView(arguments);
        arguments.flag("--fit", fit_, "Show all of the effect").excludes(view);
        picture_.declareStyle(arguments);
        arguments.integer("--columns", columns_, 1, 100'000, "Frames in each row of the sheet");
        arguments.integer("--padding", padding_, 0, 256, "Clear pixels between the frames of the sheet");
        const Argument powerOfTwo =
            arguments.flag("--power-of-two", powerOfTwo_, "Round the sheet's sides up to powers of two");
        arguments.flag("--no-power-of-two", anySize_, "Do not round them").excludes(powerOfTwo);
        pixelArt_.declare(arguments);
        script_.declareSet(arguments);
        declareOptions(arguments);
        arguments.threads(threads_);
    }

    ExitStatus run() override {
        if (output_.empty()) {
            printMessage("driftless export needs one of --sheet, --sequence, --gif, --webp and --html.");
            return ExitStatus::WrongUsage;
        }
        std::optional<Effect> effect = loadAndReport(file_);
        if (!effect)
            return ExitStatus::Failed;
        applyTo(*effect);
        if (const Result<void> applied = pixelArt_.applyTo(effect->exportSettings); !applied) {
            report(applied.error());
            return ExitStatus::Failed;
        }
        // A page offers all variants, so it must not have one of them as its defaults.
        Effect forPage = *effect;
        if (!script_.applyTo(*effect))
            return ExitStatus::WrongUsage;
        if (options_.allVariants && effect->script.variant) {
            printMessage("--all-variants excludes --variant");
            return ExitStatus::WrongUsage;
        }
        options_.seeds = seeds_.value_or(1);
        if (const Problems problems = validate(*effect); hasErrors(problems)) {
            report(problems, file_);
            return ExitStatus::Failed;
        }

        forPage.script = effect->script;
        if (isPage_)
            return exportPage({forPage, imageFolderOf(*effect, file_) / ".", output_});
        const ExportOutcome outcome =
            exportWithProgress({*effect, imageFolderOf(*effect, file_), output_, options_});
        report(outcome.problems, file_);
        if (outcome.files.empty() && !hasErrors(outcome.problems))
            printMessage("Canceled. No file was changed.");
        for (const std::filesystem::path& file : outcome.files)
            printResult(file.string() + '\n');
        return outcome.files.empty() ? ExitStatus::Failed : ExitStatus::Done;
    }

private:
    void declareOutputs(Arguments& arguments) {
        std::vector<Argument> declared;
        const auto add = [&](const char* name, ExportFormat format, const char* help) {
            const auto take = [this, format](const std::string& text) {
                format_ = format;
                output_ = text;
                return !text.empty();
            };
            const Argument argument =
                arguments.custom(name, "OUT" + extensionOf(format), "a file name", take, help);
            for (const Argument& other : declared)
                argument.excludes(other);
            declared.push_back(argument);
        };
        add("--sheet", ExportFormat::Sheet, "A sprite sheet, with its atlas OUT.json beside it");
        add("--sequence", ExportFormat::Sequence, "A file for each frame: OUT_0000.png and so on");
        add("--gif", ExportFormat::Gif, "An animated GIF");
        add("--webp", ExportFormat::Webp, "An animated, lossless WebP with alpha");
        const auto takePage = [this](const std::string& text) {
            isPage_ = true;
            output_ = text;
            return !text.empty();
        };
        const Argument page = arguments.custom("--html", "OUT.html", "a file name", takePage,
                                               "A web page that plays the effect, and needs no other file");
        for (const Argument& other : declared)
            page.excludes(other);
    }

    void declareTimes(Arguments& arguments) {
        arguments.number("--start", start_, 0, 3600, "The time of the first frame, in seconds");
        arguments.number("--length", length_, 0.001, 3600, "The seconds that the frames cover");
        arguments.number("--fps", fps_, 0.01, 1000, "Frames a second");
        arguments.integer("--frames", frames_, 1, 100'000,
                          "The number of frames; with --fps it sets the length");
        arguments.flag("--seamless", seamless_, "Make the frame after the last equal to the first");
        arguments.integer("--blur", blurSamples_, 1, 64, "Moments averaged into each frame, for motion blur");
        arguments.number("--shutter", shutter_, 0, 1, "The share of a frame's time that the blur covers");
    }

    void declareOptions(Arguments& arguments) {
        arguments.flag("--all-variants", options_.allVariants, "Export each variant, as OUT-NAME");
        arguments.integer("--seeds", seeds_, 1, mostExportedSeeds,
                          "Export this many seeds from the effect's own on, as OUT-seedN");
        arguments.flag("--trim-frames", options_.trimFrames,
                       "Leave out the empty frames at the start and at the end");
        arguments.flag("--trim-borders", options_.trimBorders, "Cut the frames to what any of them shows");
        arguments.flag("--two-layers", options_.twoLayers,
                       "Put the light on a second sheet, OUT-additive, to add over the first");
        arguments.flag("--sprite-frames", options_.spriteFrames,
                       "Write the sheet's SpriteFrames resource for Godot 4 too, as OUT.tres");
    }

    void applyTimesTo(ExportSettings& settings) const {
        settings.start = start_.value_or(settings.start);
        settings.frameRate = fps_.value_or(settings.frameRate);
        if (fps_ || frames_)
            settings.frames = frames_;
        if (length_)
            settings.length = length_;
        else if (fps_ && frames_)
            settings.length = static_cast<double>(*frames_) / *fps_;
        if (length_ && fps_ && frames_)
            printMessage("warning: --frames and --length set the frame rate, so --fps is not used.");
        settings.blurSamples = blurSamples_.value_or(settings.blurSamples);
        settings.shutter = shutter_.value_or(settings.shutter);
    }

    void applyTo(Effect& effect) const {
        effect.seamless = effect.seamless || seamless_;
        ExportSettings& settings = effect.exportSettings;
        settings.format = format_;
        applyTimesTo(settings);
        picture_.applyTo(settings);
        if (fit_)
            settings.framing = Framing::Fit;
        if (columns_)
            settings.columns = columns_;
        settings.padding = padding_.value_or(settings.padding);
        settings.powerOfTwo = (settings.powerOfTwo || powerOfTwo_) && !anySize_;
    }

    ExitStatus exportPage(const ExportJob& job) const {
        const Result<Problems> warnings = exportWebPage(job);
        if (!warnings) {
            report(warnings.error(), file_);
            return ExitStatus::Failed;
        }
        report(*warnings, file_);
        reportOutsideImages(imagesOutside(job.folder, withDrawnImagesOnly(job.effect), job.folder), file_);
        printResult(output_ + '\n');
        return ExitStatus::Done;
    }

    ExportOutcome exportWithProgress(const ExportJob& job) const {
        ThreadPool pool(threads_);
        TerminalProgress progress("Exporting");
        return exportEffect(job, pool, progress.callback());
    }

    std::string file_;
    ScriptArguments script_;
    std::string output_;
    ExportFormat format_ = ExportFormat::Sheet;
    PictureArguments picture_;
    PixelArtArguments pixelArt_;
    std::optional<double> start_;
    std::optional<double> length_;
    std::optional<double> fps_;
    std::optional<double> shutter_;
    std::optional<std::int64_t> frames_;
    std::optional<std::int64_t> blurSamples_;
    std::optional<std::int64_t> columns_;
    std::optional<std::int64_t> padding_;
    std::optional<std::int64_t> seeds_;
    ExportOptions options_;
    bool isPage_ = false;
    bool seamless_ = false;
    bool fit_ = false;
    bool powerOfTwo_ = false;
    bool anySize_ = false;
    int threads_ = 0;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace driftless

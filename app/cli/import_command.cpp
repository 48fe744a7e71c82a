#include "app/cli/command.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/import/import.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"

#include <fmt/format.h>

#include <set>

namespace driftless {
namespace {

class ImportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.command("import", "Convert an effect, or a folder of them, from " + foreignFormatNames(),
                          {"import smoke.plist -o smoke.json",
                           "import fire.pex -o fire.json --flip --pixels-per-meter 64",
                           "import old-effects -o new-effects"});
        arguments.path("FILE", input_, "Another tool's effect, or a folder to search for them").required();
        arguments.path("-o,--output", output_, "The effect file to write, or the folder to fill").required();
        arguments.number("--pixels-per-meter", pixelsPerMeter_, 1e-6, 1e6, "The scale (default: 100)");
        arguments.flag("--flip", options_.flip, "Turn the effect upside down");
        arguments.path("--texture", texture_, "An image for effects that name none that can be found");
        arguments.flag("--overwrite", overwrite_, "Replace a different file that has the output's name");
    }

    ExitStatus run() override {
        options_.pixelsPerMeter = pixelsPerMeter_.value_or(options_.pixelsPerMeter);
        options_.fallbackTexture = texture_;
        std::error_code error;
        const bool done = std::filesystem::is_directory(input_, error)    ? importFolder()
                          : std::filesystem::is_directory(output_, error) ? importInto(input_, output_)
                                                                          : importOne(input_, output_);
        return done ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    using Path = std::filesystem::path;

    static bool refuse(const Path& file, const Problem& problem) {
        report(problem, file.string());
        return false;
    }

    /// Whether the file is an original, an image or anything else that an effect must not replace.
    static bool isPrecious(const Path& file) {
        return measureImage(file) || looksForeign(readFile(file).value_or(""));
    }

    /// Writes the effect and its images, or none of them.
    Result<void> save(ImportedEffect& imported, const Path& target) const {
        StagedFiles files;
        files.makeFolder(target.parent_path());
        if (Result<void> placed = placeTextures(imported, {files, linkTarget(target)}); !placed)
            return placed;
        const std::string bytes = writeEffect(imported.effect);
        if (!overwrite_ && holdsData(target) && readFile(target) != bytes)
            return failure(msg("A different file has this name. Pass --overwrite to replace it."));
        std::error_code ignored;
        return (is_other(status(target, ignored)) ? writeFileAtomically(target, bytes)
                                                  : files.add(target, bytes))
            .and_then([&] { return files.commit(); })
            .map([](const std::vector<Path>& /*written*/) {});
    }

    bool importOne(const Path& source, const Path& target) const {
        Result<ImportedEffect> imported = importFile(source, options_);
        if (!imported)
            return refuse(source, imported.error());
        if (isPrecious(target) || target.extension() == ".png")
            return refuse(target, {{msg("This is an original or an image, which an import never replaces. "
                                        "Choose another output.")}});
        if (const Result<void> saved = save(*imported, target); !saved)
            return refuse(target, saved.error());
        report(imported->report, source.string());
        reportOutsideImages(imported->outsideImages, source.string());
        printMessage(fmt::format("{}: imported from {} as {}", source.string(), imported->format->name,
                                 target.string()));
        return true;
    }

    bool importInto(const Path& source, const Path& folder) {
        const std::string stem = source.stem().string();
        Path target = folder / (stem + ".json");
        for (int number = 2; isPrecious(target) || !chosen_.insert(target).second; ++number)
            target = folder / fmt::format("{}-{}.json", stem, number);
        return importOne(source, target);
    }

    std::vector<Path> effectsInFolder() const {
        std::vector<Path> sources;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 input_, std::filesystem::directory_options::skip_permission_denied)) {
            if (std::error_code error; !entry.is_regular_file(error))
                continue;
            const Result<std::string> bytes = readFile(entry.path());
            if (bytes && holdsForeignEffect(*bytes))
                sources.push_back(entry.path());
            else if (!bytes || (looksForeign(*bytes) && foreignFormatOf(*bytes) == nullptr))
                printMessage(fmt::format(
                    "{}: skipped: {}", entry.path().string(),
                    (bytes ? importEffect(*bytes, {}, {}).error() : bytes.error()).message.english()));
        }
        std::sort(sources.begin(), sources.end());
        return sources;
    }

    bool importFolder() {
        const std::vector<Path> sources = effectsInFolder();
        if (sources.empty())
            return refuse(input_, {{msg("The folder holds no effect that can be imported.")}});
        std::size_t imported = 0;
        for (const Path& source : sources)
            if (importInto(source, Path(output_) / source.lexically_relative(input_).parent_path()))
                ++imported;
        printMessage(fmt::format("Imported {} of {} effects.", imported, sources.size()));
        return imported == sources.size();
    }

    std::string input_;
    std::string output_;
    std::string texture_;
    std::optional<double> pixelsPerMeter_;
    bool overwrite_ = false;
    ImportOptions options_;
    std::set<Path> chosen_;
};

} // namespace

std::unique_ptr<Command> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace driftless

#include "core/exchange/import/import.h"
#include "core/effect/edits.h"
#include "core/effect/validate.h"
#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"
#include "core/math/random.h"

#include <utility>

namespace driftless {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Problem> refusalOf(const ForeignFile& file) {
    if (file.bytes().empty())
        return failure(msg("The file is empty."));
    if (isDriftlessEffect(file))
        return failure(msg("This is a Driftless effect already, and needs no import."));
    if (const std::optional<Text> relative = descriptionOfRelative(file))
        return failure(*relative);
    return failure(msg("This is not a particle effect in a format that can be imported: {0}."),
                   {foreignFormatNames()});
}

tl::unexpected<Problem> namingTheFormat(Problem problem, const ForeignFormat& format) {
    problem.message = {msg("{1} The file was read as {0}."), {std::string(format.name)}, {problem.message}};
    return tl::unexpected(std::move(problem));
}

/// Valid UTF-8 on one line, and of a length that fits an outline.
std::string presentableName(std::string_view name) {
    constexpr std::size_t longest = 100;
    const std::string text = decodeText(name).value_or("");
    std::size_t end = 0;
    while (end < std::min(text.size(), longest) && text[end] != '\n')
        end += utf8CharacterSize(std::string_view(text).substr(end));
    return text.substr(0, end);
}

void nameEverything(Effect& effect, const std::string& name) {
    effect.name = name;
    std::vector<Emitter> emitters = std::exchange(effect.emitters, {});
    for (Emitter& emitter : emitters) {
        const std::string own = presentableName(emitter.name);
        emitter.name = unusedEmitterName(effect, own.empty() ? name : own);
        emitter.seed = seedFromName(emitter.name);
        effect.emitters.push_back(std::move(emitter));
    }
}

void convertToMeters(Effect& effect, double pixelsPerMeter) {
    scaleEffect(effect, 1 / pixelsPerMeter);
    effect.pixelsPerMeter = pixelsPerMeter;
    // These were never in pixels.
    effect.exportSettings = {};
    for (Emitter& emitter : effect.emitters)
        emitter.collision = {};
}

SiblingFiles filesBeside(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    SiblingFiles siblings{{}, [folder](const std::string& name) { return readFile(folder / name); }};
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (std::error_code unreadable; entry->is_regular_file(unreadable))
            siblings.names.push_back(entry->path().filename().string());
    std::sort(siblings.names.begin(), siblings.names.end());
    return siblings;
}

Result<std::string> placeTexture(const ImportedTexture& texture, const fs::path& folder) {
    for (int number = 1;; ++number) {
        const std::string name = numberedName(texture.name, number);
        std::error_code error;
        if (!fs::exists(fs::symlink_status(folder / name, error))) {
            const Result<void> written = writeFileAtomically(folder / name, texture.bytes);
            if (!written)
                return tl::unexpected(Problem{written.error().message, name});
            return name;
        }
        if (fs::is_regular_file(folder / name, error) &&
            readFile(folder / name).value_or("") == texture.bytes)
            return name;
    }
}

} // namespace

const ForeignFormat* foreignFormatOf(std::string_view bytes) {
    return formatOf(ForeignFile(bytes));
}

bool looksForeign(std::string_view bytes) {
    const ForeignFile file(bytes);
    return !isDriftlessEffect(file) && (formatOf(file) != nullptr || descriptionOfRelative(file));
}

Result<ImportedEffect> importEffect(std::string_view bytes, const std::string& name,
                                    const SiblingFiles& siblings, const ImportOptions& options) {
    if (static_cast<std::int64_t>(bytes.size()) > limits::fileBytes)
        return tl::unexpected(fileTooLarge());
    const ForeignFile file(bytes);
    const ForeignFormat* format = formatOf(file);
    if (format == nullptr)
        return refusalOf(file);
    Conversion conversion(siblings, format->findImage, options, presentableName(name));
    format->convert(file, conversion);
    if (conversion.report.error())
        return namingTheFormat(*conversion.report.error(), *format);

    Effect& effect = conversion.effect;
    nameEverything(effect, presentableName(name));
    if (conversion.yPointsDown != options.flip)
        mirrorVertically(effect);
    convertToMeters(effect, options.pixelsPerMeter);
    tidyValues(effect, conversion.report);
    for (const Problem& problem : validate(effect))
        if (problem.severity == Severity::Error)
            return namingTheFormat(problem, *format);
    return ImportedEffect{format, std::move(effect), conversion.textures.take(),
                          conversion.report.takeNotes()};
}

Result<ImportedEffect> importFile(const std::filesystem::path& file, const ImportOptions& options) {
    return readFile(file).and_then([&](const std::string& bytes) {
        return importEffect(bytes, file.stem().string(), filesBeside(file), options);
    });
}

Result<void> placeTextures(ImportedEffect& imported, const std::filesystem::path& folder) {
    std::map<std::string, std::string> placed;
    for (const ImportedTexture& texture : imported.textures) {
        const Result<std::string> name = placeTexture(texture, folder);
        if (!name)
            return tl::unexpected(name.error());
        placed[texture.name] = *name;
    }
    for (ImportedTexture& texture : imported.textures)
        texture.name = placed[texture.name];
    forEachImagePath(imported.effect, [&](std::string& path) { path = placed[path]; });
    return {};
}

} // namespace driftless

#include "core/exchange/import/import.h"
#include "core/effect/edits.h"
#include "core/effect/validate.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"
#include "core/math/random.h"

#include <algorithm>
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
    const std::string text = decodeTextLeniently(name);
    return std::string(utf8Prefix(text, std::min(text.find('\n'), longest)));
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

/// The nearest folder, from this one up, that is a Godot project.
std::optional<fs::path> godotProjectOf(const fs::path& folder) {
    for (fs::path above = realPathOf(folder);; above = above.parent_path()) {
        if (std::error_code ignored; fs::is_regular_file(above / "project.godot", ignored))
            return above;
        if (above == above.parent_path())
            return std::nullopt;
    }
}

/// No path leads out of the project. A link may, but only to an image, which is then noted.
Result<std::string> readProjectFile(const fs::path& folder, std::string_view path, const RealFiles& leftOut,
                                    RealFiles& outsideImages) {
    constexpr std::string_view fromRoot = "res://";
    const fs::path home = godotProjectOf(folder).value_or(realPathOf(folder));
    const fs::path named = path.starts_with(fromRoot) ? home / pathFromUtf8(path.substr(fromRoot.size()))
                                                      : realPathOf(folder) / pathFromUtf8(path);
    const fs::path within = named.lexically_normal().lexically_relative(home);
    const fs::path file = home / within;
    const bool staysInside = !within.empty() && *within.begin() != "..";
    if (!staysInside || std::ranges::count(leftOut, realPathOf(file)) > 0 ||
        !(liesIn(home, file) || measureImage(file)))
        return failure(msg("No such image is in the effect's folder."));
    if (!liesIn(home, file))
        outsideImages.push_back(realPathOf(file));
    return readFile(file);
}

/// Notes each image that is read and really lies elsewhere, behind a link.
SiblingFiles filesIn(const fs::path& folder, const RealFiles& leftOut, RealFiles& outsideImages) {
    const auto read = [folder, &outsideImages](const std::string& name) {
        if (!liesIn(folder, folder / name) && measureImage(folder / name))
            outsideImages.push_back(realPathOf(folder / name));
        return readFile(folder / name);
    };
    SiblingFiles siblings{{}, read, [folder, &leftOut, &outsideImages](const std::string& path) {
                              return readProjectFile(folder, path, leftOut, outsideImages);
                          }};
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
        if (std::error_code unreadable;
            entry->is_regular_file(unreadable) &&
            (leftOut.empty() || std::ranges::count(leftOut, realPathOf(entry->path())) == 0))
            siblings.names.push_back(entry->path().filename().string());
    std::sort(siblings.names.begin(), siblings.names.end());
    return siblings;
}

} // namespace

const ForeignFormat* foreignFormatOf(std::string_view bytes) {
    return formatOf(ForeignFile(bytes));
}

bool holdsForeignEffect(std::string_view bytes) {
    const ForeignFile file(bytes);
    const ForeignFormat* format = formatOf(file);
    return format != nullptr && (format->hasParticles == nullptr || format->hasParticles(file));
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
    const Result<std::string> bytes = readFile(file, limits::fileBytes, Pipes::Read);
    if (!bytes)
        return tl::unexpected(bytes.error());
    const auto importFrom = [&](const fs::path& folder) {
        RealFiles outside;
        Result<ImportedEffect> imported = importEffect(
            *bytes, file.stem().string(), filesIn(folder / ".", options.leftOut, outside), options);
        if (imported)
            imported->outsideImages = std::move(outside);
        return imported;
    };
    // The images of a linked file lie beside the real one, or else beside the link.
    const fs::path real = linkTarget(file).parent_path();
    Result<ImportedEffect> imported = importFrom(real);
    return real != file.parent_path() && imported && imported->textures.empty()
               ? importFrom(file.parent_path())
               : std::move(imported);
}

Result<void> placeTextures(ImportedEffect& imported, ImageFolder folder) {
    std::map<std::string, std::string> placed;
    for (ImportedTexture& texture : imported.textures) {
        const Result<std::string> name = folder.add(texture.name, texture.bytes);
        if (!name)
            return tl::unexpected(name.error());
        texture.name = placed[texture.name] = *name;
    }
    forEachImagePath(imported.effect, [&](std::string& path) { path = placed[path]; });
    return {};
}

} // namespace driftless

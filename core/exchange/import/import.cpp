#include "core/exchange/import/import.h"
#include "core/effect/edits.h"
#include "core/effect/validate.h"
#include "core/exchange/import/designer_effect.h"
#include "core/exchange/import/libgdx_effect.h"
#include "core/exchange/import/pixi_effect.h"
#include "core/exchange/import/recognition.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"
#include "core/math/random.h"

#include <array>
#include <utility>

namespace driftless {
namespace {

namespace fs = std::filesystem;

std::optional<ForeignFormat> formatOfKind(FileKind kind) {
    switch (kind) {
    case FileKind::XmlPlist:
    case FileKind::BinaryPlist:
    case FileKind::DesignerJson:
        return ForeignFormat::Cocos;
    case FileKind::Pex:
        return ForeignFormat::Starling;
    case FileKind::Libgdx:
        return ForeignFormat::Libgdx;
    case FileKind::Pixi:
        return ForeignFormat::Pixi;
    default:
        return std::nullopt;
    }
}

Text refusalOf(FileKind kind) {
    switch (kind) {
    case FileKind::Driftless:
        return msg("This is a Driftless effect already, and needs no import.");
    case FileKind::SpriteSheet:
        return msg("This is a sprite sheet's index, not a particle effect.");
    case FileKind::OtherPlist:
        return msg("This is a property list, but not a particle effect: it has no maxParticles.");
    case FileKind::Libgdx3d:
        return msg("This is a libGDX 3D effect. Only its 2D effects can be imported.");
    default:
        return msg("This is not a cocos2d, Starling, libGDX or pixi particle effect.");
    }
}

void convertText(std::string text, FileKind kind, DesignerSettings& settings, Conversion& conversion) {
    if (kind == FileKind::Libgdx)
        return convertGdxEffect(text, conversion);
    if (kind == FileKind::XmlPlist)
        return readXmlPlist(text, settings, conversion.report);
    if (kind == FileKind::Pex)
        return readPex(text, settings, conversion.report);
    const Result<JsonDocument> json = JsonDocument::parse(std::move(text));
    if (!json)
        conversion.report.fail(json.error());
    else if (kind == FileKind::Pixi)
        convertPixiEffect(json->root(), conversion);
    else
        readDesignerJson(json->root(), settings);
}

void convertFile(std::string_view bytes, FileKind kind, ForeignFormat format, Conversion& conversion) {
    DesignerSettings settings(conversion.report);
    if (kind == FileKind::BinaryPlist)
        readBinaryPlist(bytes, settings, conversion.report);
    else if (Result<std::string> text = decodeText(bytes))
        convertText(std::move(*text), kind, settings, conversion);
    else
        conversion.report.fail(text.error());
    if (format == ForeignFormat::Cocos || format == ForeignFormat::Starling)
        convertDesignerEffect(settings, format, conversion);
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

std::string_view nameOf(ForeignFormat format) {
    return std::array{"cocos2d", "Starling", "libGDX", "pixi"}[static_cast<std::size_t>(format)];
}

std::optional<ForeignFormat> foreignFormatOf(std::string_view bytes) {
    return formatOfKind(kindOfFile(bytes));
}

bool looksForeign(std::string_view bytes) {
    const FileKind kind = kindOfFile(bytes);
    return kind != FileKind::Unknown && kind != FileKind::Driftless;
}

Result<ImportedEffect> importEffect(std::string_view bytes, const std::string& name,
                                    const SiblingFiles& siblings, const ImportOptions& options) {
    if (static_cast<std::int64_t>(bytes.size()) > limits::fileBytes)
        return tl::unexpected(fileTooLarge());
    const FileKind kind = kindOfFile(bytes);
    const std::optional<ForeignFormat> format = formatOfKind(kind);
    if (!format)
        return failure(bytes.empty() ? msg("The file is empty.") : refusalOf(kind));
    Conversion conversion(siblings, options, presentableName(name));
    convertFile(bytes, kind, *format, conversion);
    if (conversion.report.error())
        return tl::unexpected(*conversion.report.error());

    Effect& effect = conversion.effect;
    nameEverything(effect, presentableName(name));
    if (conversion.yPointsDown != options.flip)
        mirrorVertically(effect);
    convertToMeters(effect, options.pixelsPerMeter);
    tidyValues(effect, conversion.report);
    for (const Problem& problem : validate(effect))
        if (problem.severity == Severity::Error)
            return tl::unexpected(problem);
    return ImportedEffect{*format, std::move(effect), conversion.textures.take(),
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

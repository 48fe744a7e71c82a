#include "ui/shell/opened_file.h"

#include "core/exchange/import/import.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "ui/document/image_paths.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QDir>

namespace driftless {
namespace {

OpenedFile openForeign(const std::filesystem::path& file) {
    Result<ImportedEffect> imported = importFile(file);
    if (!imported)
        return {std::nullopt, {imported.error()}};

    // An untitled effect has no folder for its images yet.
    const std::filesystem::path folder = preferences::importedImageFolder();
    QDir().mkpath(pathText(folder));
    if (const Result<void> placed = placeTextures(*imported, folder); !placed)
        return {std::nullopt, {placed.error()}};
    rebaseImagePaths(imported->effect, folder, {});
    return {std::move(imported->effect), std::move(imported->report), true};
}

} // namespace

OpenedFile openAnyFormat(const std::filesystem::path& file) {
    const Result<std::string> bytes = readFile(file);
    if (!bytes)
        return {std::nullopt, {bytes.error()}};
    ReadEffect read = readEffect(*bytes);
    if (!read.effect && looksForeign(*bytes))
        return openForeign(file);
    return {std::move(read.effect), std::move(read.problems)};
}

} // namespace driftless

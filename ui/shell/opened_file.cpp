#include "ui/shell/opened_file.h"

#include "core/exchange/import/import.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "ui/document/image_paths.h"
#include "ui/shell/preferences.h"
#include "ui/style/prompts.h"
#include "ui/threads/awaited_work.h"

namespace driftless {
namespace {

OpenedFile openForeign(const std::filesystem::path& file, QWidget* parent) {
    Result<ImportedEffect> imported = awaited([&] { return importFile(file); });
    const std::optional<RealFiles> leftOut =
        askToCopyImages(parent, imported ? imported->outsideImages : RealFiles());
    if (!leftOut)
        return {};
    if (!leftOut->empty())
        imported = awaited([&] { return importFile(file, {.leftOut = *leftOut}); });
    if (!imported)
        return {std::nullopt, {imported.error()}};

    // An untitled effect has no folder for its images yet.
    const std::filesystem::path folder = preferences::importedImageFolder();
    StagedFiles files;
    files.makeFolder(folder);
    if (const auto placed =
            placeTextures(*imported, {files, folder / ""}).and_then([&] { return files.commit(); });
        !placed)
        return {std::nullopt, {placed.error()}};
    rebaseImagePaths(imported->effect, folder, {});
    return {std::move(imported->effect), std::move(imported->report), true};
}

} // namespace

OpenedFile openAnyFormat(const std::filesystem::path& file, QWidget* parent) {
    const Result<std::string> bytes = readFile(file);
    if (!bytes)
        return {std::nullopt, {bytes.error()}};
    ReadEffect read = readEffect(*bytes);
    if (!read.effect && looksForeign(*bytes))
        return openForeign(file, parent);
    return {std::move(read.effect), std::move(read.problems)};
}

} // namespace driftless

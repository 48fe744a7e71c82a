#include "ui/document/image_paths.h"

#include "core/effect/edits.h"
#include "core/format/files.h"

namespace driftless {
namespace {

/// The system takes ".." from where a linked folder really is, so paths are compared without links.
std::filesystem::path realFolder(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(folder, error);
    return error ? folder.lexically_normal() : real;
}

bool liesBelow(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const std::filesystem::path below = path.lexically_relative(folder);
    return !folder.empty() && !below.empty() && std::ranges::find(below, "..") == below.end();
}

/// A file in `folder` with these bytes, named like `name`. It is written unless it is there already.
Result<std::filesystem::path> placeCopy(const std::string& bytes, const std::filesystem::path& name,
                                        const std::filesystem::path& folder) {
    std::filesystem::path copy = folder / name;
    std::error_code error;
    for (int number = 2; std::filesystem::exists(copy, error); ++number) {
        if (readFile(copy).value_or("") == bytes)
            return copy;
        copy = folder / (name.stem().string() + '-' + std::to_string(number) + name.extension().string());
    }
    return writeFileAtomically(copy, bytes).map([&] { return copy; });
}

} // namespace

std::string imagePathFrom(const std::filesystem::path& folder, const std::filesystem::path& image) {
    if (liesBelow(image, folder))
        return image.lexically_relative(folder).generic_string();

    const std::filesystem::path real = realFolder(image.parent_path()) / image.filename();
    const std::filesystem::path relative = folder.empty() ? "" : real.lexically_relative(realFolder(folder));
    return (relative.empty() ? real : relative).generic_string();
}

void rebaseImagePaths(Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (from != to)
        forEachImagePath(effect, [&](std::string& path) { path = imagePathFrom(to, from / path); });
}

Result<void> copyImagesOutOf(const std::filesystem::path& store, Effect& effect,
                             const std::filesystem::path& folder, const std::filesystem::path& destination) {
    Result<void> result;
    forEachImagePath(effect, [&](std::string& path) {
        const std::filesystem::path image = imagePathFrom({}, folder / path);
        if (!result || !liesBelow(image, realFolder(store)))
            return;
        if (const Result<std::string> bytes = readFile(image))
            result =
                placeCopy(*bytes, image.filename(), destination).map([&](const std::filesystem::path& copy) {
                    path = imagePathFrom(folder, copy);
                });
    });
    return result;
}

} // namespace driftless

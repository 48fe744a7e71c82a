#include "ui/document/image_paths.h"

#include "core/effect/edits.h"

namespace driftless {
namespace {

/// The system takes ".." from where a linked folder really is, so paths are compared without links.
std::filesystem::path realFolder(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(folder, error);
    return error ? folder.lexically_normal() : real;
}

} // namespace

std::string imagePathFrom(const std::filesystem::path& folder, const std::filesystem::path& image) {
    const std::filesystem::path below = image.lexically_relative(folder);
    if (!folder.empty() && !below.empty() && std::ranges::find(below, "..") == below.end())
        return below.generic_string();

    const std::filesystem::path real = realFolder(image.parent_path()) / image.filename();
    const std::filesystem::path relative = folder.empty() ? "" : real.lexically_relative(realFolder(folder));
    return (relative.empty() ? real : relative).generic_string();
}

void rebaseImagePaths(Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (from != to)
        forEachImagePath(effect, [&](std::string& path) { path = imagePathFrom(to, from / path); });
}

} // namespace driftless

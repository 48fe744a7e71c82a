#include "ui/document/image_paths.h"

#include "core/effect/edits.h"
#include "core/format/files.h"
#include "core/format/system_files.h"

namespace driftless {
namespace {

bool liesBelow(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const std::filesystem::path below = path.lexically_relative(folder);
    return !folder.empty() && !below.empty() && std::ranges::find(below, "..") == below.end();
}

} // namespace

std::string imagePathFrom(const std::filesystem::path& folder, const std::filesystem::path& image) {
    if (liesBelow(image, folder))
        return slashedTextOf(image.lexically_relative(folder));

    // The system takes ".." from where a linked folder really is, so paths are compared without links.
    const std::filesystem::path real = realPathOf(image.parent_path()) / image.filename();
    const std::filesystem::path relative = folder.empty() ? "" : real.lexically_relative(realPathOf(folder));
    return slashedTextOf(relative.empty() ? real : relative);
}

void rebaseImagePaths(Effect& effect, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (from != to)
        forEachImagePath(effect, [&](std::string& path) { path = imagePathFrom(to, from / path); });
}

} // namespace driftless

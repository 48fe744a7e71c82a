#include "core/exchange/output/image_copies.h"

#include "core/effect/edits.h"
#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "core/format/system_files.h"

#include <algorithm>

namespace driftless {

RealFiles imagesOutside(const std::filesystem::path& home, Effect effect,
                        const std::filesystem::path& folder) {
    RealFiles outside;
    forEachImagePath(effect, [&](const std::string& path) {
        const std::filesystem::path file = realPathOf(folder / path);
        if (!liesIn(home, file) && std::ranges::count(outside, file) == 0 && measureImage(file))
            outside.push_back(file);
    });
    return outside;
}

Result<UncopiedImages> copyImages(Effect& effect, const std::filesystem::path& folder,
                                  const ImageCopier& copier) {
    Result<UncopiedImages> uncopied;
    std::map<std::filesystem::path, std::string> copies;
    forEachImagePath(effect, [&](std::string& path) {
        const std::filesystem::path file = realPathOf(folder / path);
        if (!uncopied || uncopied->contains(path) || !copier.wants(file))
            return;
        if (!copies.contains(file)) {
            const Result<std::string> bytes = readImageFile(folder / path);
            if (const Result<Image> image = bytes.and_then(decodeImage); !image) {
                uncopied->emplace(path, image.error().message);
                return;
            }
            const Result<std::string> copy =
                copier.write(std::filesystem::path(path).filename().string(), *bytes);
            if (!copy) {
                uncopied = tl::unexpected(copy.error());
                return;
            }
            copies[file] = *copy;
        }
        path = copies[file];
    });
    return uncopied;
}

Result<std::string> ImageFolder::add(const std::string& name, const std::string& bytes) {
    for (int number = 1;; ++number) {
        const std::string candidate = numberedName(name, number);
        const std::filesystem::path file = effectFile_.parent_path() / candidate;
        const std::filesystem::path holder = files_.stagedAs(file).value_or(file);
        if (isSameName(candidate, effectFile_.filename()))
            continue;
        if (std::error_code ignored; !exists(std::filesystem::symlink_status(holder, ignored)))
            return files_.add(file, bytes).map([&] { return std::string(candidate); });
        if (readFile(holder, std::ssize(bytes)) == bytes)
            return candidate;
    }
}

std::string numberedName(const std::string& name, int number) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return number == 1 ? name : name.substr(0, dot) + '-' + std::to_string(number) + name.substr(dot);
}

} // namespace driftless

#include "core/exchange/image/texture_loader.h"

#include "core/effect/limits.h"
#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "core/render/builtin_sprites.h"

namespace driftless {
namespace {

Problem overBudget(const Effect& effect, const std::string& image, std::int64_t pixels) {
    return {{msg("The effect's textures have {0} pixels in all, and the limit is {1}. Make them smaller."),
             {std::to_string(pixels), std::to_string(limits::texturePixels)}},
            firstUseOf(effect, image)};
}

} // namespace

LoadedTextures TextureLoader::load(const Effect& effect, const std::filesystem::path& folder) {
    const std::vector<TextureSource> sources = texturesOf(effect);
    std::map<std::filesystem::path, Entry> used;
    std::int64_t pixels = 0;
    std::pair<std::int64_t, std::string> largest;
    for (const TextureSource& source : sources) {
        if (source.path.empty() || used.contains(realPathOf(folder / source.path)))
            continue;
        const std::filesystem::path file = realPathOf(folder / source.path);
        const Entry& entry = used[file] = current(file);
        pixels += entry.pixels;
        largest = std::max(largest, {entry.pixels, source.path});
    }
    files_ = std::move(used);

    LoadedTextures loaded;
    const bool affordable = pixels <= limits::texturePixels;
    if (!affordable)
        loaded.problems.push_back(overBudget(effect, largest.second, pixels));
    for (const TextureSource& source : sources) {
        if (source.path.empty()) {
            loaded.textures.push_back(builtinTexture(source.sprite));
            continue;
        }
        const std::filesystem::path file = realPathOf(folder / source.path);
        Entry& entry = files_[file];
        if (affordable && !entry.texture && !entry.fault) {
            if (Result<Image> image = loadImage(file))
                entry.texture = makeTexture(std::move(*image));
            else
                entry.fault = image.error().message;
        }
        loaded.textures.push_back(entry.texture ? entry.texture : makeTexture(placeholderImage()));
        if (entry.fault)
            loaded.problems.push_back(placeholderWarning(effect, source.path, *entry.fault));
    }
    return loaded;
}

TextureLoader::Entry TextureLoader::current(const std::filesystem::path& file) const {
    // A file that is not there gets a time and a size of their own, and reading it says why.
    std::error_code ignored;
    Entry entry{std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
    if (const auto known = files_.find(file); known != files_.end()) {
        const Entry& old = known->second;
        if (!old.fault && old.modified == entry.modified && old.bytes == entry.bytes)
            return old;
    }
    if (const Result<ImageSize> size = measureImage(file))
        entry.pixels = size->pixels();
    else
        entry.fault = size.error().message;
    return entry;
}

} // namespace driftless

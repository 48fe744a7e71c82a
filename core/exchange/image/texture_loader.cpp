#include "core/exchange/image/texture_loader.h"

#include "core/exchange/image/image_file.h"
#include "core/render/builtin_sprites.h"

namespace driftless {
namespace {

/// Where in the effect an image is first named.
std::string firstUseOf(const Effect& effect, const std::string& image) {
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const Look& look = effect.emitters[index].look;
        const std::string place = "emitters[" + std::to_string(index) + "].look.";
        if (look.texture == image)
            return place + "texture";
        if (look.trail && look.trail->texture == image)
            return place + "trail.texture";
        if (look.ribbon && look.ribbon->texture == image)
            return place + "ribbon.texture";
    }
    return {};
}

} // namespace

LoadedTextures TextureLoader::load(const Effect& effect, const std::filesystem::path& folder) {
    LoadedTextures loaded;
    std::map<std::filesystem::path, Entry> used;
    for (const TextureSource& source : texturesOf(effect)) {
        if (source.path.empty()) {
            loaded.textures.push_back(builtinTexture(source.sprite));
            continue;
        }
        const std::filesystem::path file = folder / source.path;
        const Entry& entry = used[file] = current(file);
        loaded.textures.push_back(entry.texture);
        if (entry.fault)
            loaded.warnings.push_back(
                {{msg("a placeholder is drawn for the texture \"{0}\": {1}"), {source.path}, {*entry.fault}},
                 firstUseOf(effect, source.path),
                 0,
                 Severity::Warning});
    }
    files_ = std::move(used);
    return loaded;
}

TextureLoader::Entry TextureLoader::current(const std::filesystem::path& file) const {
    // A file that is not there gets a time and a size of their own, and reading it says why.
    std::error_code ignored;
    Entry entry{nullptr, std::filesystem::last_write_time(file, ignored),
                std::filesystem::file_size(file, ignored)};
    if (const auto known = files_.find(file); known != files_.end()) {
        const Entry& old = known->second;
        if (!old.fault && old.modified == entry.modified && old.bytes == entry.bytes)
            return old;
    }
    const Result<Image> image = loadImage(file);
    entry.texture = image ? makeTexture(*image) : makeTexture(placeholderImage());
    if (!image)
        entry.fault = image.error().message;
    return entry;
}

} // namespace driftless

#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/textures.h"
#include "core/format/effect_file.h"
#include "core/format/text_encoding.h"
#include "core/render/builtin_sprites.h"

using namespace driftless;

namespace {

void copyText(std::string_view text, char* buffer, std::size_t size) {
    if (buffer != nullptr && size > 0)
        buffer[utf8Prefix(text, size - 1).copy(buffer, size - 1)] = '\0';
}

std::string linesOf(const Problems& problems, std::string_view file) {
    std::string lines;
    for (const Problem& problem : problems)
        lines += (lines.empty() ? "" : "\n") + describe(problem, file);
    return lines;
}

std::unique_ptr<DriftlessEffect> prepare(Effect definition, const std::filesystem::path& folder,
                                         Problems& warnings) {
    auto effect = std::make_unique<DriftlessEffect>();
    effect->compiled = compile(definition);
    for (const TextureSource& source : texturesOf(definition)) {
        const std::filesystem::path file = folder / pathFromUtf8(source.path);
        if (source.path.empty()) {
            effect->textures.push_back({{}, builtinSpriteImage(source.sprite)});
        } else if (const Result<void> readable = checkReadable(file); !readable) {
            // The game would hang in its image loader.
            effect->textures.push_back({{}, placeholderImage()});
            warnings.push_back(placeholderWarning(definition, source.path, readable.error().message));
        } else {
            effect->textures.push_back({utf8Of(file), {}});
        }
    }
    effect->definition = std::move(definition);
    return effect;
}

/// What both ways of loading report to.
struct LoadRequest {
    DriftlessEffect** effect;
    char* error;
    std::size_t errorSize;

    DriftlessStatus accept(ReadEffect read, std::string_view file,
                           const std::filesystem::path& folder) const {
        if (!read.effect) {
            copyText(linesOf(read.problems, file), error, errorSize);
            return DRIFTLESS_ERROR_EFFECT;
        }
        std::unique_ptr<DriftlessEffect> prepared = prepare(std::move(*read.effect), folder, read.problems);
        prepared->warnings = linesOf(read.problems, file);
        *effect = prepared.release();
        return DRIFTLESS_OK;
    }

    template <typename Load>
    DriftlessStatus run(const Load& load, const void* source) const {
        if (effect != nullptr)
            *effect = nullptr;
        const DriftlessStatus status = guarded(load, source, effect);
        if (status != DRIFTLESS_ERROR_EFFECT)
            copyText(status == DRIFTLESS_OK ? "" : driftless_status_text(status), error, errorSize);
        return status;
    }
};

} // namespace

DriftlessStatus driftless_effect_load_file(const char* path, DriftlessEffect** effect, char* error,
                                           size_t errorSize) {
    const LoadRequest request{effect, error, errorSize};
    const auto load = [&] {
        std::error_code ignored;
        const std::filesystem::path file = pathFromUtf8(path);
        ReadEffect read = loadEffect(file);
        const std::filesystem::path folder =
            read.effect ? imageFolderOf(*read.effect, std::filesystem::absolute(file, ignored)) : "";
        return request.accept(std::move(read), path, folder);
    };
    return request.run(load, path);
}

DriftlessStatus driftless_effect_load_memory(const void* bytes, size_t size, const char* folder,
                                             DriftlessEffect** effect, char* error, size_t errorSize) {
    const LoadRequest request{effect, error, errorSize};
    const auto load = [&] {
        return request.accept(readEffect({static_cast<const char*>(bytes), size}), {},
                              pathFromUtf8(folder != nullptr ? folder : ""));
    };
    return request.run(load, bytes);
}

void driftless_effect_destroy(DriftlessEffect* effect) {
    delete effect;
}

DriftlessStatus driftless_effect_info(const DriftlessEffect* effect, DriftlessEffectInfo* info) {
    const auto read = [&] {
        const Effect& definition = effect->definition;
        *info = {.name = definition.name.c_str(),
                 .warnings = effect->warnings.c_str(),
                 .seed = definition.seed,
                 .duration = definition.duration,
                 .pixelsPerMeter = definition.pixelsPerMeter,
                 .emitterCount = static_cast<std::uint32_t>(definition.emitters.size()),
                 .textureCount = static_cast<std::uint32_t>(effect->textures.size()),
                 .loops = definition.loop};
    };
    return guarded(read, effect, info);
}

DriftlessStatus driftless_effect_texture(const DriftlessEffect* effect, uint32_t index,
                                         DriftlessTexture* texture) {
    const auto read = [&] {
        const auto& [path, image] = effect->textures[index];
        if (path.empty())
            *texture = {nullptr, reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                        static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height)};
        else
            *texture = {path.c_str(), nullptr, 0, 0};
    };
    return guardedIf([&] { return index < effect->textures.size(); }, read, effect, texture);
}

DriftlessStatus driftless_effect_emitter_name(const DriftlessEffect* effect, uint32_t emitter,
                                              const char** name) {
    return guardedIf([&] { return emitter < effect->definition.emitters.size(); },
                     [&] { *name = effect->definition.emitters[emitter].name.c_str(); }, effect, name);
}

DriftlessStatus driftless_effect_find_emitter(const DriftlessEffect* effect, const char* name,
                                              uint32_t* emitter) {
    const auto find = [&] {
        const std::vector<Emitter>& emitters = effect->definition.emitters;
        const auto found = std::find_if(emitters.begin(), emitters.end(),
                                        [&](const Emitter& each) { return each.name == name; });
        if (found == emitters.end())
            return DRIFTLESS_ERROR_ARGUMENT;
        *emitter = static_cast<std::uint32_t>(found - emitters.begin());
        return DRIFTLESS_OK;
    };
    return guarded(find, effect, name, emitter);
}

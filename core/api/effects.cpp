#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/textures.h"
#include "core/effect/track_values.h"
#include "core/format/effect_file.h"
#include "core/format/text_encoding.h"
#include "core/render/builtin_sprites.h"
#include "core/render/quads.h"

#include "core/effect/variant_values.h"
#include "core/format/system_files.h"

using namespace driftless;

namespace {

/// The web's build reads no files and draws only meshes, and is smaller without the code for anything else.
#ifdef DRIFTLESS_WEB
constexpr bool isForWeb = true;
#else
constexpr bool isForWeb = false;
#endif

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

/// With / and without "." or "..", so that a game can look it up among the images that it has loaded.
std::string normalPathOf(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::path normal = file.lexically_normal();
    // After a symbolic link, ".." leads elsewhere than it seems to.
    if (!isForWeb && exists(file, ignored) && !equivalent(file, normal, ignored))
        normal = realPathOf(file);
    return slashedTextOf(normal);
}

/// The plain effect's snapshot before anything plays, and then each variant's. They have all their layers.
std::vector<Snapshot> emptySnapshotsOf(const LoadedEffect& effect) {
    Simulation simulation(effect.compiled);
    std::vector<Snapshot> snapshots(1 + effect.definition.variants.size());
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        if (index > 0)
            simulation.setVariant(index - 1);
        simulation.takeSnapshot(snapshots[index]);
        // Only what the layers are drawn with is needed, and their room may be large.
        for (Layer& layer : snapshots[index].layers) {
            const CellGrid grid = cellGridOf(layer);
            layer.strips = {};
            layer.sprites = {.hasFrame = true,
                             .frameColumns = static_cast<std::uint32_t>(grid.columns),
                             .frameRows = static_cast<std::uint32_t>(grid.rows)};
        }
    }
    return snapshots;
}

void bakeMaterials(LoadedEffect& effect) {
    std::vector<Image> images;
    images.reserve(effect.textures.size());
    for (LoadedEffect::Texture& texture : effect.textures)
        images.push_back(std::move(texture.image));
    effect.likeness.layers = bakeLikenesses(emptySnapshotsOf(effect), images);
    effect.textures.resize(images.size());
    for (std::size_t index = 0; index < images.size(); ++index)
        effect.textures[index].image = std::move(images[index]);
}

ImageSize sizeOf(const LoadedEffect::Texture& texture, bool hasCells) {
    if (texture.path.empty() || !hasCells)
        return {texture.image.width, texture.image.height};
    // A TIFF file may keep its header at its end.
    const Result<std::string> bytes = readFile(pathFromUtf8(texture.path));
    return (bytes ? sizeInHeader(*bytes) : std::nullopt).value_or(ImageSize{});
}

void prepareLikeness(LoadedEffect& effect) {
    const std::vector<Emitter>& emitters = effect.definition.emitters;
    if (std::ranges::any_of(emitters, [](const Emitter& emitter) {
            const Look& look = emitter.look;
            return look.material || (look.trail && look.trail->material) ||
                   (look.ribbon && look.ribbon->material);
        }))
        bakeMaterials(effect);
    // Only the edges of cells need a size, so no other image file is read.
    std::vector<bool> hasCells(effect.textures.size());
    for (const EmitterProgram& emitter : effect.compiled->emitters)
        for (const PictureProgram& picture : emitter.drawing.pictures)
            if (picture.hasCells())
                hasCells[picture.texture] = true;
    for (std::size_t index = 0; index < hasCells.size(); ++index)
        effect.likeness.sizes.push_back(sizeOf(effect.textures[index], hasCells[index]));
}

std::shared_ptr<LoadedEffect> prepare(Effect definition, const std::filesystem::path& folder,
                                      Problems& warnings) {
    auto effect = std::make_shared<LoadedEffect>();
    const std::string text = writeEffect(definition, Defaults::Omit);
    effect->id = checksumOf(std::as_bytes(std::span(text)));
    effect->compiled = compile(definition);
    for (const TextureSource& source : texturesOf(definition)) {
        const std::filesystem::path file = folder / pathFromUtf8(source.path);
        if (source.path.empty()) {
            effect->textures.push_back({{}, builtinSpriteImage(source.sprite)});
        } else if (const Result<void> readable = isForWeb ? Result<void>() : checkReadable(file); !readable) {
            // The game would hang in its image loader.
            effect->textures.push_back({{}, placeholderImage()});
            warnings.push_back(placeholderWarning(definition, source.path, readable.error().message));
        } else {
            effect->textures.push_back({normalPathOf(file), {}});
        }
    }
    effect->definition = std::move(definition);
    if (!isForWeb)
        prepareLikeness(*effect);
    return effect;
}

/// What both ways of loading report to.
struct LoadRequest {
    DriftlessEffect** effect;
    char* error;
    std::size_t errorSize;

    void accept(ReadEffect read, std::string_view file, const std::filesystem::path& folder) const {
        if (!read.effect) {
            copyText(linesOf(read.problems, file), error, errorSize);
            throw Refusal{noteRefusal(DRIFTLESS_ERROR_EFFECT, driftless_status_text(DRIFTLESS_ERROR_EFFECT))};
        }
        const std::shared_ptr<LoadedEffect> prepared =
            prepare(std::move(*read.effect), folder, read.problems);
        prepared->warnings = linesOf(read.problems, file);
        *effect = new DriftlessEffect{prepared};
    }

    template <typename Load>
    DriftlessStatus run(const Load& load) const {
        const DriftlessStatus status = guarded([&] {
            DRIFTLESS_GIVEN(effect) = nullptr;
            load();
        });
        if (status != DRIFTLESS_ERROR_EFFECT)
            copyText(status == DRIFTLESS_OK ? "" : driftless_last_refusal(), error, errorSize);
        return status;
    }
};

static_assert(static_cast<int>(ParameterType::Number) == DRIFTLESS_PARAMETER_NUMBER &&
              static_cast<int>(ParameterType::Color) == DRIFTLESS_PARAMETER_COLOR &&
              static_cast<int>(ParameterType::Point) == DRIFTLESS_PARAMETER_POINT &&
              static_cast<int>(ParameterType::Switch) == DRIFTLESS_PARAMETER_SWITCH);

DriftlessParameter publicParameter(const Parameter& own, const Variant* variant) {
    const auto [first, second, third, fourth] = valueInVariant(own, variant).parts;
    const Range range = own.type == ParameterType::Number ? own.range : Range(0);
    return {own.name.c_str(),
            static_cast<std::int32_t>(own.type),
            {first, second, third, fourth},
            range.min,
            range.max};
}

} // namespace

DriftlessTexture LoadedEffect::Texture::asPublic() const {
    if (!path.empty())
        return {path.c_str(), nullptr, 0, 0};
    return {nullptr, reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
            static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height)};
}

DriftlessStatus driftless_effect_load_file(const char* path, DriftlessEffect** effect, char* error,
                                           size_t errorSize) {
    const LoadRequest request{effect, error, errorSize};
    return request.run([&] {
        const std::filesystem::path file = pathFromUtf8(notNull(path, "path"));
        ReadEffect read = loadEffect(file);
        const std::filesystem::path folder =
            read.effect ? imageFolderOf(*read.effect, absolutePathOf(file)) : "";
        request.accept(std::move(read), path, folder);
    });
}

DriftlessStatus driftless_effect_load_memory(const void* bytes, size_t size, const char* folder,
                                             DriftlessEffect** effect, char* error, size_t errorSize) {
    const LoadRequest request{effect, error, errorSize};
    return request.run([&] {
        request.accept(readEffect({static_cast<const char*>(notNull(bytes, "bytes")), size}), {},
                       pathFromUtf8(folder != nullptr ? folder : ""));
    });
}

void driftless_effect_destroy(DriftlessEffect* effect) {
    delete effect;
}

DriftlessStatus driftless_effect_info(const DriftlessEffect* effect, DriftlessEffectInfo* info) {
    return guarded([&] {
        const LoadedEffect& loaded = *DRIFTLESS_GIVEN(effect).loaded;
        const Effect& definition = loaded.definition;
        DRIFTLESS_GIVEN(info) = {.name = definition.name.c_str(),
                                 .warnings = loaded.warnings.c_str(),
                                 .seed = definition.seed,
                                 .duration = definition.duration,
                                 .pixelsPerMeter = definition.pixelsPerMeter,
                                 .emitterCount = static_cast<std::uint32_t>(definition.emitters.size()),
                                 .textureCount = static_cast<std::uint32_t>(loaded.textures.size()),
                                 .loops = definition.loop};
    });
}

DriftlessStatus driftless_effect_texture(const DriftlessEffect* effect, uint32_t index,
                                         DriftlessTexture* texture) {
    return guarded([&] {
        const auto& textures = DRIFTLESS_GIVEN(effect).loaded->textures;
        DriftlessTexture& result = DRIFTLESS_GIVEN(texture);
        result = textures[indexBelow(index, textures.size(), "index")].asPublic();
    });
}

DriftlessStatus driftless_effect_set_texture_size(DriftlessEffect* effect, uint32_t index, uint32_t width,
                                                  uint32_t height) {
    return guarded([&] {
        LoadedEffect& loaded = *DRIFTLESS_GIVEN(effect).loaded;
        require(!loaded.textures[indexBelow(index, loaded.textures.size(), "index")].path.empty(),
                "The texture at `index` is no image file.");
        loaded.likeness.sizes[index] = {static_cast<int>(within(width, 1, limits::textureSide, "width")),
                                        static_cast<int>(within(height, 1, limits::textureSide, "height"))};
    });
}

DriftlessStatus driftless_effect_emitter_name(const DriftlessEffect* effect, uint32_t emitter,
                                              const char** name) {
    return guarded([&] {
        const auto& emitters = DRIFTLESS_GIVEN(effect).loaded->definition.emitters;
        const char*& result = DRIFTLESS_GIVEN(name);
        result = emitters[indexBelow(emitter, emitters.size(), "emitter")].name.c_str();
    });
}

DriftlessStatus driftless_effect_find_emitter(const DriftlessEffect* effect, const char* name,
                                              uint32_t* emitter) {
    return guarded([&] {
        uint32_t& result = DRIFTLESS_GIVEN(emitter);
        result = indexOfName(DRIFTLESS_GIVEN(effect).loaded->definition.emitters, name,
                             "No emitter has the `name` \"");
    });
}

DriftlessStatus driftless_effect_parameter_count(const DriftlessEffect* effect, uint32_t* count) {
    return guarded([&] {
        DRIFTLESS_GIVEN(count) =
            static_cast<std::uint32_t>(DRIFTLESS_GIVEN(effect).loaded->definition.parameters.size());
    });
}

DriftlessStatus driftless_effect_parameter(const DriftlessEffect* effect, uint32_t index,
                                           DriftlessParameter* parameter) {
    return guarded([&] {
        const auto& parameters = DRIFTLESS_GIVEN(effect).loaded->definition.parameters;
        DriftlessParameter& result = DRIFTLESS_GIVEN(parameter);
        const Parameter& own = parameters[indexBelow(index, parameters.size(), "index")];
        result = publicParameter(own, nullptr);
    });
}

DriftlessStatus driftless_effect_find_parameter(const DriftlessEffect* effect, const char* name,
                                                uint32_t* parameter) {
    return guarded([&] {
        uint32_t& result = DRIFTLESS_GIVEN(parameter);
        result = indexOfName(DRIFTLESS_GIVEN(effect).loaded->definition.parameters, name,
                             "No parameter has the `name` \"");
    });
}

DriftlessStatus driftless_effect_variant_count(const DriftlessEffect* effect, uint32_t* count) {
    return guarded([&] {
        DRIFTLESS_GIVEN(count) =
            static_cast<std::uint32_t>(DRIFTLESS_GIVEN(effect).loaded->definition.variants.size());
    });
}

DriftlessStatus driftless_effect_variant_name(const DriftlessEffect* effect, uint32_t variant,
                                              const char** name) {
    return guarded([&] {
        const auto& variants = DRIFTLESS_GIVEN(effect).loaded->definition.variants;
        const char*& result = DRIFTLESS_GIVEN(name);
        result = variants[indexBelow(variant, variants.size(), "variant")].name.c_str();
    });
}

DriftlessStatus driftless_effect_variant_parameter(const DriftlessEffect* effect, uint32_t variant,
                                                   uint32_t index, DriftlessParameter* parameter) {
    return guarded([&] {
        const Effect& definition = DRIFTLESS_GIVEN(effect).loaded->definition;
        DriftlessParameter& result = DRIFTLESS_GIVEN(parameter);
        const Variant& chosen =
            definition.variants[indexBelow(variant, definition.variants.size(), "variant")];
        const Parameter& own =
            definition.parameters[indexBelow(index, definition.parameters.size(), "index")];
        result = publicParameter(own, &chosen);
    });
}

#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/render/builtin_sprites.h"
#include "core/render/compositing.h"

#include <shader_texts.h>

using namespace driftless;

namespace {

constexpr std::uint32_t usualPageSide = 4096;

void checkImage(const LoadedEffect& effect, const DriftlessTexture& image, std::size_t index) {
    if (image.path == nullptr || image.pixels == nullptr)
        refuseItem("images", index, "has a null `path` or null `pixels`.");
    if (*image.path == '\0' ||
        std::ranges::find(effect.textures, image.path, &LoadedEffect::Texture::path) == effect.textures.end())
        refuseItem("images", index, "has a `path` that is not one of the effect's textures.");
    within(image.width, 1, limits::textureSide, "width");
    within(image.height, 1, limits::textureSide, "height");
}

Image pixelsOf(const LoadedEffect::Texture& texture, std::span<const DriftlessTexture> decoded) {
    if (texture.path.empty())
        return texture.image;
    const auto given = std::ranges::find(decoded, texture.path, &DriftlessTexture::path);
    if (given == decoded.end())
        return placeholderImage();
    Image image(static_cast<int>(given->width), static_cast<int>(given->height));
    std::memcpy(image.pixels.data(), given->pixels, image.pixels.size() * sizeof(Rgba8));
    return image;
}

} // namespace

std::span<const PackedLayer>
DriftlessAtlas::layersOf(const std::shared_ptr<const LoadedEffect>& effect) const {
    const auto found = effects.find(effect);
    if (found == effects.end())
        throw Refusal{noteRefusal(DRIFTLESS_ERROR_ARGUMENT, "The effect \"",
                                  utf8Prefix(effect->definition.name, 128),
                                  "\" has not been added to the `atlas`.")};
    return found->second;
}

DriftlessStatus driftless_atlas_create(uint32_t largestSide, DriftlessAtlas** atlas) {
    return guarded([&] {
        DRIFTLESS_GIVEN(atlas) = nullptr;
        const double side = within(largestSide == 0 ? usualPageSide : largestSide, 256, 16384, "largestSide");
        *atlas = new DriftlessAtlas{Atlas(static_cast<int>(side))};
    });
}

void driftless_atlas_destroy(DriftlessAtlas* atlas) {
    delete atlas;
}

DriftlessStatus driftless_atlas_add(DriftlessAtlas* atlas, const DriftlessEffect* effect,
                                    const DriftlessTexture* images, size_t count) {
    return guarded([&] {
        DriftlessAtlas& self = DRIFTLESS_GIVEN(atlas);
        const auto& loaded = DRIFTLESS_GIVEN(effect).loaded;
        const std::span decoded(count > 0 ? notNull(images, "images") : nullptr, count);
        for (std::size_t index = 0; index < count; ++index)
            checkImage(*loaded, decoded[index], index);
        std::vector<Image> pictures;
        pictures.reserve(loaded->textures.size());
        for (const LoadedEffect::Texture& texture : loaded->textures)
            pictures.push_back(premultiplied(pixelsOf(texture, decoded)));

        // The layers are there before anything plays.
        Snapshot empty;
        Simulation(loaded->compiled).takeSnapshot(empty);
        std::optional<std::vector<PackedLayer>> layers = packLayers(empty, pictures, self.atlas);
        require(layers.has_value(), "A flipbook has more cells than fit a page of the atlas's `largestSide`.",
                DRIFTLESS_ERROR_ROOM);
        std::erase_if(self.effects, [](const auto& entry) { return entry.first.expired(); });
        self.effects[loaded] = std::move(*layers);
    });
}

DriftlessStatus driftless_atlas_page_count(const DriftlessAtlas* atlas, uint32_t* count) {
    return guarded([&] {
        DRIFTLESS_GIVEN(count) = static_cast<std::uint32_t>(DRIFTLESS_GIVEN(atlas).atlas.pages().size());
    });
}

DriftlessStatus driftless_atlas_page(const DriftlessAtlas* atlas, uint32_t index, DriftlessAtlasPage* page) {
    return guarded([&] {
        const std::vector<Atlas::Page>& pages = DRIFTLESS_GIVEN(atlas).atlas.pages();
        DriftlessAtlasPage& result = DRIFTLESS_GIVEN(page);
        const Atlas::Page& own = pages[indexBelow(index, pages.size(), "index")];
        result = {reinterpret_cast<const std::uint8_t*>(own.image.pixels.data()),
                  static_cast<std::uint32_t>(own.image.width), static_cast<std::uint32_t>(own.image.height),
                  own.version};
    });
}

DriftlessStatus driftless_instance_mesh(DriftlessInstance* instance, const DriftlessAtlas* atlas,
                                        double pixelSize, DriftlessMesh* mesh) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        DriftlessMesh& result = DRIFTLESS_GIVEN(mesh);
        const std::span<const PackedLayer> layers = DRIFTLESS_GIVEN(atlas).layersOf(self.effect);
        within(pixelSize, 0, limits::farthest, "pixelSize");
        const MeshSource source{&self.currentSnapshot(), layers};
        result = publicMesh(self.mesh, {&source, 1}, pixelSize);
    });
}

DriftlessStatus driftless_shader(int32_t part, const char** text) {
    return guarded([&] {
        const char*& result = DRIFTLESS_GIVEN(text);
        result = shaderTexts[static_cast<std::size_t>(within(part, 0, shaderTexts.size() - 1, "part"))];
    });
}

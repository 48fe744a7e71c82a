#include "core/render/renderer.h"

#include "core/render/builtin_sprites.h"
#include "core/render/drawing_order.h"
#include "core/render/placement.h"
#include "core/render/raster.h"

#include <map>
#include <mutex>
#include <numeric>

namespace driftless {
namespace {

/// The textures of a layer.
struct LayerTextures {
    const Texture* picture = nullptr;
    CellGrid grid;
    const Texture* mask = nullptr;
};

template <typename Shapes>
CellGrid cellsOf(const Shapes& shapes) {
    return shapes.hasFrame
               ? CellGrid{static_cast<int>(shapes.frameColumns), static_cast<int>(shapes.frameRows)}
               : CellGrid{};
}

void fetchLevels(PlacedLayer& layer, const LayerTextures& textures, LevelCode code) {
    const Shading& shading = layer.shading.shading;
    layer.levels[code] = layer.hasMaterial
                             ? textures.picture->atlasLevel(textures.grid, code, shading.flow.tiling)
                             : textures.picture->level(textures.grid.columns, textures.grid.rows, code);
    if (textures.mask != nullptr)
        layer.shading.masks[code] = textures.mask->atlasLevel(shading.mask->grid, code);
}

/// Lists what touches each band, in drawing order, and fetches the texture levels that it needs.
void sortIntoBands(PlacedLayer& layer, std::size_t bands, const LayerTextures& textures) {
    const std::span<const PixelBox> footprints = layer.footprints.first(layer.count);
    std::vector<std::size_t>& next = layer.bandEnds;
    next.assign(bands, 0);
    layer.levels.assign(levelCodes, nullptr);
    layer.format = textures.picture->format();
    std::size_t total = 0;
    for (const PixelBox& footprint : footprints) {
        if (footprint.empty())
            continue;
        if (!layer.levels[footprint.level])
            fetchLevels(layer, textures, footprint.level);
        for (int band = footprint.top / tileHeight; band <= footprint.bottom / tileHeight; ++band, ++total)
            ++next[band];
    }
    std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
    makeRoom(layer.entries, total);
    for (std::uint32_t index = 0; index < footprints.size(); ++index) {
        const PixelBox& footprint = footprints[index];
        if (footprint.empty())
            continue;
        for (int band = footprint.top / tileHeight; band <= footprint.bottom / tileHeight; ++band)
            layer.entries[next[band]++] = {index, static_cast<std::uint16_t>(footprint.left / tileWidth),
                                           static_cast<std::uint16_t>(footprint.right / tileWidth)};
    }
}

} // namespace

std::shared_ptr<const Texture> makeTexture(Image straightAlpha) {
    return std::make_shared<const Texture>(std::move(straightAlpha));
}

std::shared_ptr<const Texture> builtinTexture(BuiltinSprite sprite) {
    static std::mutex mutex;
    static std::map<BuiltinSprite, std::shared_ptr<const Texture>> textures;
    const std::lock_guard lock(mutex);
    std::shared_ptr<const Texture>& texture = textures[sprite];
    if (!texture)
        texture = makeTexture(builtinSpriteImage(sprite));
    return texture;
}

struct Renderer::Workspace {
    std::vector<PlacedLayer> layers;
    SpriteOrder order;
};

Renderer::Renderer() : workspace_(std::make_unique<Workspace>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const Snapshot& snapshot, const TextureSet& textures, const Bounds& view, Image& canvas,
                    Executor& executor) {
    const CanvasView viewport(view, canvas.width, canvas.height);
    if (canvas.pixels.empty() || view.empty() || !isFinite(viewport.scale) || !isFinite(viewport.corner))
        return;
    const std::size_t bands = (canvas.height + tileHeight - 1) / tileHeight;
    const std::size_t tilesAcross = (canvas.width + tileWidth - 1) / tileWidth;

    std::vector<PlacedLayer>& placed = workspace_->layers;
    std::size_t used = 0;
    const auto nextLayer = [&](const Layer& layer, const LayerTextures& own,
                               bool blendsFrames) -> PlacedLayer& {
        if (used == placed.size())
            placed.emplace_back();
        PlacedLayer& target = placed[used++];
        target.material = layer.material;
        target.growth = layer.growth();
        target.hasMaterial = layer.shading.has_value();
        target.isShaded = layer.shading || blendsFrames;
        if (target.isShaded)
            target.shading.prepare(layer.shading, *own.picture, own.grid, own.mask);
        return target;
    };
    const auto textureAt = [&](std::uint32_t index) {
        return index < textures.size() ? textures[index].get() : nullptr;
    };
    for (const Layer& layer : snapshot.layers) {
        const bool hasMask = layer.shading && layer.shading->mask;
        LayerTextures own{textureAt(layer.material.texture),
                          {},
                          hasMask ? textureAt(layer.shading->mask->texture) : nullptr};
        if (own.picture == nullptr || (hasMask && own.mask == nullptr))
            continue;
        if (layer.strips.count > 0) {
            own.grid = cellsOf(layer.strips);
            PlacedLayer& target = nextLayer(layer, own, false);
            placeStrips(layer.strips, viewport, target, executor);
            sortIntoBands(target, bands, own);
        }
        if (const SpriteColumns& sprites = layer.sprites; sprites.count > 0) {
            own.grid = cellsOf(sprites);
            PlacedLayer& target = nextLayer(layer, own, sprites.hasFrameBlend);
            const bool orderShows = sprites.hasRank && layer.material.blend != Blend::Additive;
            placeSprites(sprites,
                         orderShows ? workspace_->order.of(sprites) : std::span<const std::uint32_t>(),
                         viewport, target, executor);
            sortIntoBands(target, bands, own);
        }
    }
    parallelFor(executor, bands * tilesAcross, 1, [&](std::size_t tile, std::size_t) {
        drawTile({placed.data(), used}, static_cast<int>(tile % tilesAcross),
                 static_cast<int>(tile / tilesAcross), canvas);
    });
}

} // namespace driftless

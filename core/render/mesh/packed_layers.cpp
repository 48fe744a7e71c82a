#include "core/render/mesh/packed_layers.h"

#include "core/render/compositing.h"
#include "core/render/material_images.h"
#include "core/render/quads.h"

#include <list>

namespace driftless {
namespace {

bool readsNoise(const Shading& shading) {
    // A track may raise a warp from 0, so any flow counts.
    return (shading.erosion && shading.erosion->byNoise) || shading.flow.warpScale[0] > 0;
}

} // namespace

std::optional<std::vector<PackedLayer>> packLayers(const Snapshot& snapshot, std::span<const Image> textures,
                                                   Atlas& atlas) {
    const Shading plain;
    std::list<Image> halos;
    std::vector<std::vector<AtlasRequest>> groups;
    for (const Layer& layer : snapshot.layers) {
        const Shading& shading = layer.shading ? *layer.shading : plain;
        std::vector<AtlasRequest>& group = groups.emplace_back();
        group.push_back({&textures[layer.material.texture], cellGridOf(layer)});
        if (shading.mask)
            group.push_back({&textures[shading.mask->texture], shading.mask->grid});
        if (shading.glow) {
            const AtlasRequest shape = group.back();
            halos.push_back(premultiplied(haloImage(*shape.image, shape.grid, shading.glow->shape)));
            group.push_back({&halos.back(), shape.grid, false});
        }
        if (readsNoise(shading))
            group.push_back({&noiseImage(), {}, false});
    }
    const std::optional<std::vector<PackedGroup>> packed = atlas.add(groups);
    if (!packed)
        return std::nullopt;

    std::vector<PackedLayer> layers;
    for (const PackedGroup& group : *packed) {
        const std::optional<Shading>& shading = snapshot.layers[layers.size()].shading;
        auto next = group.pictures.begin();
        PackedLayer& layer = layers.emplace_back(PackedLayer{group.page, *next++});
        if (shading && shading->mask)
            layer.mask = *next++;
        if (shading && shading->glow)
            layer.halo = *next++;
        if (next != group.pictures.end())
            layer.noise = *next;
    }
    return layers;
}

} // namespace driftless

#pragma once

#include "core/render/mesh/atlas.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

/// Where an atlas has the pictures that one of an effect's layers reads.
struct PackedLayer {
    std::uint32_t page = 0;
    PackedPicture picture;
    std::optional<PackedPicture> mask;
    std::optional<PackedPicture> noise;
    std::optional<PackedPicture> halo;
};

/// One for each layer, which holds for every snapshot of that effect. `textures` are premultiplied. Fails as
/// `Atlas::add` does.
std::optional<std::vector<PackedLayer>> packLayers(const Snapshot& snapshot, std::span<const Image> textures,
                                                   Atlas& atlas);

} // namespace driftless

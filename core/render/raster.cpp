#include "core/render/raster.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster.cpp"
#include <hwy/foreach_target.h>

#include "core/render/shaded_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

template <TexelFormat format>
HWY_FLATTEN void drawBatch(Tile& tile, const PlacedLayer& layer, std::span<const std::uint32_t> batch) {
    const DrawState material = layer.material;
    // The two common cases get loops of their own, with no choice left to make for each block.
    if (layer.isStrips) {
        for (const std::uint32_t index : batch)
            drawSegment<format>(tile, layer, index);
    } else if (material.filter == Filter::Linear && material.blend == Blend::Additive) {
        drawSprites<format>(tile, layer, batch, Blend::Additive, Filter::Linear);
    } else if (material.filter == Filter::Linear && material.blend == Blend::Normal) {
        drawSprites<format>(tile, layer, batch, Blend::Normal, Filter::Linear);
    } else {
        drawSprites<format>(tile, layer, batch, material.blend, material.filter);
    }
}

/// Takes entries off the front of `rest` until `room` is full of those that touch the tile.
std::span<const std::uint32_t> nextBatch(const PlacedLayer& layer, std::span<const BandEntry>& rest, int tile,
                                         std::span<std::uint32_t> room) {
    std::size_t count = 0;
    std::size_t read = 0;
    for (; read < rest.size() && count < room.size(); ++read) {
        const BandEntry entry = rest[read];
        room[count] = entry.index;
        count += static_cast<unsigned>(tile - entry.firstTile) <=
                 static_cast<unsigned>(entry.lastTile - entry.firstTile);
    }
    rest = rest.subspan(read);
    for (const std::uint32_t index : room.first(count)) {
        if (!layer.isStrips)
            hwy::Prefetch(&layer.sprites[index]);
        if (layer.isShaded)
            hwy::Prefetch(&layer.shading.shades[index]);
    }
    return room.first(count);
}

void drawLayers(std::span<const PlacedLayer> layers, int column, int band, Image& canvas) {
    Tile tile(canvas, column, band);
    bool loaded = false;
    bool adding = false;
    std::array<std::uint32_t, 32> room;
    for (const PlacedLayer& layer : layers) {
        for (std::span<const BandEntry> rest = layer.band(band); !rest.empty();) {
            const std::span<const std::uint32_t> batch = nextBatch(layer, rest, column, room);
            if (batch.empty())
                break;
            if (!std::exchange(loaded, true))
                tile.load();
            if (const bool adds = layer.material.blend == Blend::Additive;
                std::exchange(adding, adds) != adds)
                tile.settle();
            if (layer.isShaded)
                drawShaded(tile, layer, batch);
            else if (layer.format == TexelFormat::Mask)
                drawBatch<TexelFormat::Mask>(tile, layer, batch);
            else if (layer.format == TexelFormat::Gray)
                drawBatch<TexelFormat::Gray>(tile, layer, batch);
            else
                drawBatch<TexelFormat::Color>(tile, layer, batch);
        }
    }
    if (loaded)
        tile.store();
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {
namespace raster {

void dispatch(std::span<const PlacedLayer> layers, int tile, int band, Image& canvas) {
    DRIFTLESS_DISPATCH(drawLayers)(layers, tile, band, canvas);
}

} // namespace raster

void drawTile(std::span<const PlacedLayer> layers, int tile, int band, Image& canvas) {
    raster::dispatch(layers, tile, band, canvas);
}

} // namespace driftless
#endif

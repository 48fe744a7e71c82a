// Drawing sprites and segments that have a material, or blend two frames. Included once for each instruction
// set.
#if defined(DRIFTLESS_RENDER_SHADED_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DRIFTLESS_RENDER_SHADED_INL_H
#undef DRIFTLESS_RENDER_SHADED_INL_H
#else
#define DRIFTLESS_RENDER_SHADED_INL_H
#endif

#include "core/render/material_inl.h"
#include "core/render/stamped_material_inl.h"
#include "core/render/strip_inl.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::raster::HWY_NAMESPACE {

/// Narrows a sprite's blocks to those where its picture or its mask shows, or the halo of that.
HWY_INLINE void keepShaded(BlockSet& blocks, const PlacedSprite& sprite, const PlacedShading& placed,
                           const PlacedShade& shade, const DrawnCell& picture) {
    const Shading& shading = placed.shading;
    const TextureLevel* mask = placed.maskAt(sprite.footprint.level);
    std::array<DrawnCell, mostDrawnCells> cells;
    std::size_t count = 0;
    const auto add = [&](const TextureLevel* level, std::uint32_t frame) {
        cells[count++] = {level, frame, picture.width, picture.height};
        if (shading.glow)
            cells[count++] = {placed.halo.get(), frame,
                              picture.width * (1 + 2 * shading.glow->shape.margin[0]),
                              picture.height * (1 + 2 * shading.glow->shape.margin[1])};
    };
    constexpr std::array<bool, 2> held{false, false};
    const bool staysInPlace = (mask != nullptr || (shading.flow.warp == 0 && shading.wraps == held)) &&
                              (!shading.glow || shading.glow->shape.wraps == held);
    if (staysInPlace && mask != nullptr) {
        add(mask, 0);
    } else if (staysInPlace) {
        add(picture.level, picture.frame);
        if (shade.frameBlend > 0)
            add(picture.level, shade.nextFrame);
    }
    keepShown(blocks, sprite, {cells.data(), count});
}

HWY_INLINE void shadeSprite(Tile& tile, const PlacedLayer& layer, std::uint32_t index,
                            MaterialShader& shader) {
    const PlacedSprite sprite = layer.sprites[index];
    const PlacedShading& placed = layer.shading;
    const PlacedShade& shade = placed.shades[index];
    const TextureLevel& level = *layer.levels[sprite.footprint.level];
    const float pixelX = static_cast<float>(layer.growth.x) / sprite.width;
    const float pixelY = static_cast<float>(layer.growth.y) / sprite.height;
    const ParticleLanes particle{{splat(channelShare(sprite.color, 0)), splat(channelShare(sprite.color, 1)),
                                  splat(channelShare(sprite.color, 2)),
                                  splat(channelShare(sprite.color, 3) * sprite.fade)},
                                 splat(shade.values.erosion),
                                 splat(shade.values.shift),
                                 splat(shade.values.intensity),
                                 splat(shade.values.additive),
                                 {splat(1 / pixelX), splat(1 / pixelY)},
                                 {splat(pixelX), splat(pixelY)}};
    const DrawnCell picture{&level, sprite.frame, 1 / pixelX, 1 / pixelY};
    BlockSet blocks(tile, sprite.footprint);
    keepShaded(blocks, sprite, placed, shade, picture);
    shader.begin(level, placed.maskAt(sprite.footprint.level), sprite.frame, shade);
    shader.spare(picture);
    const bool hasOutline = shader.hasOutline();
    shader.shade(blocks, [&](Spot spot, FragmentInput& input) HWY_ATTR {
        const Pair<Floats> place = placeIn(sprite, tile.pixelsAt(spot));
        input.block = &tile.blockAt(spot);
        input.particle = &particle;
        assign(input.place, {place.u * splat(pixelX) + splat(0.5F), place.v * splat(pixelY) + splat(0.5F)});
        if (hasOutline)
            input.weight = hn::IfThenElseZero(hn::And(hn::Abs(place.u) < splat(sprite.width / 2 + 0.5F),
                                                      hn::Abs(place.v) < splat(sprite.height / 2 + 0.5F)),
                                              splat(1));
        return true;
    });
}

HWY_INLINE void shadeSegment(Tile& tile, const PlacedLayer& layer, std::uint32_t index,
                             MaterialShader& shader) {
    const Rib a = layer.ribs[index];
    const Rib b = layer.ribs[index + 1];
    const ShadeValues from = layer.shading.shades[index].values;
    const ShadeValues to = layer.shading.shades[index + 1].values;
    const LevelCode code = layer.footprints[index].level;
    const float pixelX = 1 / std::max(pictureLength(a, b), 1.0F);
    const auto growth = static_cast<float>(layer.growth.y);
    shader.begin(*layer.levels[code], layer.shading.maskAt(code), a.frame, layer.shading.shades[index]);
    const Segment segment(a, b);
    BlockSet blocks(tile, layer.footprints[index]);
    segment.keepTouched(blocks);
    // A batch is drawn before its lanes come round again.
    std::array<ParticleLanes, batchBlocks> lanes;
    std::size_t entered = 0;
    shader.shade(blocks, [&](Spot spot, FragmentInput& input) HWY_ATTR {
        return segment.cover(tile.pixelsAt(spot), [&](const SegmentPlace& place) HWY_ATTR {
            const Floats pixelY = splat(growth) / place.width;
            const Floats v = place.across * pixelY + splat(0.5F);
            ParticleLanes& particle = lanes[entered++ % batchBlocks];
            assign(particle.color, segmentColor(a, b, place.along, saturated(v)));
            particle.erosion = between(from.erosion, to.erosion, place.along);
            particle.shift = between(from.shift, to.shift, place.along);
            particle.intensity = between(from.intensity, to.intensity, place.along);
            particle.additive = between(from.additive, to.additive, place.along);
            assign(particle.size, {splat(1 / pixelX), place.width * splat(1 / growth)});
            assign(particle.pixel, {splat(pixelX), pixelY});
            input.block = &tile.blockAt(spot);
            input.particle = &particle;
            assign(input.place, {between(a.u, b.u, place.along), v});
            input.weight = hn::IfThenElseZero(place.inside, splat(1));
        });
    });
}

HWY_NOINLINE HWY_FLATTEN inline void drawShaded(Tile& tile, const PlacedLayer& layer,
                                                std::span<const std::uint32_t> batch) {
    MaterialShader shader(layer);
    if (layer.isStrips) {
        for (const std::uint32_t index : batch)
            shadeSegment(tile, layer, index, shader);
        return;
    }
    const bool isSimple = hasSimpleMaterial(layer);
    MaterialStamper stamper(layer);
    for (const std::uint32_t index : batch) {
        const PlacedSprite& sprite = layer.sprites[index];
        const TextureLevel& level = *layer.levels[sprite.footprint.level];
        const PlacedShade& shade = layer.shading.shades[index];
        if (isSimple && stamper.suits(sprite, level, shade))
            stamper.draw(tile, sprite, level, shade.values);
        else
            shadeSprite(tile, layer, index, shader);
    }
}

} // namespace driftless::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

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

HWY_INLINE void shadeSprite(Tile& tile, const PlacedLayer& layer, std::uint32_t index,
                            MaterialShader& shader) {
    const PlacedSprite& sprite = layer.sprites[index];
    const PlacedShading& placed = layer.shading;
    const PlacedShade& shade = placed.shades[index];
    const TextureLevel& level = *layer.levels[sprite.footprint.level];
    const TextureLevel* mask = placed.maskAt(sprite.footprint.level);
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
    shader.begin(level, mask, sprite.frame, shade);
    coverSprite(
        tile, sprite, placed.reachOf(level, mask), [&](Block& block, Floats right, Floats down) HWY_ATTR {
            const auto within = hn::And(hn::Abs(right) < splat(sprite.width / 2 + 0.5F),
                                        hn::Abs(down) < splat(sprite.height / 2 + 0.5F));
            if (!hn::AllFalse(floats, within))
                shader.add(block, particle, right * particle.pixel.u + splat(0.5F),
                           down * particle.pixel.v + splat(0.5F), hn::IfThenElseZero(within, splat(1)));
        });
    shader.flush();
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
    coverSegment(tile, layer, index, [&](Block& block, const SegmentPlace& place) HWY_ATTR {
        const Floats pixelY = splat(growth) / place.width;
        const Floats v = place.across * pixelY + splat(0.5F);
        ParticleLanes& particle = shader.nextLanes();
        assign(particle.color, segmentColor(a, b, place.along, saturated(v)));
        particle.erosion = between(from.erosion, to.erosion, place.along);
        particle.shift = between(from.shift, to.shift, place.along);
        particle.intensity = between(from.intensity, to.intensity, place.along);
        particle.additive = between(from.additive, to.additive, place.along);
        assign(particle.size, {splat(1 / pixelX), place.width * splat(1 / growth)});
        assign(particle.pixel, {splat(pixelX), pixelY});
        shader.add(block, particle, between(a.u, b.u, place.along), v,
                   hn::IfThenElseZero(place.inside, splat(1)));
    });
    shader.flush();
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

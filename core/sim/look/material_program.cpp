#include "core/sim/look/material_program.h"

#include "core/sim/look/look_values.h"

namespace driftless {
namespace {

std::array<float, 2> floatPair(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

std::array<float, 4> erosionWeightsOf(ErosionSource source) {
    const auto only = [source](ErosionSource channel) { return source == channel ? 1.0F : 0.0F; };
    if (source == ErosionSource::Gray)
        return {grayWeights[0], grayWeights[1], grayWeights[2], 0};
    using enum ErosionSource;
    return {only(Red), only(Green), only(Blue), only(Alpha)};
}

RampShading rampOf(const GradientMap& map) {
    // Without `keepAlpha` the picture still ends where it is all but transparent, or it would fill its
    // square.
    RampShading ramp{.bands = static_cast<float>(map.bands), .alphaGain = map.keepAlpha ? 1.0F : 16.0F};
    const auto last = static_cast<double>(map.bands > 0 ? map.bands : std::ssize(ramp.colors)) - 1;
    for (std::size_t index = 0; index < ramp.colors.size(); ++index) {
        const Color color = map.colors.at(last > 0 ? std::min(static_cast<double>(index) / last, 1.0) : 1);
        ramp.colors[index] = packed(color * Color{color.a, color.a, color.a, 1});
    }
    return ramp;
}

/// A premultiplied color, with the change made to its straight form.
Rgba8 recoloredPremultiplied(Rgba8 bytes, const Recolor& change) {
    const Color color = unpacked(bytes);
    if (color.a == 0)
        return bytes;
    const Color straight =
        recolored({color.r / color.a, color.g / color.a, color.b / color.a, color.a}, change);
    return packed(straight * Color{color.a, color.a, color.a, 1});
}

/// For the colors that a particle's own multiplies. That darkens them already, but a white one cannot get
/// brighter.
Recolor underParticleColor(const Recolor& change) {
    return {change.hue, change.saturation, std::max(change.brightness, 1.0)};
}

Rgba8 tintedEdge(Color edge, Color tint) {
    // The particle's own alpha fades the edge already.
    return packed(edge * Color{tint.r, tint.g, tint.b, 1});
}

} // namespace

MaterialProgram::MaterialProgram(const Material& material, ShadedShape shape, DrawState& state,
                                 const std::vector<TextureSource>& textures)
    : material_(&material), shape_(shape), state_(state),
      eaten_(material.erosion ? material.erosion->amount : Curve::constant(0)),
      shift_(material.gradientMap ? material.gradientMap->shift : Curve::constant(0)),
      intensity_(material.intensityOverLife),
      additive_(material.additive.value_or(Curve::constant(state.blend == Blend::Additive ? 1 : 0))) {
    if (material.additive)
        state.blend = state_.blend = Blend::Normal;
    if (material.gradientMap)
        fixed_.ramp = rampOf(*material.gradientMap);
    if (const std::optional<Picture>& mask = material.mask)
        fixed_.mask = {textureIndexOf(textures, mask->sprite, mask->texture),
                       mask->texture.empty() ? gridOf(mask->sprite) : CellGrid{}};
    if (material.glow) {
        const double radius = material.glow->radius;
        const std::array<bool, 2> wrapped = material.mask ? std::array{state.repeats, false} : wraps();
        fixed_.glow = GlowShading{
            {static_cast<float>(radius),
             floatPair(wrapped[0] || shape != ShadedShape::Sprite ? 0 : radius, wrapped[1] ? 0 : radius),
             wrapped}};
    }
}

std::array<bool, 2> MaterialProgram::wraps() const {
    const std::optional<Flow>& flow = material_->flow;
    return {state_.repeats || (flow && (flow->scroll.x != 0 || flow->tiling.x != 1)),
            flow && (flow->scroll.y != 0 || flow->tiling.y != 1)};
}

/// Strips are long, so they get more of the noise along than across. Whole tiles let a ring close without a
/// seam.
std::array<float, 2> MaterialProgram::noiseTiles(double scale) const {
    if (shape_ == ShadedShape::Arc)
        return floatPair(std::max(1.0, std::floor(scale + 0.5)), scale / 4);
    if (shape_ == ShadedShape::Strip)
        return floatPair(state_.repeats ? scale / 2 : scale, scale / 4);
    return floatPair(scale / 2, scale / 2);
}

void MaterialProgram::shade(Layer& layer, Color tint) const {
    Shading& shading = layer.shading.emplace(fixed_);
    shading.wraps = wraps();
    if (const std::optional<Erosion>& erosion = material_->erosion)
        shading.erosion = {erosion->source == ErosionSource::Noise, noiseTiles(erosion->noiseScale),
                           erosionWeightsOf(erosion->source),       static_cast<float>(erosion->softness),
                           static_cast<float>(erosion->edgeWidth),  tintedEdge(erosion->edgeColor, tint)};
    if (const std::optional<Glow>& glow = material_->glow) {
        shading.glow->strength = static_cast<float>(glow->strength);
        shading.glow->color = packed(glow->color);
        shading.margin = shading.glow->shape.margin;
    }
    if (const std::optional<Flow>& flow = material_->flow) {
        const std::array<float, 2> tiles = noiseTiles(flow->warpScale);
        shading.flow = {floatPair(flow->tiling.x, flow->tiling.y), floatPair(-flow->scroll.x, flow->scroll.y),
                        static_cast<float>(flow->warp), tiles,
                        floatPair(-flow->warpScroll.x * tiles[0], flow->warpScroll.y * tiles[1])};
        if (!material_->mask) {
            shading.margin[0] += shape_ == ShadedShape::Sprite ? shading.flow.warp : 0;
            shading.margin[1] += shading.flow.warp;
        }
    }
}

StripShade MaterialProgram::stripShadeAt(std::uint32_t key, double life, double age) const {
    return {{0, static_cast<float>(shift_.at(life)),
             static_cast<float>(material_->intensity * intensity_.at(life)),
             static_cast<float>(additive_.at(life)), static_cast<float>(age),
             static_cast<float>(lookDraw(key, LookChannel::Noise))},
            eaten_.at(life),
            material_->erosion ? material_->erosion->along : 0};
}

void recolor(Material& material, const Recolor& change) {
    if (material.erosion)
        material.erosion->edgeColor = recolored(material.erosion->edgeColor, change);
    if (material.glow)
        material.glow->color = recolored(material.glow->color, underParticleColor(change));
    if (material.gradientMap)
        for (GradientStop& stop : material.gradientMap->colors.stops)
            stop.color = recolored(stop.color, underParticleColor(change));
}

void recolor(Shading& shading, const Recolor& change, Color tint) {
    if (shading.erosion)
        shading.erosion->edgeColor =
            tintedEdge(recolored(unpacked(shading.erosion->edgeColor), change), tint);
    if (change == Recolor{})
        return;
    const Recolor rest = underParticleColor(change);
    if (shading.glow)
        shading.glow->color = packed(recolored(unpacked(shading.glow->color), rest));
    if (shading.ramp)
        for (Rgba8& color : shading.ramp->colors)
            color = recoloredPremultiplied(color, rest);
}

} // namespace driftless

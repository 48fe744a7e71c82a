#include "core/render/plain/passes.h"

#include "core/render/quads.h"

namespace driftless {
namespace {

/// What an intensity does to a texel in the soft part of a picture.
Color intensified(Color color, double intensity) {
    constexpr double texel = 0.35;
    const double gain = texel * intensity;
    const double spill = 0.25 * std::max(std::max({color.r, color.g, color.b}) * gain - 1, 0.0);
    const double cover = std::min(std::max(gain, texel), 1.0);
    const auto channel = [&](double value) { return std::min(value * gain + spill, 1.0) / cover; };
    return {channel(color.r), channel(color.g), channel(color.b), color.a * cover / texel};
}

/// The straight color that turns one premultiplied color into another, as far as darkening can.
Color tintBetween(Color from, Color to) {
    const auto ratio = [](double part, double whole) { return part < whole ? part / whole : 1; };
    return {ratio(to.r * from.a, from.r * to.a), ratio(to.g * from.a, from.g * to.a),
            ratio(to.b * from.a, from.b * to.a), ratio(to.a, from.a)};
}

} // namespace

PlainPass::PlainPass(const Layer& layer, std::size_t index, const Likeness& likeness, int number)
    : layer_(layer), state_(layer.material), grid_(cellGridOf(layer)) {
    if (layer.shading) {
        const Shading& shading = *layer.shading;
        isSecond_ = hasPairs(layer) && number % 2 == 0;
        if (isSecond_)
            state_.blend = Blend::Additive;
        isHalo_ = number >= (hasPairs(layer) ? 2 : 1);
        flows_ = shading.wraps[0] && !shading.mask;
        state_.repeats |= flows_ && layer.strips.count > 0;
        if (const auto* own = index < likeness.layers.size() ? &likeness.layers[index] : nullptr;
            own != nullptr && *own) {
            if (isHalo_ && shading.glow)
                chooseHalo(*shading.glow, **own);
            else
                choosePicture(shading, **own);
        }
    }
    if (state_.texture < likeness.sizes.size())
        size_ = likeness.sizes[state_.texture];
}

void PlainPass::choosePicture(const Shading& shading, const LayerLikeness& likeness) {
    state_.texture = likeness.texture;
    grid_ = likeness.maskGrid.value_or(grid_);
    followsFrames_ = !likeness.maskGrid;
    grays_ = &likeness.grays;
    erodesByTexel_ = shading.erosion && !shading.erosion->byNoise;
    if (!shading.ramp)
        return;
    ramp_ = &*shading.ramp;
    const auto mapped = std::ranges::find(likeness.mapped, *ramp_, &LayerLikeness::Mapped::ramp);
    const bool isBaked = mapped != likeness.mapped.end();
    if (isBaked)
        state_.texture = mapped->texture;
    textureMean_ = isBaked ? grays_->meanUnder(*ramp_, 0) : grays_->mean();
}

void PlainPass::chooseHalo(const GlowShading& glow, const LayerLikeness& likeness) {
    state_.texture = likeness.halo;
    state_.filter = Filter::Linear;
    followsFrames_ = likeness.haloHasCells;
    if (!followsFrames_)
        grid_ = {};
    growth_ = {1 + 2.0 * glow.shape.margin[0], 1 + 2.0 * glow.shape.margin[1]};
    tint_ = unpacked(glow.color);
    tint_.a *= std::min(haloAlpha(glow.strength) / haloAlpha(likeness.haloStrength), 1.0);
}

Vec2 PlainPass::pivot() const {
    const auto along = [](double pivot, double growth) {
        return growth == 1 ? pivot : 0.5 + (pivot - 0.5) / growth;
    };
    return {along(layer_.sprites.pivotX, growth_.x), along(layer_.sprites.pivotY, growth_.y)};
}

UvRect PlainPass::cell(std::uint32_t frame) const {
    if (grid_ == CellGrid{})
        return {};
    // The nearest filter needs only to be kept off the border itself.
    const float inset = state_.filter == Filter::Linear ? 0.5F : 1.0F / 128;
    const auto run = [&](int cell, int cells, int size) {
        const auto share = [](float part, int whole) { return part / static_cast<float>(whole); };
        if (size < cells)
            return std::pair(share(static_cast<float>(cell), cells),
                             share(static_cast<float>(cell + 1), cells));
        const int first = cell * size / cells;
        const int end = (cell + 1) * size / cells;
        return std::pair(share(static_cast<float>(first) + inset, size),
                         share(static_cast<float>(end) - inset, size));
    };
    const int shown = followsFrames_ ? std::min(static_cast<int>(frame), grid_.columns * grid_.rows - 1) : 0;
    const auto [left, right] = run(shown % grid_.columns, grid_.columns, size_.width);
    const auto [top, bottom] = run(shown / grid_.columns, grid_.rows, size_.height);
    return {left, top, right, bottom};
}

Color PlainPass::rampTint(double shift) {
    const auto tintAt = [&](int step) {
        std::array<float, 4>& known = rampTints_[step];
        if ((knownTints_ >> step & 1) == 0) {
            const Color tint =
                tintBetween(textureMean_, grays_->meanUnder(*ramp_, 2.0 * step / shiftSteps - 1));
            known = {static_cast<float>(tint.r), static_cast<float>(tint.g), static_cast<float>(tint.b),
                     static_cast<float>(tint.a)};
            knownTints_ |= 1U << step;
        }
        return Color{known[0], known[1], known[2], known[3]};
    };
    const double place = (std::clamp(shift, -1.0, 1.0) + 1) * shiftSteps / 2;
    const int step = std::min(static_cast<int>(place), shiftSteps - 1);
    return mix(tintAt(step), tintAt(step + 1), place - step);
}

Rgba8 PlainPass::colorOf(Rgba8 own, const ShadeValues& values) {
    const double left = erodesByTexel_ ? grays_->lightAbove(values.erosion) : 1 - values.erosion;
    double intensity = values.intensity;
    double share = 1;
    if (layer_.material.blend == Blend::Normal) {
        // What burns far past full is added too. Less would only bleach sprites that overlap.
        const double burn = std::clamp(intensity / 2 - 1, 0.0, 1.0);
        share = isSecond_ ? std::max<double>(values.additive, burn) : 1 - values.additive;
    } else if (layer_.material.blend == Blend::Additive) {
        share = std::clamp(isSecond_ ? intensity - 1 : intensity, 0.0, 1.0);
        intensity = isSecond_ ? std::max(intensity - 1, 1.0) : 1;
    }
    Color color = intensified(unpacked(own) * (ramp_ != nullptr ? rampTint(values.shift) : tint_), intensity);
    color.a = std::min(color.a * (isHalo_ ? left * left : left), 1.0) * share;
    return packed(color);
}

bool PlainPass::dress(Sprite& sprite, std::size_t index) {
    const SpriteColumns& sprites = layer_.sprites;
    sprite.uv = cell(sprites.hasFrame ? sprites.frame[index] : 0);
    if (!layer_.shading)
        return true;
    sprite.width *= static_cast<float>(growth_.x);
    sprite.height *= static_cast<float>(growth_.y);
    sprite.color = colorOf(sprite.color, sprites.shadeAt(index));
    return sprite.color >> 24 != 0;
}

StripVertex PlainPass::stripVertex(std::size_t index) {
    const Strips& strips = layer_.strips;
    StripVertex vertex = strips.vertices[index];
    if (!layer_.shading)
        return vertex;
    const StripVertex& other = strips.vertices[index ^ 1];
    const auto margin = static_cast<float>((growth_.y - 1) / 2);
    vertex.x += (vertex.x - other.x) * margin;
    vertex.y += (vertex.y - other.y) * margin;
    const ShadeValues values = strips.shadeAt(index);
    vertex.color = colorOf(vertex.color, values);
    if (flows_)
        vertex.u = vertex.u * layer_.shading->flow.tiling[0] + layer_.shading->flow.drift[0] * values.age;
    return vertex;
}

PlainRoom plainRoomFor(const Snapshot& snapshot, SpriteOrder& order) {
    PlainRoom room{spriteCapacity(snapshot, order)};
    for (const Layer& layer : snapshot.layers) {
        const auto passes = static_cast<std::size_t>(PlainPass::countFor(layer));
        room.sprites += (passes - 1) * layer.sprites.x.size();
        room.passes += passes;
    }
    return room;
}

} // namespace driftless

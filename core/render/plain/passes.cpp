#include "core/render/plain/passes.h"

#include "core/render/quads.h"

#include <bit>

namespace driftless {
namespace {

/// A texel in the soft part of a picture, for what an intensity does to it.
constexpr double softTexel = 0.35;

/// How much of a particle's alpha goes to the first or the second pass of a pair.
inline double shareOfPass(Blend blend, bool isSecond, const ShadeValues& values) {
    const double intensity = values.intensity;
    if (blend == Blend::Additive)
        return std::clamp(isSecond ? intensity - 1 : intensity, 0.0, 1.0);
    if (blend != Blend::Normal)
        return 1;
    // What burns far past full is added too. Less would only bleach sprites that overlap.
    const double burn = std::clamp(intensity / 2 - 1, 0.0, 1.0);
    return isSecond ? std::max<double>(values.additive, burn) : 1 - values.additive;
}

} // namespace

PlainPass::PlainPass(const Layer& layer, std::size_t index, const Likeness& likeness, int number)
    : layer_(layer), state_(layer.material), grid_(cellGridOf(layer)) {
    if (layer.shading) {
        const Shading& shading = *layer.shading;
        isSecond_ = isSecond(layer, number);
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

bool PlainPass::shows(const Layer& layer, int number) {
    if (layer.empty())
        return false;
    if (!layer.shading)
        return true;
    const auto anyHasShare = [&](bool hasShade, const Buffer<ShadeValues>& shades, std::size_t count) {
        return count > 0 &&
               (!hasShade || std::ranges::any_of(shades.first(count), [&](const ShadeValues& values) {
                   return shareOfPass(layer.material.blend, isSecond(layer, number), values) != 0;
               }));
    };
    return anyHasShare(layer.sprites.hasShade, layer.sprites.shade, layer.sprites.count) ||
           anyHasShare(layer.strips.hasShade, layer.strips.shade, layer.strips.vertexCount() / 2);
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
    if (mapped == likeness.mapped.end())
        return;
    state_.texture = mapped->texture;
    foreseenTints_ = &mapped->tints;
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
        const std::array<float, 4>& known = (foreseenTints_ != nullptr ? *foreseenTints_ : rampTints_)[step];
        if (foreseenTints_ == nullptr && (knownTints_ >> step & 1) == 0) {
            rampTints_[step] = grays_->tintUnder(*ramp_, step, grays_->mean());
            knownTints_ |= 1U << step;
        }
        return Color{known[0], known[1], known[2], known[3]};
    };
    const double place = (std::clamp(shift, -1.0, 1.0) + 1) * shiftSteps / 2;
    const int step = std::min(static_cast<int>(place), shiftSteps - 1);
    return mix(tintAt(step), tintAt(step + 1), place - step);
}

PlainPass::Light PlainPass::lightOf(Rgba8 own, const ShadeValues& values) {
    double intensity = values.intensity;
    if (layer_.material.blend == Blend::Additive)
        intensity = isSecond_ ? std::max(intensity - 1, 1.0) : 1;
    const Color color = unpacked(own) * (ramp_ != nullptr ? rampTint(values.shift) : tint_);
    const double gain = softTexel * intensity;
    const double spill = 0.25 * std::max(std::max({color.r, color.g, color.b}) * gain - 1, 0.0);
    const double cover = std::min(std::max(gain, softTexel), 1.0);
    const auto channel = [&](double value) { return std::min(value * gain + spill, 1.0) / cover; };
    return {own,
            values.shift,
            values.intensity,
            values.additive,
            packed({channel(color.r), channel(color.g), channel(color.b), 0}),
            color.a,
            cover,
            shareOfPass(layer_.material.blend, isSecond_, values)};
}

inline Rgba8 PlainPass::colorOf(Rgba8 own, const ShadeValues& values) {
    const Rgba8 opaque = own | 0xff000000;
    if (opaque != light_.own || values.shift != light_.shift || values.intensity != light_.intensity ||
        values.additive != light_.additive)
        light_ = lightOf(opaque, values);
    const double left = erodesByTexel_ ? grays_->lightAbove(values.erosion) : 1 - values.erosion;
    const double alpha = unpacked(own).a * light_.tintAlpha * light_.cover / softTexel;
    const double shown = std::min(alpha * (isHalo_ ? left * left : left), 1.0) * light_.share;
    // As `packed` rounds. It needs no clamping, whose branches would take as long as all the rest.
    return light_.color |
           static_cast<Rgba8>(std::bit_cast<std::uint64_t>(std::max(shown, 0.0) * 255 + 0x1p52)) << 24;
}

bool PlainPass::dress(Sprite& sprite, std::size_t index) {
    const SpriteColumns& sprites = layer_.sprites;
    if (layer_.shading) {
        const ShadeValues values = sprites.shadeAt(index);
        if (sprite.color >> 24 == 0 || shareOfPass(layer_.material.blend, isSecond_, values) == 0)
            return false;
        sprite.color = colorOf(sprite.color, values);
        if (sprite.color >> 24 == 0)
            return false;
        sprite.width *= static_cast<float>(growth_.x);
        sprite.height *= static_cast<float>(growth_.y);
    }
    sprite.uv = cell(sprites.hasFrame ? sprites.frame[index] : 0);
    return true;
}

bool PlainPass::writeRibs(std::size_t first, std::size_t end, StripVertex* ribs) {
    const Strips& strips = layer_.strips;
    if (!layer_.shading) {
        std::copy_n(&strips.vertices[first], end - first, ribs);
        return true;
    }
    const auto margin = static_cast<float>((growth_.y - 1) / 2);
    Rgba8 anyBits = 0;
    Rgba8 color = 0;
    for (std::size_t index = first; index < end; index += 2) {
        const StripVertex left = strips.vertices[index];
        const StripVertex right = strips.vertices[index + 1];
        if (index == first || left.color != strips.vertices[index - 2].color ||
            strips.shadeAt(index) != strips.shadeAt(index - 2))
            color = colorOf(left.color, strips.shadeAt(index));
        const float u = uOf(index);
        const auto grown = [&](const StripVertex& own, const StripVertex& other) {
            return StripVertex{own.x + (own.x - other.x) * margin, own.y + (own.y - other.y) * margin, u,
                               own.v, color};
        };
        *ribs++ = grown(left, right);
        *ribs++ = grown(right, left);
        anyBits |= color;
    }
    return anyBits >> 24 != 0;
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

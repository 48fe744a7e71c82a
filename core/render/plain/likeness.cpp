#include "core/render/plain/likeness.h"

#include "core/render/builtin_sprites.h"
#include "core/render/compositing.h"
#include "core/render/material_images.h"
#include "core/render/quads.h"

namespace driftless {
namespace {

/// Beyond this many baked pixels, gradient maps get their mean color.
constexpr std::size_t mostBakedPixels = std::size_t{8} << 20;

Color timesNumber(Color color, double factor) {
    return color * Color{factor, factor, factor, factor};
}

Color sumOfColors(Color a, Color b) {
    return {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

double grayOfTexel(Color premultiplied) {
    return premultiplied.r * grayWeights[0] + premultiplied.g * grayWeights[1] +
           premultiplied.b * grayWeights[2];
}

Color rampColorAt(const RampShading& ramp, double gray) {
    constexpr double last = RampShading::most - 1;
    const double index = std::clamp(ramp.bands > 0 ? std::floor(gray * ramp.bands) : gray * last, 0.0, last);
    const auto low = static_cast<std::size_t>(std::min(index, last - 1));
    return mix(unpacked(ramp.colors[low]), unpacked(ramp.colors[low + 1]), index - static_cast<double>(low));
}

/// Both are premultiplied. Each cell gets the flow's tiling, since it cannot flow.
Image maskedImage(const Image& picture, CellGrid grid, const Image& mask, const Shading& shading) {
    const int maskWidth = std::max(1, mask.width / shading.mask->grid.columns);
    const int maskHeight = std::max(1, mask.height / shading.mask->grid.rows);
    const auto placesAlong = [](int texel, int size, int cells, double tiling, int maskSize) {
        const double place = (texel + 0.5) * cells / size;
        const double within = place - std::floor(place);
        const double tiled = std::floor(place) + (within * tiling - std::floor(within * tiling));
        return std::pair(std::min(static_cast<int>(tiled * size / cells), size - 1),
                         static_cast<int>(within * maskSize));
    };
    Image image(picture.width, picture.height);
    for (int y = 0; y < image.height; ++y) {
        const auto [row, maskRow] =
            placesAlong(y, image.height, grid.rows, shading.flow.tiling[1], maskHeight);
        for (int x = 0; x < image.width; ++x) {
            const auto [column, maskColumn] =
                placesAlong(x, image.width, grid.columns, shading.flow.tiling[0], maskWidth);
            image.at(x, y) = packed(
                timesNumber(unpacked(picture.at(column, row)), unpacked(mask.at(maskColumn, maskRow)).a));
        }
    }
    return image;
}

/// With straight alpha. Clear texels keep the ramp's color, so that a filter draws no dark fringe from them.
Image mappedImage(Image premultipliedPicture, const RampShading& ramp) {
    std::array<Rgba8, 256> colors{};
    for (std::size_t gray = 0; gray < colors.size(); ++gray)
        colors[gray] = unpremultiplied(packed(rampColorAt(ramp, static_cast<double>(gray) / 255)));
    for (std::size_t gray = colors.size() - 1; gray-- > 0;)
        if (colors[gray] == 0)
            colors[gray] = colors[gray + 1] & 0xffffff;
    for (Rgba8& texel : premultipliedPicture.pixels) {
        const Color own = unpacked(texel);
        const Rgba8 color = colors[static_cast<std::size_t>(grayOfTexel(own) * 255 + 0.49)];
        texel =
            (color & 0xffffff) | packed({0, 0, 0, unpacked(color).a * std::min(own.a * ramp.alphaGain, 1.0)});
    }
    return premultipliedPicture;
}

class Baker {
public:
    explicit Baker(std::vector<Image>& textures) : textures_(textures) {}

    LayerLikeness likenessOf(const Layer& layer, const Shading& shading) {
        LayerLikeness likeness{layer.material.texture};
        if (const std::optional<MaskShading>& mask = shading.mask) {
            if (hasPixels(likeness.texture) && hasPixels(mask->texture)) {
                likeness.texture =
                    add(unpremultiplied(maskedImage(premultiplied(textures_[likeness.texture]),
                                                    cellGridOf(layer), textures_[mask->texture], shading)));
            } else if (shading.wraps[0] || shading.wraps[1]) {
                // A picture that flows has no outline of its own.
                likeness.texture = mask->texture;
                likeness.maskGrid = mask->grid;
            }
        }
        if ((shading.ramp || shading.erosion) && hasPixels(likeness.texture))
            likeness.grays = GrayShares(premultiplied(textures_[likeness.texture]));
        if (shading.glow)
            addHalo(likeness, layer, shading, *shading.glow);
        return likeness;
    }

    void foresee(LayerLikeness& likeness, const RampShading& ramp) {
        if (!hasPixels(likeness.texture) || bakedPixels_ >= mostBakedPixels ||
            std::ranges::count(likeness.mapped, ramp, &LayerLikeness::Mapped::ramp) > 0)
            return;
        LayerLikeness::Mapped mapped{ramp,
                                     add(mappedImage(premultiplied(textures_[likeness.texture]), ramp))};
        const Color mean = likeness.grays.meanUnder(ramp, 0);
        for (int step = 0; step <= shiftSteps; ++step)
            mapped.tints[step] = likeness.grays.tintUnder(ramp, step, mean);
        likeness.mapped.push_back(mapped);
    }

private:
    bool hasPixels(std::uint32_t texture) const { return !textures_[texture].pixels.empty(); }

    std::uint32_t add(Image image) {
        const auto index = static_cast<std::size_t>(std::ranges::find(textures_, image) - textures_.begin());
        if (index == textures_.size()) {
            bakedPixels_ += image.pixels.size();
            textures_.push_back(std::move(image));
        }
        return static_cast<std::uint32_t>(index);
    }

    void addHalo(LayerLikeness& likeness, const Layer& layer, const Shading& shading,
                 const GlowShading& glow) {
        const std::uint32_t shape = shading.mask ? shading.mask->texture : layer.material.texture;
        const CellGrid grid = !hasPixels(shape) ? CellGrid{}
                              : shading.mask    ? shading.mask->grid
                                                : cellGridOf(layer);
        // An image file is taken to fill its ellipse, or its strip.
        Image halo =
            haloImage(hasPixels(shape) ? textures_[shape]
                                       : builtinSpriteImage(glow.shape.margin[0] > 0 ? BuiltinSprite::Disc
                                                                                     : BuiltinSprite::Square),
                      grid, glow.shape);
        likeness.haloHasCells = hasPixels(shape) && !shading.mask;
        // A track may raise the strength, and a vertex's color can only lower it.
        likeness.haloStrength = std::max(glow.strength, 1.0F);
        Image baked = likeness.haloHasCells ? Image(halo.width, halo.height)
                                            : Image(halo.width / grid.columns, halo.height / grid.rows);
        for (int y = 0; y < baked.height; ++y) {
            for (int x = 0; x < baked.width; ++x) {
                const double root = unpacked(halo.at(x, y)).a;
                baked.at(x, y) = packed({1, 1, 1, haloAlpha(root * root * likeness.haloStrength)});
            }
        }
        likeness.halo = add(std::move(baked));
    }

    std::vector<Image>& textures_;
    std::size_t bakedPixels_ = 0;
};

} // namespace

GrayShares::GrayShares() {
    for (std::size_t bin = 0; bin < bins; ++bin) {
        shown_[bin] = 1.0 / bins;
        alphas_[bin] = (static_cast<double>(bin) + 0.5) / (bins * bins);
    }
    sumLight();
}

GrayShares::GrayShares(const Image& premultiplied) : mean_{0, 0, 0, 0} {
    const double share = 1.0 / static_cast<double>(premultiplied.pixels.size());
    for (const Rgba8 texel : premultiplied.pixels) {
        if (texel == 0)
            continue;
        const Color color = unpacked(texel);
        const std::size_t bin = std::min(static_cast<std::size_t>(grayOfTexel(color) * bins), bins - 1);
        alphas_[bin] += color.a * share;
        shown_[bin] += std::min(color.a * 16, 1.0) * share;
        mean_ = sumOfColors(mean_, timesNumber(color, share));
    }
    sumLight();
}

void GrayShares::sumLight() {
    for (std::size_t bin = bins; bin-- > 0;)
        lightFrom_[bin] = lightFrom_[bin + 1] + shown_[bin] * (static_cast<double>(bin) + 0.5);
}

double GrayShares::lightAbove(double gray) const {
    const double place = std::clamp(gray, 0.0, 1.0) * bins;
    const std::size_t bin = std::min(static_cast<std::size_t>(place), bins - 1);
    return mix(lightFrom_[bin], lightFrom_[bin + 1], place - static_cast<double>(bin)) /
           std::max(lightFrom_[0], 1e-9);
}

Color GrayShares::meanUnder(const RampShading& ramp, double shift) const {
    const std::array<double, bins>& weights = ramp.alphaGain > 1 ? shown_ : alphas_;
    Color mean{0, 0, 0, 0};
    for (std::size_t bin = 0; bin < bins; ++bin)
        mean =
            sumOfColors(mean, timesNumber(rampColorAt(ramp, (static_cast<double>(bin) + 0.5) / bins + shift),
                                          weights[bin]));
    return mean;
}

RampTints::value_type GrayShares::tintUnder(const RampShading& ramp, int step, Color textureMean) const {
    const Color from = textureMean;
    const Color to = meanUnder(ramp, 2.0 * step / shiftSteps - 1);
    // A vertex can only darken.
    const auto ratio = [](double part, double whole) {
        return static_cast<float>(part < whole ? part / whole : 1);
    };
    return {ratio(to.r * from.a, from.r * to.a), ratio(to.g * from.a, from.g * to.a),
            ratio(to.b * from.a, from.b * to.a), ratio(to.a, from.a)};
}

std::vector<std::optional<LayerLikeness>> bakeLikenesses(std::span<const Snapshot> snapshots,
                                                         std::vector<Image>& textures) {
    Baker baker(textures);
    std::vector<std::optional<LayerLikeness>> likenesses;
    for (const Layer& layer : snapshots.front().layers)
        likenesses.push_back(layer.shading ? std::optional(baker.likenessOf(layer, *layer.shading))
                                           : std::nullopt);
    for (const Snapshot& snapshot : snapshots) {
        for (std::size_t index = 0; index < likenesses.size(); ++index) {
            const std::optional<Shading>& shading = snapshot.layers[index].shading;
            if (std::optional<LayerLikeness>& likeness = likenesses[index];
                likeness && shading && shading->ramp)
                baker.foresee(*likeness, *shading->ramp);
        }
    }
    return likenesses;
}

} // namespace driftless

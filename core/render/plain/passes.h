#pragma once

#include "core/render/drawing_order.h"
#include "core/render/plain/likeness.h"

namespace driftless {

/// One drawing of a layer with one texture and one blend, for a renderer without shaders.
///
/// A plain layer has one. A halo is a pass of its own, behind the picture. A blend between normal and
/// additive is a pass of each, which share the alpha. Added light above full is a second pass. The rest of a
/// material goes into the vertices' colors.
class PlainPass {
public:
    /// Calls visit(pass) for each of a layer's that shows, from back to front.
    template <typename Visit>
    static void forEach(const Snapshot& snapshot, std::size_t index, const Likeness& likeness,
                        const Visit& visit) {
        const Layer& layer = snapshot.layers[index];
        for (int number = countFor(layer); number-- > 0;) {
            if (!shows(layer, number))
                continue;
            PlainPass pass(layer, index, likeness, number);
            visit(pass);
        }
    }
    static int countFor(const Layer& layer) {
        return layer.shading ? (layer.shading->glow ? 2 : 1) * (hasPairs(layer) ? 2 : 1) : 1;
    }
    /// Whether the layer's strips run through their texture more than once.
    static bool tiles(const Layer& layer) {
        return layer.shading ? layer.shading->wraps[0] || layer.material.repeats : layer.material.repeats;
    }

    const Layer& layer() const { return layer_; }
    const DrawState& state() const { return state_; }
    /// Of a sprite as this pass draws it.
    Vec2 pivot() const;

    /// Calls visit(sprite, index) in `order`. A material's sprites are left out where they would not show.
    template <typename Visit>
    void forEachSprite(std::span<const std::uint32_t> order, const Visit& visit) {
        const SpriteColumns& sprites = layer_.sprites;
        if (!sprites.hasFrame && !layer_.shading) {
            forEachInDrawingOrder(sprites, order, visit);
            return;
        }
        forEachInDrawingOrder(sprites, order, [&](Sprite sprite, std::size_t index) {
            if (dress(sprite, index))
                visit(sprite, index);
        });
    }

    /// Writes the layer's strip vertices from `first` to `end`, with u and v in cells, and perhaps past 1.
    /// False if a material leaves none of them to be seen.
    bool writeRibs(std::size_t first, std::size_t end, StripVertex* ribs);
    /// That u of one of them.
    float uOf(std::size_t vertex) const {
        const float u = layer_.strips.vertices[vertex].u;
        return flows_ ? u * layer_.shading->flow.tiling[0] +
                            layer_.shading->flow.drift[0] * layer_.strips.shadeAt(vertex).age
                      : u;
    }
    /// A linear filter reaches half a texel beyond its place, so a cell ends that much early.
    UvRect cell(std::uint32_t frame) const;

private:
    /// What a particle's red, green and blue and a material's values come to. Along a strip it seldom
    /// changes.
    struct Light {
        Rgba8 own = 0; ///< always opaque
        float shift = 0;
        float intensity = 0;
        float additive = 0;

        Rgba8 color = 0; ///< without alpha
        double tintAlpha = 0;
        double cover = 0;
        double share = 0;
    };

    /// The picture's passes have the lowest numbers, and of each pair the second one.
    PlainPass(const Layer& layer, std::size_t index, const Likeness& likeness, int number);

    static bool hasPairs(const Layer& layer) {
        return layer.material.blend == Blend::Normal || layer.material.blend == Blend::Additive;
    }
    static bool isSecond(const Layer& layer, int number) {
        return layer.shading && hasPairs(layer) && number % 2 == 0;
    }
    static bool shows(const Layer& layer, int number);
    void choosePicture(const Shading& shading, const LayerLikeness& likeness);
    void chooseHalo(const GlowShading& glow, const LayerLikeness& likeness);
    bool dress(Sprite& sprite, std::size_t index);
    Light lightOf(Rgba8 own, const ShadeValues& values);
    Rgba8 colorOf(Rgba8 own, const ShadeValues& values);
    /// What gives the texture the mean color that the ramp would.
    Color rampTint(double shift);

    const Layer& layer_;
    DrawState state_;
    CellGrid grid_;
    ImageSize size_;
    bool followsFrames_ = true;
    bool isHalo_ = false;
    bool isSecond_ = false; ///< of a pair; it is additive
    bool flows_ = false;
    bool erodesByTexel_ = false;
    Vec2 growth_{1, 1};
    Color tint_;

    const RampShading* ramp_ = nullptr;
    const GrayShares* grays_ = nullptr;
    const RampTints* foreseenTints_ = nullptr;
    std::uint32_t knownTints_ = 0; ///< a bit for each of `rampTints_`
    RampTints rampTints_;
    Light light_;
};

/// Room for all that the passes of a snapshot's full pools give.
struct PlainRoom {
    std::size_t sprites = 0;
    std::size_t passes = 0;
};

/// `order` gets room for any one layer.
PlainRoom plainRoomFor(const Snapshot& snapshot, SpriteOrder& order);

} // namespace driftless

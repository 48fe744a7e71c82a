#pragma once

#include "core/effect/limits.h"
#include "core/sim/draw/layers.h"
#include "core/sim/play/effect_state.h"

namespace driftless {

/// Draws the gravity system. Layers are claimed in drawing order, and then filled in one pass over the
/// bodies.
class BodyLayers {
public:
    /// Orbit trails, the halos and the sprites of listed bodies, and the glow and the ring of flashes.
    static constexpr std::size_t ownLayers = 5;
    /// Its halos, besides a layer for each picture.
    static constexpr std::size_t layersPerEmitter = 1;

    /// `pose` leads from the gravity system's coordinates to the snapshot's.
    BodyLayers(const EffectState& state, Nanos now, const Pose& pose, LayerCursor& layers);
    void addEmitter(const EmitterProgram& program, LayerCursor& layers);
    void finish(LayerCursor& layers);

private:
    struct Target {
        SpriteColumns* halos = nullptr;
        Layer* layers = nullptr; ///< one for each picture
        std::span<const PictureProgram> pictures;
    };

    DrawState glowing(BuiltinSprite sprite) const;
    Target claim(std::int32_t emitter, const DrawState& material, std::span<const PictureProgram> pictures,
                 LayerCursor& layers) const;
    Sprite spriteOf(const Body& body) const;
    void addFlashes(LayerCursor& layers) const;

    const EffectState& state_;
    const BodyLook& look_;
    Nanos now_;
    Pose pose_;
    Layer& trails_;
    PictureProgram listedPicture_;
    /// By emitter, after the one of listed bodies.
    std::array<Target, limits::emitters + 1> targets_;
};

} // namespace driftless

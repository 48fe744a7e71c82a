#pragma once

#include "core/math/assert.h"
#include "core/pool/huge_pages.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

/// Hands out a snapshot's layers in order. An effect asks for the same ones each time, so they keep their
/// memory.
class LayerCursor {
public:
    LayerCursor(Snapshot& snapshot, std::size_t count) : layers_(snapshot.layers) { layers_.resize(count); }

    /// An empty layer.
    Layer& next(std::int32_t emitter, const DrawState& material) {
        DRIFTLESS_ASSERT(used_ < layers_.size());
        Layer& layer = layers_[used_++];
        layer.emitter = emitter;
        layer.material = material;
        layer.shading.reset();
        layer.strips.count = 0;
        layer.strips.hasShade = layer.strips.hasFrame = false;
        SpriteColumns& sprites = layer.sprites;
        sprites.count = 0;
        sprites.hasHeight = sprites.hasRotation = sprites.hasFrame = sprites.hasRank = false;
        sprites.hasFrameBlend = sprites.hasShade = false;
        sprites.aspect = 1;
        sprites.pivotX = sprites.pivotY = 0.5F;
        return layer;
    }

private:
    std::vector<Layer>& layers_;
    std::size_t used_ = 0;
};

/// Every column gets room, since a host may turn or scale an effect at any time. An unused one is never
/// touched.
inline void reserveSprites(SpriteColumns& sprites, std::size_t capacity) {
    if (capacity <= sprites.x.size())
        return;
    // The ones in constant use come first and so lie together. `x` says that all have room, so it is set
    // last.
    Buffer<float> x(capacity);
    const auto reserve = [capacity](auto&... columns) { (columns.reserve(capacity), ...); };
    reserve(sprites.y, sprites.width, sprites.color, sprites.rank, sprites.height, sprites.rotation,
            sprites.frame, sprites.nextFrame, sprites.frameBlend);
    sprites.x = std::move(x);
    for (Buffer<float>* column : {&sprites.x, &sprites.y, &sprites.width})
        preferHugePages(*column);
    preferHugePages(sprites.color);
}

} // namespace driftless

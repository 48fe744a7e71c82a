#pragma once

#include "core/sim/output/snapshot.h"

namespace driftless {

/// Finds the order in which to draw a layer's sprites. It keeps its memory from call to call.
class SpriteOrder {
public:
    void reserve(std::size_t count) { order_.reserve(count); }
    /// Indices into the columns, valid until the next call. It is empty if their own order is right.
    std::span<const std::uint32_t> of(const SpriteColumns& sprites) {
        return order_.of(sprites.rank.first(sprites.hasRank ? sprites.count : 0));
    }

private:
    RankOrder order_;
};

/// Room for the sprites of all layers. `order` gets room for any one of them.
inline std::size_t spriteCapacity(const Snapshot& snapshot, SpriteOrder& order) {
    std::size_t capacity = 0;
    for (const Layer& layer : snapshot.layers) {
        capacity += layer.sprites.x.size();
        if (layer.sprites.hasRank)
            order.reserve(layer.sprites.x.size());
    }
    return capacity;
}

/// Calls visit(sprite, index). Like `sprites[index]` without the cell, but inline and with the columns'
/// addresses in locals, which the visitor's stores cannot change. That is most of the cost of a frame.
template <typename Visit>
void forEachInDrawingOrder(const SpriteColumns& sprites, std::span<const std::uint32_t> order,
                           const Visit& visit) {
    const std::uint32_t* sorted = order.empty() ? nullptr : order.data();
    const float* x = sprites.x.data();
    const float* y = sprites.y.data();
    const float* width = sprites.width.data();
    const float* height = sprites.hasHeight ? sprites.height.data() : width;
    const float aspect = sprites.hasHeight ? 1 : sprites.aspect;
    const float* rotation = sprites.hasRotation ? sprites.rotation.data() : nullptr;
    const Rgba8* color = sprites.color.data();
    for (std::size_t place = 0, count = sprites.count; place < count; ++place) {
        const std::size_t index = sorted != nullptr ? sorted[place] : place;
        visit(Sprite{x[index], y[index], width[index], height[index] * aspect,
                     rotation != nullptr ? rotation[index] : 0, color[index]},
              index);
    }
}

} // namespace driftless

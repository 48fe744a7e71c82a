#pragma once

#include "core/render/drawing_order.h"
#include "core/render/triangles.h"

#include <driftless/driftless.h>

// A snapshot in the layouts of the C interface. Both take room for the snapshot's full pools the
// first time, and what they return is valid until their next call.

namespace driftless {

class SpriteExport {
public:
    DriftlessSprites of(const Snapshot& snapshot);
    /// Asks for the start of the list, which `of` does not read ahead for.
    void prefetch() const;

private:
    /// In sprites.
    static constexpr std::size_t lookAhead = 32;

    SpriteOrder order_;
    Buffer<DriftlessSprite> sprites_;
    std::vector<DriftlessSpriteBatch> batches_;
};

class TriangleExport {
public:
    DriftlessTriangles of(std::span<const TriangleSource> sources);

private:
    TriangleList triangles_;
    std::vector<DriftlessTriangleBatch> batches_;
};

} // namespace driftless

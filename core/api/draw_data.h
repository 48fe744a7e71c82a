#pragma once

#include "core/render/drawing_order.h"
#include "core/render/mesh/mesh.h"
#include "core/render/triangles.h"

#include <driftless/driftless.h>

// A snapshot in the layouts of the C interface. Each takes room for the snapshot's full pools the
// first time, and what it returns is valid until its next call.

namespace driftless {

class SpriteExport {
public:
    DriftlessSprites of(const Snapshot& snapshot, const Likeness& likeness);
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

/// Builds it first.
DriftlessMesh publicMesh(Mesh& mesh, std::span<const MeshSource> sources, double pixelSize);

} // namespace driftless

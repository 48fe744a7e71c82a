#pragma once

#include "core/sim/snapshot.h"

#include <driftless/driftless.h>

// A snapshot in the layouts that games draw from. Both lists take room for the snapshot's full pools the
// first time, and what they return is valid until their next call.

namespace driftless {

class SpriteList {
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

class TriangleList {
public:
    DriftlessTriangles of(const Snapshot& snapshot);

private:
    void reserveFor(const Snapshot& snapshot);
    void addSprites(const SpriteColumns& sprites);
    void addStrip(std::span<const StripVertex> strip);
    /// Indices for quads that begin every `stride` vertices, from the next vertex on.
    void addQuads(std::uint32_t count, std::uint32_t stride);

    SpriteOrder order_;
    Buffer<DriftlessVertex> vertices_;
    Buffer<std::uint32_t> indices_;
    std::uint32_t vertexCount_ = 0;
    std::uint32_t indexCount_ = 0;
    std::vector<DriftlessTriangleBatch> batches_;
};

} // namespace driftless

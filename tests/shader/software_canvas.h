#pragma once

#include "core/math/bounds.h"
#include "core/render/image.h"

#include <driftless/driftless.hpp>

extern "C" {
#include "docs/examples/gles_renderer.h"
}

namespace driftless {

/// Draws with OpenGL ES on Mesa's software driver, without a display. The first one makes the context, and
/// throws if it cannot.
class SoftwareCanvas {
public:
    explicit SoftwareCanvas(int side);
    SoftwareCanvas(const SoftwareCanvas&) = delete;
    SoftwareCanvas& operator=(const SoftwareCanvas&) = delete;
    ~SoftwareCanvas();

    /// With the example's renderer, which serves one atlas.
    Image drawMesh(const runtime::Atlas& atlas, const DriftlessMesh& mesh, const Bounds& view,
                   Rgba8 background);
    /// As docs/embedding.md says. `textures` have straight alpha.
    Image drawTriangles(const std::vector<Image>& textures, const DriftlessTriangles& triangles,
                        const Bounds& view, Rgba8 background);

private:
    Image read() const;

    int side_;
    GLuint framebuffer_ = 0;
    GLuint pixels_ = 0;
    GlesRenderer renderer_{};
};

} // namespace driftless

#pragma once

#include "core/math/bounds.h"
#include "core/render/image.h"

#include <driftless/driftless.hpp>

extern "C" {
#include "docs/examples/gles_renderer.h"
}

namespace driftless {

/// Draws with OpenGL ES on Mesa's software driver, without a display.
class SoftwareCanvas {
public:
    static constexpr int side = 192;

    /// There is only one, since the shader takes a while to compile. It throws if there is no driver.
    static SoftwareCanvas& shared();

    /// With the example's renderer.
    Image drawMesh(const runtime::Atlas& atlas, const DriftlessMesh& mesh, const Bounds& view,
                   Rgba8 background);
    /// As docs/embedding.md says. `textures` have straight alpha.
    Image drawTriangles(const std::vector<Image>& textures, const DriftlessTriangles& triangles,
                        const Bounds& view, Rgba8 background) const;

private:
    SoftwareCanvas();

    GlesRenderer renderer_{};
    GLuint plainProgram_ = 0;
};

} // namespace driftless

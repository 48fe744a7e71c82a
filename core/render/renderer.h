#pragma once

#include "core/effect/look.h"
#include "core/parallel/executor.h"
#include "core/render/image.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

class Texture;

/// One texture for each of texturesOf(effect), in that order. Textures never change, so threads share them.
using TextureSet = std::vector<std::shared_ptr<const Texture>>;

std::shared_ptr<const Texture> makeTexture(Image straightAlpha);

/// Made once, and shared by all callers.
std::shared_ptr<const Texture> builtinTexture(BuiltinSprite sprite);

/// The one way from a snapshot to pixels, for the preview and for exports. It blends in sRGB with
/// premultiplied alpha. Neither the order of slots nor the number of threads changes a pixel.
///
/// Light that is added or screened onto a transparent canvas gets the least alpha that keeps its pixel a
/// valid premultiplied color, and multiplying leaves a black shadow there. So the result over black is what
/// drawing onto black gives, also after a trip through straight alpha.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Draws over what `canvas` holds, which is premultiplied. The rectangle `view` of the world fills it.
    void draw(const Snapshot& snapshot, const TextureSet& textures, const Bounds& view, Image& canvas,
              Executor& executor = serialExecutor());

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

} // namespace driftless

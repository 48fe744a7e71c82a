#pragma once

#include "core/effect/presentation.h"
#include "core/render/renderer.h"

namespace driftless {

/// Turns snapshots into a finished frame: background, supersampling, motion blur, pixel art and the kind of
/// alpha.
class ExportCamera {
public:
    /// The rectangle `view` of the world fills the frame.
    ExportCamera(const ExportSettings& settings, const Bounds& view, TextureSet textures);

    /// Adds one moment to the frame. For pixel art, it moves the sprites.
    void expose(Snapshot& snapshot, Executor& executor);
    /// The average of the moments since the last call, of which there must be one.
    Image develop();

private:
    void accumulate(Executor& executor);
    Rgba8 backdrop() const;
    Image average() const;
    bool averages() const { return !sums_.empty(); }

    ExportSettings settings_;
    Bounds view_;
    TextureSet textures_;
    Renderer renderer_;
    Image canvas_;
    std::vector<std::uint32_t> sums_; ///< premultiplied, four for each pixel of the frame
    std::uint32_t exposures_ = 0;
};

} // namespace driftless

#pragma once

#include "core/cost/overdraw.h"
#include "core/exchange/image/texture_loader.h"
#include "ui/playback/canvas_pool.h"
#include "ui/playback/frame_request.h"

namespace driftless {

/// Draws the preview's picture of a simulation. It keeps its textures and its memory from frame to frame.
class FramePainter {
public:
    explicit FramePainter(Executor& executor) : executor_(executor) {}

    void loadTextures(const Effect& effect, const std::filesystem::path& folder);
    /// Frees the room for the last effect's particles.
    void releaseSnapshots();
    /// Sets the frame's view, image, texture warnings and drawing time.
    void paint(const Simulation& simulation, const FrameRequest& request, Frame& frame);

private:
    Bounds anchoredView(const Viewport& viewport, const Simulation& simulation, const Frame& frame);
    const Image& backdropFor(const Viewport& viewport, QSize size);
    /// Draws the snapshot, or its heat map.
    void draw(const Viewport& viewport, Image& canvas, Frame& frame);
    void hideLayers(const std::vector<bool>& shown);

    Executor& executor_;
    TextureLoader loader_;
    LoadedTextures textures_;
    Renderer renderer_;
    OverdrawMap overdraw_;
    Snapshot snapshot_;
    Snapshot ghosts_;
    std::optional<Vec2> anchor_; ///< where the view stays once what it followed is gone
    Viewport backdropViewport_;
    Image backdrop_;
    std::shared_ptr<CanvasPool> canvases_ = std::make_shared<CanvasPool>();
};

} // namespace driftless

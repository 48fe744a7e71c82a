#pragma once

#include "core/exchange/image/texture_loader.h"
#include "core/parallel/thread_pool.h"
#include "ui/playback/canvas_pool.h"
#include "ui/playback/frame_request.h"
#include "ui/playback/replayer.h"

namespace driftless {

/// Answers requests for frames: it plays, reads and draws. For one thread at a time.
class FrameMaker {
public:
    /// `progress` hears of the request's seek.
    FrameOutcome make(const FrameRequest& request, const Progress& progress);

private:
    FrameOutcome answer(const FrameRequest& request, const Progress& progress);
    double playSteps(const FrameRequest& request);
    void draw(const FrameRequest& request, Frame& frame);
    Bounds anchoredView(const Viewport& viewport, const Frame& frame);
    const Image& backdropFor(const Viewport& viewport);
    void hideLayers(const std::vector<bool>& shown);

    ThreadPool pool_;
    std::optional<Replayer> replayer_;
    TextureLoader loader_;
    LoadedTextures textures_;
    Renderer renderer_;
    Snapshot snapshot_;
    Snapshot ghosts_;
    std::optional<Vec2> anchor_; ///< where the view stays once what it followed is gone
    Viewport backdropViewport_;
    Image backdrop_;
    std::shared_ptr<CanvasPool> canvases_ = std::make_shared<CanvasPool>();
};

} // namespace driftless

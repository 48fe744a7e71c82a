#include "ui/playback/frame_painter.h"

#include "ui/playback/readings.h"
#include "ui/playback/stopwatch.h"

#include <QPainter>

namespace driftless {

void FramePainter::loadTextures(const Effect& effect, const std::filesystem::path& folder) {
    textures_ = loader_.load(effect, folder);
}

void FramePainter::releaseSnapshots() {
    snapshot_ = {};
    ghosts_ = {};
}

void FramePainter::paint(const Simulation& simulation, const FrameRequest& request, Frame& frame) {
    frame.textureWarnings = textures_.problems;
    if (request.viewport.size.isEmpty())
        return;
    Stopwatch work;
    simulation.takeSnapshot(snapshot_, executor_);
    frame.simulationMs += work.lap() * 1000;

    Viewport viewport = request.viewport;
    frame.view = viewport.view = anchoredView(viewport, simulation, frame);
    Image canvas = canvases_->take(viewport.size);
    canvas.pixels = backdropFor(viewport).pixels;
    hideLayers(request.shown);
    renderer_.draw(snapshot_, textures_.textures, frame.view, canvas, executor_);
    for (const std::shared_ptr<const GhostSource>& source : request.ghosts) {
        (*source)(simulation, snapshot_, ghosts_);
        renderer_.draw(ghosts_, textures_.textures, frame.view, canvas, executor_);
    }
    frame.image = canvases_->lend(std::move(canvas));
    frame.drawMs = work.lap() * 1000;
}

Bounds FramePainter::anchoredView(const Viewport& viewport, const Simulation& simulation,
                                  const Frame& frame) {
    std::optional<Vec2> center;
    if (viewport.anchor == ViewAnchor::Followed)
        center = frame.followedPosition;
    else if (viewport.anchor == ViewAnchor::CenterOfMass)
        center = centerOfMass(simulation);
    if (viewport.anchor == ViewAnchor::Fixed || (center && isFinite(*center)))
        anchor_ = center;
    if (!anchor_)
        return viewport.view;
    const Vec2 half = viewport.view.size() / 2;
    return {*anchor_ - half, *anchor_ + half};
}

const Image& FramePainter::backdropFor(const Viewport& viewport) {
    if (viewport == backdropViewport_)
        return backdrop_;
    if (viewport.size != backdropViewport_.size || !viewport.backdrop)
        backdrop_ = Image(viewport.size.width(), viewport.size.height(), packed({0, 0, 0, 1}));
    backdropViewport_ = viewport;
    if (viewport.backdrop) {
        QImage target(reinterpret_cast<uchar*>(backdrop_.pixels.data()), backdrop_.width, backdrop_.height,
                      QImage::Format_RGB32);
        QPainter painter(&target);
        (*viewport.backdrop)(painter, viewport.view, viewport.size);
        painter.end();
        // Qt paints fast only with red and blue the other way round.
        for (Rgba8& pixel : backdrop_.pixels)
            pixel = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
    }
    return backdrop_;
}

void FramePainter::hideLayers(const std::vector<bool>& shown) {
    for (Layer& layer : snapshot_.layers) {
        if (layer.emitter >= 0 && !shown[static_cast<std::size_t>(layer.emitter)])
            layer.sprites.count = layer.strips.count = 0;
    }
}

} // namespace driftless

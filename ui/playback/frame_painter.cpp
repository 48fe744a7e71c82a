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
    const auto sizeAt = [&](double resolution) { return (viewport.size * resolution).expandedTo({1, 1}); };
    frame.resolution = request.resolution;
    Image canvas = canvases_->take(sizeAt(request.resolution));
    if (!viewport.showsOverdraw)
        canvas.pixels = backdropFor(viewport, sizeAt(request.resolution)).pixels;
    hideLayers(request.shown);
    draw(viewport, canvas, frame);
    for (const std::shared_ptr<const GhostSource>& source : request.ghosts) {
        (*source)(simulation, snapshot_, ghosts_);
        renderer_.draw(ghosts_, textures_.textures, frame.view, canvas, executor_);
    }
    frame.image = canvases_->lend(std::move(canvas));
    frame.drawMs = work.lap() * 1000;

    if (request.trialResolution) {
        const QSize size = sizeAt(*request.trialResolution);
        Image unseen(size.width(), size.height(), packed({0, 0, 0, 1}));
        Frame unused;
        work.lap();
        draw(viewport, unseen, unused);
        frame.trialMs = work.lap() * 1000;
    }
}

void FramePainter::draw(const Viewport& viewport, Image& canvas, Frame& frame) {
    if (!viewport.showsOverdraw)
        return renderer_.draw(snapshot_, textures_.textures, viewport.view, canvas, executor_);
    const OverdrawDepth depth = overdraw_.count(snapshot_, viewport.view, canvas.width, canvas.height);
    frame.meanOverdraw = depth.mean;
    frame.mostOverdraw = depth.most;
    overdraw_.paint(canvas);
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

const Image& FramePainter::backdropFor(const Viewport& viewport, QSize size) {
    const bool fits = size == QSize(backdrop_.width, backdrop_.height);
    if (viewport == backdropViewport_ && fits)
        return backdrop_;
    if (!fits || !viewport.backdrop)
        backdrop_ = Image(size.width(), size.height(), packed({0, 0, 0, 1}));
    backdropViewport_ = viewport;
    if (viewport.backdrop) {
        QImage target(reinterpret_cast<uchar*>(backdrop_.pixels.data()), backdrop_.width, backdrop_.height,
                      QImage::Format_RGB32);
        QPainter painter(&target);
        painter.scale(1.0 * size.width() / viewport.size.width(),
                      1.0 * size.height() / viewport.size.height());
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

#include "ui/playback/frame_maker.h"

#include "ui/playback/readings.h"
#include "ui/playback/stopwatch.h"

#include <QPainter>

#include <numeric>

namespace driftless {

FrameOutcome FrameMaker::make(const FrameRequest& request, const Progress& progress) {
    FrameOutcome failed;
    try {
        return answer(request, progress);
    } catch (const std::bad_alloc&) {
        failed.failure = {msg("There is not enough memory to play this effect. Try a lower capacity.")};
    } catch (const std::exception& error) {
        failed.failure = {msg("This effect cannot be played: {0}"), {error.what()}};
    }
    replayer_.reset();
    snapshot_ = {};
    return failed;
}

FrameOutcome FrameMaker::answer(const FrameRequest& request, const Progress& progress) {
    FrameOutcome outcome;
    const Stopwatch seeking;
    if (request.rebuilds) {
        replayer_.reset();
        snapshot_ = {};
        ghosts_ = {};
        replayer_.emplace(*request.effect, pool_);
    }
    if (!replayer_)
        return outcome;
    if (request.rebuilds || request.reloadsTextures)
        textures_ = loader_.load(*request.effect, request.folder);
    if (request.seekTo)
        outcome.interrupted = !replayer_->seek(nanosOf(*request.seekTo), progress);
    outcome.seekSeconds = request.seekTo ? seeking.elapsed() : 0;
    if (!replayer_->isReady())
        return outcome;

    const Stopwatch stepping;
    if (!outcome.interrupted)
        outcome.played = playSteps(request);
    const double steppingMs = stepping.elapsed() * 1000;

    const Simulation& simulation = replayer_->simulation();
    Frame& frame = outcome.frame.emplace(readFrame(simulation));
    frame.effect = request.effect;
    frame.simulationMs = steppingMs;
    frame.textureWarnings = textures_.problems;
    if (request.followed.id || request.viewport.anchor == ViewAnchor::Followed)
        frame.followedPosition = positionOf(simulation, request.followed);
    frame.followedOrbit = orbitOf(simulation, request.followed);
    if (!request.viewport.size.isEmpty())
        draw(request, frame);

    if (request.runsProbes || request.seekTo || !request.steps.empty()) {
        for (const std::shared_ptr<const Probe>& probe : request.probes)
            outcome.probes.push_back({probe, (*probe)({simulation, pool_, request.followed})});
    }
    return outcome;
}

double FrameMaker::playSteps(const FrameRequest& request) {
    constexpr double frameBudget = 0.05; // s of real time; a heavier effect slows down
    if (request.hostOffset && !request.steps.empty())
        replayer_->moveTo(*request.hostOffset, std::reduce(request.steps.begin(), request.steps.end()));
    const Stopwatch work;
    double played = 0;
    for (const double step : request.steps) {
        played += replayer_->play(step, frameBudget);
        if (work.elapsed() > 2 * frameBudget)
            break;
    }
    return played;
}

void FrameMaker::draw(const FrameRequest& request, Frame& frame) {
    Stopwatch work;
    const Simulation& simulation = replayer_->simulation();
    simulation.takeSnapshot(snapshot_, pool_);
    frame.simulationMs += work.lap() * 1000;

    Viewport viewport = request.viewport;
    frame.view = viewport.view = anchoredView(viewport, frame);
    Image canvas = canvases_->take(viewport.size);
    canvas.pixels = backdropFor(viewport).pixels;
    hideLayers(request.shown);
    renderer_.draw(snapshot_, textures_.textures, frame.view, canvas, pool_);
    for (const std::shared_ptr<const GhostSource>& source : request.ghosts) {
        (*source)(simulation, snapshot_, ghosts_);
        renderer_.draw(ghosts_, textures_.textures, frame.view, canvas, pool_);
    }
    frame.image = canvases_->lend(std::move(canvas));
    frame.drawMs = work.lap() * 1000;
}

Bounds FrameMaker::anchoredView(const Viewport& viewport, const Frame& frame) {
    std::optional<Vec2> center;
    if (viewport.anchor == ViewAnchor::Followed)
        center = frame.followedPosition;
    else if (viewport.anchor == ViewAnchor::CenterOfMass)
        center = centerOfMass(replayer_->simulation());
    if (viewport.anchor == ViewAnchor::Fixed || (center && isFinite(*center)))
        anchor_ = center;
    if (!anchor_)
        return viewport.view;
    const Vec2 half = viewport.view.size() / 2;
    return {*anchor_ - half, *anchor_ + half};
}

const Image& FrameMaker::backdropFor(const Viewport& viewport) {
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

void FrameMaker::hideLayers(const std::vector<bool>& shown) {
    for (Layer& layer : snapshot_.layers) {
        if (layer.emitter >= 0 && !shown[static_cast<std::size_t>(layer.emitter)])
            layer.sprites.count = layer.strips.count = 0;
    }
}

} // namespace driftless

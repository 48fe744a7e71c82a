#include "ui/playback/frame_maker.h"

#include "core/effect/edits.h"
#include "ui/playback/readings.h"
#include "ui/playback/stopwatch.h"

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
    painter_.releaseSnapshots();
    return failed;
}

FrameOutcome FrameMaker::answer(const FrameRequest& request, const Progress& progress) {
    FrameOutcome outcome;
    const Stopwatch seeking;
    // Checkpoints hold only for the inputs that they were played with.
    if (request.rebuilds || (replayer_ && request.seekTo && request.inputs != script_)) {
        replayer_.reset();
        painter_.releaseSnapshots();
        Effect scripted = *request.effect;
        scripted.script = script_ = request.inputs;
        if (script_.variant)
            chooseVariant(scripted, *script_.variant);
        replayer_.emplace(scripted, pool_);
    }
    if (!replayer_)
        return outcome;
    if (request.rebuilds || request.reloadsTextures)
        painter_.loadTextures(*request.effect, request.folder);
    if (request.seekTo)
        outcome.interrupted = !replayer_->seek(nanosOf(*request.seekTo), progress);
    outcome.seekSeconds = request.seekTo ? seeking.elapsed() : 0;
    if (!replayer_->isReady())
        return outcome;

    const Stopwatch stepping;
    if (!outcome.interrupted)
        outcome.played = playSteps(request, progress);
    if (!replayer_->isReady())
        return {.interrupted = true, .seekSeconds = outcome.seekSeconds};
    const double steppingMs = stepping.elapsed() * 1000;

    const Simulation& simulation = replayer_->simulation();
    Frame& frame = outcome.frame.emplace(readFrame(simulation));
    frame.effect = request.effect;
    frame.simulationMs = steppingMs;
    if (request.followed.id || request.viewport.anchor == ViewAnchor::Followed)
        frame.followedPosition = positionOf(simulation, request.followed);
    frame.followedOrbit = orbitOf(simulation, request.followed);
    painter_.paint(simulation, request, frame);

    if (request.runsProbes || request.seekTo || !request.steps.empty()) {
        for (const std::shared_ptr<const Probe>& probe : request.probes)
            outcome.probes.push_back({probe, (*probe)({simulation, pool_, request.followed})});
    }
    return outcome;
}

double FrameMaker::playSteps(const FrameRequest& request, const Progress& progress) {
    constexpr double frameBudget = 0.05; // s of real time; a heavier effect slows down
    for (const ParameterChange& change : request.inputs.changes)
        replayer_->setParameter(change.parameter, change.value);
    if (request.inputs.place && !request.steps.empty())
        replayer_->moveTo(*request.inputs.place, std::reduce(request.steps.begin(), request.steps.end()));
    const Stopwatch work;
    double played = 0;
    for (const double step : request.steps) {
        played += replayer_->play(step, frameBudget, progress);
        if (!replayer_->isReady() || work.elapsed() > 2 * frameBudget)
            break;
    }
    return played;
}

} // namespace driftless

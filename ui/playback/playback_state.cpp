#include "ui/playback/playback_state.h"

#include "core/effect/textures.h"
#include "ui/document/document.h"
#include "ui/style/wording.h"

#include <QGuiApplication>
#include <QScreen>

namespace driftless {
namespace {

int displayIntervalMs() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return static_cast<int>(1000 / std::clamp(screen ? screen->refreshRate() : 60.0, 30.0, 240.0));
}

QStringList textureFilesOf(const Effect& effect, const std::filesystem::path& folder) {
    QStringList files;
    for (const TextureSource& source : texturesOf(effect)) {
        if (!source.path.empty())
            files.append(pathText(folder / toPath(toQString(source.path))));
    }
    return files;
}

} // namespace

Playback::State::State(Playback& owner, Document& source)
    : playback(owner), document(source), inputs(source), probes([this] {
          next.runsProbes = true;
          wantFrame();
      }),
      ghosts([this] { wantFrame(); }) {
    submitTimer.setSingleShot(true);
    connect(&submitTimer, &QTimer::timeout, &playback, [this] { submit(); });
    displayTimer.setTimerType(Qt::PreciseTimer);
    displayTimer.setInterval(displayIntervalMs());
    connect(&displayTimer, &QTimer::timeout, &playback, [this] { wantFrame(); });
    longWorkTimer.setInterval(100);
    connect(&longWorkTimer, &QTimer::timeout, &playback, [this] { checkLongWork(); });
    connect(&textureWatcher, &FileChangeWatcher::changed, &playback, [this] {
        next.reloadsTextures = true;
        wantFrame();
    });

    connect(&document, &Document::replaced, &playback, [this] { takeEffect(true); });
    connect(&document, &Document::changed, &playback, [this] { takeEffect(false); });
    connect(&document, &Document::fileStateChanged, &playback, [this] {
        if (document.folder() != next.folder)
            takeEffect(false);
    });
    connect(&document, &Document::visibilityChanged, &playback, [this] { wantFrame(); });
    connect(&document, &Document::selectionChanged, &playback, [this] { takeSelection(); });
    connect(&inputs, &LiveInputs::variantPicked, &playback, [this] { wantReplay(); });
    connect(&inputs, &LiveInputs::valueChanged, &playback, [this] {
        if (!playing)
            wantReplay();
    });
}

void Playback::State::wantFrame() {
    wantsFrame = true;
    if (!working && !submitTimer.isActive())
        submitTimer.start(0);
}

void Playback::State::wantSeek(double seconds) {
    time = seconds > 0 ? std::min(seconds, secondsOf(endOfTime)) : 0;
    next.seekTo = time;
    keepsPhase = false;
    if (next.effect->gravity)
        span.reach(time);
    finishedSeconds = 0;
    if (working)
        worker->supersede();
    wantFrame();
    emit playback.timeChanged();
}

void Playback::State::wantReplay() {
    wantSeek(next.effect->gravity && playing ? 0 : span.folded(time));
}

void Playback::State::takeEffect(bool replaced) {
    const std::shared_ptr<const Effect> before = std::exchange(next.effect, document.sharedEffect());
    const Effect& effect = *next.effect;
    next.reloadsTextures |= std::exchange(next.folder, document.folder()) != document.folder();
    textureWatcher.watch(textureFilesOf(effect, next.folder));
    if (!replaced && playsTheSame(*before, effect)) {
        wantFrame();
        return;
    }

    next.rebuilds = true;
    governor.reconsider();
    if (replaced)
        governor = {};
    span = TimeSpan(effect);
    if (working && !std::exchange(overtaken, true))
        sinceOvertaken = {};
    if (replaced || before->tickRate != effect.tickRate)
        resetClock();
    if (replaced || before->emitters.size() != effect.emitters.size())
        setFollowed({});
    if (!next.followed.id)
        takeSelection();
    wantSeek(replaced || (effect.gravity && playing) ? 0 : span.folded(time));
    keepsPhase = !replaced && !effect.gravity;
}

void Playback::State::takeSelection() {
    const Selection selection = document.selection();
    const std::vector<Emitter>& emitters = document.effect().emitters;
    if (selection.kind == ItemKind::Body) {
        setFollowed({noEmitter, static_cast<std::int64_t>(selection.index), true});
    } else if (emitters.empty()) {
        if (!next.followed.id)
            setFollowed({noEmitter, std::nullopt, true});
    } else if (selection.kind == ItemKind::Emitter || !next.followed.id) {
        const std::size_t index = selection.kind == ItemKind::Emitter
                                      ? selection.index
                                      : static_cast<std::size_t>(std::max(next.followed.emitter, 0));
        const auto emitter = static_cast<std::int32_t>(index);
        if (emitter != next.followed.emitter || !next.followed.id)
            setFollowed({emitter, std::nullopt, emitters[index].body.has_value()});
    }
}

void Playback::State::setFollowed(const Followed& followed) {
    if (std::exchange(next.followed, followed) == followed)
        return;
    next.runsProbes = true;
    wantFrame();
    emit playback.followedChanged();
}

void Playback::State::resetClock() {
    const bool wasSlow = clock.slowdown().has_value();
    clock.reset(document.effect().tickRate);
    sinceStep = {};
    excusedSeconds = hitchSeconds = 0;
    if (wasSlow)
        emit playback.statusChanged();
}

void Playback::State::sharpenIfPaused() {
    if (!playing && frame.resolution < 1)
        wantFrame();
}

void Playback::State::submit() {
    if (working || !wantsFrame)
        return;
    wantsFrame = false;
    if (needsSeek && playing && !next.seekTo)
        next.seekTo = time;

    // A long wait for the effect that was replaced says nothing about this one's speed.
    if (overtaken && sinceOvertaken.elapsed() > 1)
        resetClock();

    FrameRequest request = next;
    next.rebuilds = next.reloadsTextures = next.runsProbes = false;
    next.seekTo.reset();
    addSteps(request);
    if (playing) {
        request.resolution = governor.resolution();
        request.trialResolution = governor.trial();
    }
    request.inputs = inputs.script();
    request.inputs.place = hostPlace;
    request.probes = probes.all();
    request.ghosts = ghosts.all();
    for (std::size_t index = 0; index < request.effect->emitters.size(); ++index)
        request.shown.push_back(document.isShown(index));

    working = true;
    seeking = request.seekTo.has_value();
    canceled = overtaken = false;
    sinceSubmit = {};
    longWorkTimer.start();
    if (request.rebuilds && !std::exchange(failure, {}).isEmpty())
        emit playback.statusChanged();
    worker->start(std::move(request), [this](FrameOutcome outcome) { receive(std::move(outcome)); });
}

void Playback::State::addSteps(FrameRequest& request) {
    realSeconds = 0;
    if (!playing || sinceStep.elapsed() < hitchSeconds)
        return;
    const double passed = std::max(0.0, sinceStep.lap() - std::exchange(excusedSeconds, 0));
    request.steps = clock.stepsFor(passed);
    realSeconds = std::max(0.0, passed - std::exchange(hitchSeconds, 0));
}

void Playback::State::receive(FrameOutcome outcome) {
    working = false;
    longWorkTimer.stop();
    excusedSeconds += outcome.seekSeconds;
    if (seeking || outcome.interrupted)
        needsSeek = outcome.interrupted && !outcome.frame;
    const std::optional<double> slowdownBefore = clock.slowdown();
    clock.notePlayed(outcome.played, realSeconds);
    if (outcome.failure) {
        failure = translated(*outcome.failure);
        playback.pause();
    }
    if (std::exchange(progress, {}) || outcome.failure || clock.slowdown() != slowdownBefore)
        emit playback.statusChanged();

    if (outcome.frame) {
        publish(std::move(*outcome.frame), outcome.played);
        handleEnd(outcome.played);
    }
    for (const ProbeOutcome& probed : outcome.probes) {
        if (probed.result && probes.holds(probed.probe))
            probed.result();
    }
    submit();
}

void Playback::State::publish(Frame made, double played) {
    frame = std::move(made);
    frame.lostSeconds = clock.lost();
    frame.owedSeconds = clock.owed();
    if (playing && frame.resolution == governor.resolution())
        governor.note({frame.simulationMs, frame.drawMs, frame.trialMs});
    sharpenIfPaused();
    // An edit that came meanwhile seeks to where this frame got to, or a long drag would stop the clock.
    if (next.seekTo && keepsPhase && playing)
        next.seekTo = time = span.folded(time + played);
    if (!next.seekTo && frame.time != time) {
        time = frame.time;
        if (!frame.finished)
            span.reach(time);
        emit playback.timeChanged();
    }
    emit playback.frameChanged();
}

void Playback::State::handleEnd(double played) {
    constexpr double restBeforeReplay = 0.4; // s
    if (!playing || !frame.finished || next.seekTo || next.effect->loop)
        return;
    finishedSeconds += played / clock.speed;
    if (!autoReplay)
        playback.pause();
    else if (finishedSeconds >= restBeforeReplay)
        wantSeek(0);
}

void Playback::State::checkLongWork() {
    constexpr double longSeek = 0.3; // s
    constexpr double stuck = 3;      // s
    if (overtaken && sinceOvertaken.elapsed() > stuck) {
        // Playing can be canceled, but a picture or a probe cannot. The old worker is left to end by itself.
        worker = std::make_unique<FrameWorker>();
        working = false;
        submit();
    } else if (seeking && !canceled && sinceSubmit.elapsed() > longSeek) {
        progress = worker->progress();
        emit playback.statusChanged();
    } else if (playing && !seeking && !clock.slowdown() && sinceSubmit.elapsed() > stuck) {
        clock.notePlayed(0, sinceSubmit.elapsed());
        emit playback.statusChanged();
    }
}

} // namespace driftless

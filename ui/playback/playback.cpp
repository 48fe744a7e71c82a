#include "ui/playback/playback.h"

#include "ui/document/document.h"
#include "ui/document/keying.h"
#include "ui/playback/playback_state.h"

namespace driftless {

Playback::Playback(Document& document, QObject* parent)
    : QObject(parent), state_(std::make_unique<State>(*this, document)) {
    Keying& keying = Keying::of(document);
    connect(this, &Playback::timeChanged, &keying, [this, &keying] { keying.setClock(time()); });
    connect(&keying, &Keying::keyEdited, this, &Playback::pause);
    state_->takeEffect(true);
}

Playback::~Playback() = default;

const Frame& Playback::frame() const {
    return state_->frame;
}

bool Playback::isSettled() const {
    return !state_->working && !state_->wantsFrame;
}

bool Playback::isPlaying() const {
    return state_->playing;
}

void Playback::setPlaying(bool playing) {
    State& state = *state_;
    if (std::exchange(state.playing, playing) == playing)
        return;
    if (playing) {
        if (!state.failure.isEmpty()) {
            state.next.rebuilds = true;
            state.wantSeek(state.time);
        } else if (state.frame.finished && !state.next.effect->loop && !state.next.seekTo && !state.working) {
            state.wantSeek(0);
        }
        state.displayTimer.start();
    } else {
        state.displayTimer.stop();
        state.sharpenIfPaused();
    }
    state.resetClock();
    emit playingChanged(playing);
}

void Playback::seek(double seconds) {
    state_->resetClock();
    state_->wantSeek(seconds);
}

void Playback::step(int frames) {
    constexpr double usualFrameRate = 60;
    const double rate = simulatedFrameRate() > 0 ? simulatedFrameRate() : usualFrameRate;
    pause();
    // Landing on whole frames keeps steps there and back from adding up rounding errors.
    seek((std::round(time() * rate) + frames) / rate);
}

double Playback::time() const {
    return state_->time;
}

double Playback::span() const {
    return state_->span.length();
}

double Playback::playhead() const {
    return std::min(state_->span.folded(time()), span());
}

double Playback::speed() const {
    return state_->clock.speed;
}

void Playback::setSpeed(double speed) {
    if (!(speed > 0) || std::exchange(state_->clock.speed, speed) == speed)
        return;
    state_->resetClock();
    emit settingsChanged();
}

bool Playback::autoReplays() const {
    return state_->autoReplay;
}

void Playback::setAutoReplay(bool replays) {
    if (std::exchange(state_->autoReplay, replays) != replays)
        emit settingsChanged();
}

double Playback::simulatedFrameRate() const {
    return state_->clock.frameRate;
}

void Playback::setSimulatedFrameRate(double hertz) {
    if (std::exchange(state_->clock.frameRate, hertz) == hertz)
        return;
    state_->resetClock();
    emit settingsChanged();
}

LongFramePolicy Playback::longFramePolicy() const {
    return state_->clock.policy;
}

void Playback::setLongFramePolicy(LongFramePolicy policy) {
    if (std::exchange(state_->clock.policy, policy) == policy)
        return;
    state_->resetClock();
    emit settingsChanged();
}

void Playback::hitch(double seconds) {
    play();
    state_->resetClock();
    state_->hitchSeconds = seconds;
    emit hitched();
}

std::optional<double> Playback::progress() const {
    return state_->progress;
}

void Playback::cancel() {
    pause();
    state_->canceled = true;
    state_->worker->cancel();
    if (std::exchange(state_->progress, {}))
        emit statusChanged();
}

std::optional<double> Playback::slowdown() const {
    return state_->clock.slowdown();
}

QString Playback::failure() const {
    return state_->failure;
}

void Playback::setProbe(QObject* owner, Probe probe) {
    state_->probes.set(owner, std::move(probe));
}

void Playback::setGhosts(QObject* owner, GhostSource source) {
    state_->ghosts.set(owner, std::move(source));
}

Followed Playback::followed() const {
    return state_->next.followed;
}

void Playback::follow(const Followed& followed) {
    state_->setFollowed(followed);
}

const std::vector<Vec2>& Playback::overlayPath() const {
    return state_->overlayPath;
}

void Playback::setOverlayPath(std::vector<Vec2> path) {
    state_->overlayPath = std::move(path);
    emit overlayPathChanged();
}

void Playback::setViewport(const Viewport& viewport) {
    if (std::exchange(state_->next.viewport, viewport) == viewport)
        return;
    state_->governor.reconsider();
    state_->wantFrame();
}

ResolutionGovernor& Playback::governor() {
    return state_->governor;
}

void Playback::setHostPlace(const std::optional<Transform>& place) {
    // A game's effect starts where it is put, so nothing of the way from the origin may show.
    if (std::exchange(state_->hostPlace, place).has_value() != place.has_value() ||
        (place && !state_->playing))
        state_->wantReplay();
}

LiveInputs& Playback::inputs() const {
    return state_->inputs;
}

} // namespace driftless

#pragma once

#include "core/math/frame_pacer.h"
#include "ui/playback/frame.h"
#include "ui/playback/probe.h"
#include "ui/playback/viewport.h"

#include <QObject>

namespace driftless {

class Document;
class LiveInputs;
class ResolutionGovernor;

/// Plays the document's effect on a thread of its own and publishes frames. No call blocks: each says what is
/// wanted, wishes that pile up are merged, and the old frame stays until the new one is ready.
/// It starts paused at time 0, and uses no CPU while paused.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Document& document, QObject* parent = nullptr);
    ~Playback() override;

    /// The latest frame, until the event loop next runs.
    const Frame& frame() const;
    /// The frame shows all that was asked for, and every probe has seen it.
    bool isSettled() const;

    bool isPlaying() const;
    void setPlaying(bool playing);
    void play() { setPlaying(true); }
    void pause() { setPlaying(false); }
    void restart() { seek(0); }
    /// To a time on the simulation's clock, in seconds.
    void seek(double seconds);
    /// Pauses, and moves by this many frames, either way.
    void step(int frames);

    /// The clock in seconds, or where it is being sent. It runs on as a looping effect repeats.
    double time() const;
    /// The stretch that a time slider covers, in seconds. With gravity it grows as the system plays.
    double span() const;
    /// `time()`, folded by whole cycles into the span.
    double playhead() const;

    double speed() const;
    void setSpeed(double speed);
    /// Whether an effect that does not loop starts over when it has finished.
    bool autoReplays() const;
    void setAutoReplay(bool replays);
    /// Plays in frames of exactly this rate, in Hz; 0 takes the frames as the display gives them.
    double simulatedFrameRate() const;
    void setSimulatedFrameRate(double hertz);
    LongFramePolicy longFramePolicy() const;
    void setLongFramePolicy(LongFramePolicy policy);
    /// Holds the next frame back for this long, as a stall in a game would.
    void hitch(double seconds = 0.5);

    /// How much of a long seek is done, from 0 to 1, while there is one.
    std::optional<double> progress() const;
    /// Gives up a long seek and pauses where it got to.
    void cancel();
    /// The share of the wanted speed that is reached, while the effect is too heavy for real time.
    std::optional<double> slowdown() const;
    /// Why the effect cannot be played, such as a lack of memory; usually empty.
    QString failure() const;

    /// Runs `probe` on the present state, and on each new one from then on. One for each owner; an empty
    /// probe, or the owner's end, removes it.
    void setProbe(QObject* owner, Probe probe);
    /// One for each owner; an empty source, or the owner's end, removes it.
    void setGhosts(QObject* owner, GhostSource source);

    /// By default the first of the selected emitter.
    Followed followed() const;
    void follow(const Followed& followed);
    /// A line that the preview draws over the frame, in meters.
    const std::vector<Vec2>& overlayPath() const;
    void setOverlayPath(std::vector<Vec2> path);

    void setViewport(const Viewport& viewport);
    /// It has a say only while playing. A paused frame is always sharp.
    ResolutionGovernor& governor();
    /// Carries the playing effect there as a game would, without an edit. None puts it back.
    void setHostPlace(const std::optional<Transform>& place);
    /// While it plays, a new value acts from then on. After a seek, it has been so from the start.
    LiveInputs& inputs() const;

signals:
    void frameChanged();
    /// The time, the span or the playhead.
    void timeChanged();
    void playingChanged(bool playing);
    /// The speed, auto replay, the simulated frame rate or the long-frame policy.
    void settingsChanged();
    /// The progress, the slowdown or the failure.
    void statusChanged();
    void hitched();
    void followedChanged();
    void overlayPathChanged();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace driftless

#pragma once

#include "ui/playback/file_change_watcher.h"
#include "ui/playback/frame_clock.h"
#include "ui/playback/frame_worker.h"
#include "ui/playback/live_inputs.h"
#include "ui/playback/owned_calls.h"
#include "ui/playback/playback.h"
#include "ui/playback/resolution_governor.h"
#include "ui/playback/stopwatch.h"
#include "ui/playback/time_span.h"

namespace driftless {

/// Keeps one request at a time with the worker. What is asked for meanwhile gathers in `next`.
struct Playback::State {
    State(Playback& owner, Document& source);

    /// Asks for a frame as soon as the event loop and the worker are free.
    void wantFrame();
    void wantSeek(double seconds);
    /// Plays the same moment again, as if the inputs had always been what they are now.
    void wantReplay();
    void takeEffect(bool replaced);
    void takeSelection();
    void setFollowed(const Followed& followed);
    void resetClock();
    void sharpenIfPaused();

    void submit();
    void addSteps(FrameRequest& request);
    void receive(FrameOutcome outcome);
    void publish(Frame made, double played);
    void handleEnd(double played);
    void checkLongWork();

    Playback& playback;
    Document& document;
    LiveInputs inputs; ///< it hears of an edit before anything that reads it does
    std::optional<Transform> hostPlace;
    std::unique_ptr<FrameWorker> worker = std::make_unique<FrameWorker>();
    FrameRequest next;
    bool wantsFrame = false;
    bool working = false;
    bool seeking = false;    ///< the request with the worker has a seek
    bool canceled = false;   ///< and the user gave it up
    bool needsSeek = false;  ///< the simulation is not at `time`, since a seek was given up
    bool keepsPhase = false; ///< the next seek is only for the sake of an edit
    Stopwatch sinceSubmit;
    Stopwatch sinceOvertaken; ///< since the request with the worker became useless
    bool overtaken = false;

    Frame frame;
    double time = 0;
    TimeSpan span;
    bool playing = false;
    bool autoReplay = true;
    FrameClock clock;
    ResolutionGovernor governor;
    Stopwatch sinceStep;
    double realSeconds = 0;    ///< that the steps with the worker stand for
    double excusedSeconds = 0; ///< spent seeking since the last step; they are not played
    double hitchSeconds = 0;
    double finishedSeconds = 0; ///< since the last particle of a one-shot effect died

    std::optional<double> progress;
    QString failure;
    std::vector<Vec2> overlayPath;
    OwnedCalls<Probe> probes;
    OwnedCalls<GhostSource> ghosts;

    QTimer submitTimer;
    QTimer displayTimer;
    QTimer longWorkTimer;
    FileChangeWatcher textureWatcher;
};

} // namespace driftless

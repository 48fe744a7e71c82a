#pragma once

#include "core/analysis/round_step.h"
#include "core/analysis/timing.h"
#include "core/effect/effect.h"
#include "core/math/instant.h"
#include "ui/threads/background_job.h"

#include <QDeadlineTimer>

namespace driftless {

/// Keeps a recorder ahead of the playhead, in the background, and holds a copy of what it has recorded.
/// So a chart shows a whole stretch at once, and is redrawn every second or two instead of in every frame.
template <typename Recorder>
class LiveRecording {
public:
    using Recording = std::remove_cvref_t<decltype(std::declval<Recorder>().recording())>;
    using Factory = std::function<std::unique_ptr<Recorder>(const Effect&)>;

    struct State {
        /// What was recorded, which may be one edit behind the document.
        std::shared_ptr<const Effect> effect;
        Recording recording;
        double reached = 0; ///< s
        bool ended = false;
    };

    explicit LiveRecording(std::function<void()> updated) : updated_(std::move(updated)) {}

    /// The old state stays until the new one is there. `follow` sets it going.
    void restart(std::shared_ptr<const Effect> effect, Factory make) {
        leastHorizon_ = std::clamp(showcaseSpan(*effect), 1.0, 30.0);
        session_ = std::make_shared<Session>(Session{std::move(effect), std::move(make)});
    }

    /// Records on if the playhead, at `time` seconds, is near the end.
    void follow(double time) {
        if (!session_)
            return;
        // Far back from the end, a long recording has been thinned too much to show.
        if (session_->reached > std::max(60.0, 8 * horizonFor(time)))
            restart(session_->effect, session_->make);
        horizon_ = horizonFor(time);
        const bool behind = !session_->begun || session_->reached < std::max(leastHorizon_, time + 0.5);
        if (behind && !session_->ended && !std::exchange(session_->recording, true))
            job_.start([this, session = session_, until = horizon_](const Progress& progress) {
                return recordSlice(this, session, until, progress);
            });
    }

    /// Gives up any work in progress, which `follow` then starts over.
    void suspend() {
        job_.cancel();
        if (session_ && session_->recording)
            restart(session_->effect, session_->make);
    }

    void clear() {
        job_.cancel();
        session_.reset();
        state_.reset();
    }

    /// Null before the first results.
    const std::shared_ptr<const State>& state() const { return state_; }
    const BackgroundJob& job() const { return job_; }

    /// A round time at or past the end of the recording, for an axis that holds still.
    double axisEnd() const {
        const double end = std::max(horizon_, state_ ? state_->reached : 0);
        const double step = roundStepAbove(end / 10);
        return std::ceil(end / step - 1e-9) * step;
    }

private:
    struct Session {
        std::shared_ptr<const Effect> effect;
        Factory make;
        std::unique_ptr<Recorder> recorder; ///< only the job touches it; the rest is the GUI thread's
        double reached = 0;
        bool begun = false;
        bool ended = false;
        bool recording = false;
    };

    double horizonFor(double time) const { return time + 0.5 < leastHorizon_ ? leastHorizon_ : time + 2; }

    /// `self` may be gone by now, so only the delivery uses it.
    static BackgroundJob::Delivery recordSlice(LiveRecording* self, const std::shared_ptr<Session>& session,
                                               double until, const Progress& progress) {
        const QDeadlineTimer slice(std::chrono::milliseconds(session->recorder ? 300 : 100));
        if (!session->recorder)
            session->recorder = session->make(*session->effect);
        Recorder& recorder = *session->recorder;
        bool more = true;
        do {
            more = recorder.sampleNext(nanosOf(until), progress);
        } while (more && !slice.hasExpired() && progress(0));
        const auto state =
            std::make_shared<const State>(State{session->effect, recorder.recording(),
                                                more ? secondsOf(recorder.time()) : until, recorder.ended()});
        return [self, session, state] {
            session->reached = state->reached;
            session->ended = state->ended;
            session->begun = true;
            session->recording = false;
            self->state_ = state;
            self->updated_();
        };
    }

    std::function<void()> updated_;
    std::shared_ptr<Session> session_;
    std::shared_ptr<const State> state_;
    double leastHorizon_ = 1;
    double horizon_ = 1;
    BackgroundJob job_;
};

} // namespace driftless

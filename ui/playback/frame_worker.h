#pragma once

#include "ui/playback/frame_request.h"
#include "ui/threads/worker.h"

#include <atomic>

namespace driftless {

class FrameMaker;

/// Makes one frame at a time, off the GUI thread.
class FrameWorker {
public:
    FrameWorker();

    /// `done` runs on the calling thread. The next request may be made from then on.
    void start(FrameRequest request, std::function<void(FrameOutcome)> done);
    /// How much of the request's seek is done, from 0 to 1.
    double progress() const { return signs_->progress; }
    /// Gives the seek up at the next chance.
    void cancel() { signs_->canceled = true; }
    /// Gives it up only if it has far to go, so that a stream of requests still yields finished frames.
    void supersede() { signs_->superseded = true; }

private:
    struct Signs {
        std::atomic<double> progress = 0;
        std::atomic<bool> canceled = false;
        std::atomic<bool> superseded = false;
    };

    std::shared_ptr<FrameMaker> maker_;
    std::shared_ptr<Signs> signs_ = std::make_shared<Signs>();
    Worker worker_;
};

} // namespace driftless

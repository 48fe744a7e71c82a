#pragma once

#include "core/parallel/thread_pool.h"
#include "ui/playback/frame_painter.h"
#include "ui/playback/replayer.h"

namespace driftless {

/// Answers a request for a frame: its `Replayer` plays, its `FramePainter` draws, and the probes read. For
/// one thread at a time.
class FrameMaker {
public:
    /// `progress` hears of the request's seek, and can cancel that or a long step.
    FrameOutcome make(const FrameRequest& request, const Progress& progress);

private:
    FrameOutcome answer(const FrameRequest& request, const Progress& progress);
    double playSteps(const FrameRequest& request, const Progress& progress);

    ThreadPool pool_;
    std::optional<Replayer> replayer_;
    Script script_; ///< that the replayer was built with
    FramePainter painter_{pool_};
};

} // namespace driftless

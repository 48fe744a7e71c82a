#include "ui/playback/frame_worker.h"

#include "ui/playback/frame_maker.h"
#include "ui/playback/stopwatch.h"

namespace driftless {

FrameWorker::FrameWorker() : maker_(std::make_shared<FrameMaker>()) {}

void FrameWorker::start(FrameRequest request, std::function<void(FrameOutcome)> done) {
    signs_ = std::make_shared<Signs>();
    worker_.run([maker = maker_, signs = signs_, request = std::move(request),
                 done = std::move(done)](Worker::Link& link) {
        constexpr double shortWait = 0.25; // s
        const Stopwatch work;
        FrameOutcome outcome = maker->make(request, [&](double fraction) {
            signs->progress = fraction;
            const double elapsed = work.elapsed();
            const bool hasFarToGo = elapsed > shortWait && elapsed * (1 - fraction) > shortWait * fraction;
            return !(signs->canceled || link.isObsolete() || (signs->superseded && hasFarToGo));
        });
        link.post([done, outcome = std::move(outcome)]() mutable { done(std::move(outcome)); });
    });
}

} // namespace driftless

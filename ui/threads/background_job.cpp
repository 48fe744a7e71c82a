#include "ui/threads/background_job.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <atomic>

namespace driftless {

struct BackgroundJob::Run {
    static constexpr std::chrono::milliseconds quick{150};
    static constexpr std::chrono::seconds stuck{3};

    std::atomic<bool> superseded = false;
    std::atomic<bool> canceled = false;
    QDeadlineTimer grace{quick};

    bool goesOn() {
        if (superseded && grace.hasExpired())
            canceled = true;
        return !canceled;
    }
};

void BackgroundJob::start(Work work) {
    waiting_ = std::move(work);
    if (!run_)
        return launch();
    if (run_->superseded.exchange(true))
        return;
    // Work that is stuck in one long step is left to end by itself, so that the next effect gets its turn.
    QTimer::singleShot(Run::stuck, this, [this, overtaken = std::weak_ptr(run_)] {
        if (!run_ || run_ != overtaken.lock())
            return;
        std::exchange(run_, nullptr)->canceled = true;
        worker_.passRunningJob();
        if (waiting_)
            launch();
    });
}

void BackgroundJob::cancel() {
    waiting_ = nullptr;
    if (run_)
        run_->canceled = true;
}

void BackgroundJob::launch() {
    run_ = std::make_shared<Run>();
    worker_.run([this, run = run_, work = std::exchange(waiting_, nullptr)](Worker::Link& link) {
        Delivery delivery;
        try {
            delivery = work([&](double) { return run->goesOn() && !link.isObsolete(); });
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit failed(); };
        }
        link.post([this, run, delivery] {
            if (run_ == run)
                finish(delivery);
        });
    });
}

void BackgroundJob::finish(const Delivery& delivery) {
    const bool wanted = !std::exchange(run_, nullptr)->canceled;
    if (waiting_)
        launch();
    if (wanted && delivery)
        delivery();
}

} // namespace driftless

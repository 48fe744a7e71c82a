#include "ui/panels/background_job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace driftless {

namespace {

/// Apart from the global pool, and below the preview's threads, which matter more.
QThreadPool& analysisPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
        made->setThreadPriority(QThread::LowPriority);
        return made;
    }();
    return *pool;
}

} // namespace

struct BackgroundJob::Run {
    static constexpr std::chrono::milliseconds quick{150};
    static constexpr std::chrono::seconds stuck{3};

    std::mutex mutex;
    BackgroundJob* job = nullptr; ///< under the mutex; null once it has given this up
    std::atomic<bool> superseded = false;
    std::atomic<bool> canceled = false;
    QDeadlineTimer grace{quick};

    bool goesOn() {
        if (superseded && grace.hasExpired())
            canceled = true;
        return !canceled;
    }

    void abandon() {
        canceled = true;
        const std::scoped_lock lock(mutex);
        job = nullptr;
    }
};

BackgroundJob::~BackgroundJob() {
    if (run_)
        run_->abandon();
}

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
        std::exchange(run_, nullptr)->abandon();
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
    run_->job = this;
    analysisPool().start([run = run_, work = std::exchange(waiting_, nullptr)] {
        Delivery delivery;
        bool outOfMemory = false;
        try {
            delivery = work([&run](double) { return run->goesOn(); });
        } catch (const std::bad_alloc&) {
            outOfMemory = true;
        }
        const std::scoped_lock lock(run->mutex);
        if (BackgroundJob* job = run->job) {
            if (outOfMemory)
                delivery = [job] { emit job->failed(); };
            QMetaObject::invokeMethod(
                job,
                [job, run, delivery] {
                    if (job->run_ == run)
                        job->finish(delivery);
                },
                Qt::QueuedConnection);
        }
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

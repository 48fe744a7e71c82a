#include "ui/panels/background_job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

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

    std::mutex mutex;
    BackgroundJob* job = nullptr; ///< under the mutex; null once it is destroyed
    std::atomic<bool> superseded = false;
    std::atomic<bool> canceled = false;
    QDeadlineTimer grace{quick};

    bool goesOn() {
        if (superseded && grace.hasExpired())
            canceled = true;
        return !canceled;
    }
};

BackgroundJob::~BackgroundJob() {
    cancel();
    if (run_) {
        const std::scoped_lock lock(run_->mutex);
        run_->job = nullptr;
    }
}

void BackgroundJob::start(Work work) {
    waiting_ = std::move(work);
    if (run_)
        run_->superseded = true;
    else
        launch();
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
                job, [job, delivery] { job->finish(delivery); }, Qt::QueuedConnection);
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

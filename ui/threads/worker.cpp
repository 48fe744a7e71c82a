#include "ui/threads/worker.h"

#include "ui/threads/background_threads.h"

#include <atomic>
#include <condition_variable>
#include <utility>

namespace driftless {

/// What the Worker shares with its threads. Of those, only the newest takes jobs.
class Worker::Queue : public std::enable_shared_from_this<Queue> {
public:
    explicit Queue(std::shared_ptr<Inbox::Address> owner) : owner_(std::move(owner)) {}

    Inbox::Address& owner() const { return *owner_; }
    /// Counts the times that all jobs became obsolete.
    std::uint64_t era() const { return era_; }

    void add(Job job) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(job));
        if (takingThread_ == 0)
            startThread();
        changed_.notify_all();
    }

    void outdateJobs() {
        const std::scoped_lock lock(mutex_);
        waiting_.clear();
        ++era_;
    }

    void passRunningJob() {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(running_, false))
            startThread();
    }

    void finishJobs() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return waiting_.empty() && !running_; });
    }

    void endThreads() {
        const std::scoped_lock lock(mutex_);
        ++takingThread_;
        changed_.notify_all();
    }

private:
    void startThread() {
        startBackgroundThread([self = shared_from_this(), thread = ++takingThread_] { self->work(thread); });
    }

    void work(int thread);

    std::shared_ptr<Inbox::Address> owner_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::atomic<std::uint64_t> era_ = 0;
    int takingThread_ = 0; ///< threads count from 1
    bool running_ = false; ///< that thread is in a job
};

class Worker::JobLink : public Link {
public:
    explicit JobLink(const Queue& queue) : queue_(queue), era_(queue.era()) {}

    void post(std::function<void()> call) override { queue_.owner().post(std::move(call)); }
    bool isObsolete() const override { return queue_.era() != era_; }

private:
    const Queue& queue_;
    std::uint64_t era_;
};

void Worker::Queue::work(int thread) {
    std::unique_lock lock(mutex_);
    while (thread == takingThread_) {
        running_ = !waiting_.empty();
        if (!running_) {
            changed_.notify_all();
            changed_.wait(lock);
            continue;
        }
        Job job = std::move(waiting_.front());
        waiting_.pop_front();
        JobLink link(*this);
        lock.unlock();
        // What the job owns may be large, so it is freed outside the lock too.
        std::exchange(job, {})(link);
        lock.lock();
    }
}

Worker::Worker() : queue_(std::make_shared<Queue>(inbox_.address())) {}

Worker::~Worker() {
    queue_->outdateJobs();
    queue_->endThreads();
}

void Worker::run(Job job) {
    queue_->outdateJobs();
    queue_->add(std::move(job));
}

void Worker::enqueue(Job job) {
    queue_->add(std::move(job));
}

void Worker::passRunningJob() {
    queue_->passRunningJob();
}

void Worker::finishJobs() {
    queue_->finishJobs();
}

} // namespace driftless

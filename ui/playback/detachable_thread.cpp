#include "ui/playback/detachable_thread.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace driftless {

class DetachableThread::Shared : public Link {
public:
    explicit Shared(QObject& receiver) : receiver_(&receiver) {}

    void post(std::function<void()> call) override {
        const std::scoped_lock lock(mutex_);
        if (receiver_)
            QMetaObject::invokeMethod(receiver_, std::move(call), Qt::QueuedConnection);
    }

    bool isObsolete() override {
        const std::scoped_lock lock(mutex_);
        return !receiver_ || waiting_;
    }

    void enqueue(Job job) {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(job);
        changed_.notify_all();
    }

    void work() {
        while (const Job job = next())
            job(*this);
    }

    /// Returns whether the thread came to its end in time.
    bool stop(std::chrono::milliseconds patience) {
        std::unique_lock lock(mutex_);
        receiver_ = nullptr;
        changed_.notify_all();
        return changed_.wait_for(lock, patience, [this] { return ended_; });
    }

private:
    Job next() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !receiver_ || waiting_; });
        if (receiver_)
            return std::exchange(waiting_, {});
        ended_ = true;
        changed_.notify_all();
        return {};
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    QObject* receiver_; ///< null once the owner has gone
    Job waiting_;
    bool ended_ = false;
};

struct DetachableThread::Owned {
    QObject receiver;
    std::thread thread;
};

DetachableThread::DetachableThread() : owned_(std::make_unique<Owned>()) {
    shared_ = std::make_shared<Shared>(owned_->receiver);
    owned_->thread = std::thread([shared = shared_] { shared->work(); });
}

DetachableThread::~DetachableThread() {
    if (shared_->stop(std::chrono::milliseconds(300)))
        owned_->thread.join();
    else
        owned_->thread.detach();
}

void DetachableThread::run(Job job) {
    shared_->enqueue(std::move(job));
}

} // namespace driftless

#include "core/parallel/thread_pool.h"

#include <system_error>

namespace driftless {

ThreadPool::ThreadPool(int threads) {
    if (threads <= 0)
        threads = static_cast<int>(std::thread::hardware_concurrency());
    try {
        for (int index = 1; index < threads; ++index)
            workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        // The system has no more threads to give. Fewer give the same results.
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& worker : workers_)
        worker.join();
}

void ThreadPool::Loop::drain() {
    for (std::size_t index = next++; index < count; index = next++)
        job(context, index);
}

void ThreadPool::run(std::size_t count, Job job, void* context) {
    if (workers_.empty() || taken_.exchange(true)) {
        Executor::run(count, job, context);
        return;
    }
    Loop loop{job, context, count};
    {
        const std::lock_guard lock(mutex_);
        loop_ = &loop;
        ++generation_;
    }
    wake_.notify_all();
    loop.drain();
    std::unique_lock lock(mutex_);
    loop_ = nullptr;
    idle_.wait(lock, [this] { return busyWorkers_ == 0; });
    taken_ = false;
}

void ThreadPool::work() {
    std::uint64_t seen = 0;
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return stopping_ || (loop_ != nullptr && generation_ != seen); });
        if (stopping_)
            return;
        seen = generation_;
        Loop& loop = *loop_;
        ++busyWorkers_;
        lock.unlock();
        loop.drain();
        lock.lock();
        if (--busyWorkers_ == 0)
            idle_.notify_one();
    }
}

} // namespace driftless

#pragma once

#include "core/parallel/executor.h"

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace driftless {

/// A few workers that share each loop with the calling thread. While one loop runs, a second caller runs
/// its own serially.
class ThreadPool final : public Executor {
public:
    /// `threads` counts the caller; 0 takes one for each core.
    explicit ThreadPool(int threads = 0);
    ~ThreadPool() override;

    void run(std::size_t count, Job job, void* context) override;
    int threads() const override { return static_cast<int>(workers_.size()) + 1; }

private:
    struct Loop {
        Job job;
        void* context;
        std::size_t count;
        std::atomic<std::size_t> next{0};

        void drain();
    };

    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::condition_variable idle_;
    Loop* loop_ = nullptr;
    std::uint64_t generation_ = 0;
    int busyWorkers_ = 0;
    bool stopping_ = false;
    std::atomic<bool> taken_{false};
    std::vector<std::thread> workers_;
};

} // namespace driftless

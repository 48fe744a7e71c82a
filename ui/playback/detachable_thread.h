#pragma once

#include <functional>
#include <memory>

namespace driftless {

/// A thread whose owner never has to wait for it. It runs one job at a time, and a job that is still waiting
/// gives way to a newer one. Jobs must own all that they touch, since one that is stuck in a long step is
/// left to end by itself.
class DetachableThread {
public:
    /// A job's line to the GUI thread.
    class Link {
    public:
        virtual ~Link() = default;
        /// Runs `call` on the owner's thread, unless the DetachableThread has gone by then.
        virtual void post(std::function<void()> call) = 0;
        /// A newer job is waiting, or nobody is left to hear of this one.
        virtual bool isObsolete() = 0;
    };
    using Job = std::function<void(Link&)>;

    DetachableThread();
    DetachableThread(const DetachableThread&) = delete;
    DetachableThread& operator=(const DetachableThread&) = delete;
    ~DetachableThread();

    void run(Job job);

private:
    class Shared;
    struct Owned;
    std::shared_ptr<Shared> shared_;
    std::unique_ptr<Owned> owned_;
};

} // namespace driftless

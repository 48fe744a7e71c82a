#pragma once

#include "ui/threads/inbox.h"

namespace driftless {

/// Runs jobs off the GUI thread, one after another. Its end drops those that have not begun, and does not
/// wait for the others: a job must own all that it touches, and reach its owner only through its link.
class Worker {
public:
    /// A job's line to the GUI thread.
    class Link {
    public:
        virtual ~Link() = default;
        /// Runs `call` on the GUI thread, unless the Worker has gone by then.
        virtual void post(std::function<void()> call) = 0;
        /// A newer job has taken this one's place, or nobody is left to hear of it.
        virtual bool isObsolete() const = 0;
    };
    using Job = std::function<void(Link&)>;

    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// In the place of all earlier jobs: those that have not begun are dropped, and the others are obsolete.
    void run(Job job);
    /// After all earlier jobs.
    void enqueue(Job job);
    /// Leaves its thread to a job that is stuck in a long step. The later ones go on with a new thread.
    void passRunningJob();
    /// Blocks until no job is waiting, and none but a passed one is running.
    void finishJobs();

private:
    class Queue;
    class JobLink;

    Inbox inbox_;
    std::shared_ptr<Queue> queue_;
};

} // namespace driftless

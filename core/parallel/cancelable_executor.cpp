#include "core/parallel/cancelable_executor.h"

#include <atomic>
#include <thread>

namespace driftless {

void CancelableExecutor::run(std::size_t count, Job job, void* context) {
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<bool> canceled = false;
    parallelFor(inner_, count, 1, [&](std::size_t index, std::size_t /*end*/) {
        if (!canceled && std::this_thread::get_id() == caller && !keepGoing(progress_, 0))
            canceled = true;
        if (!canceled)
            job(context, index);
    });
    if (canceled)
        throw Canceled();
}

void CancelableExecutor::throwIfCanceled() {
    if (!keepGoing(progress_, 0))
        throw Canceled();
}

} // namespace driftless

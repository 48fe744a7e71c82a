#pragma once

#include <functional>
#include <future>

namespace driftless {

/// Runs `work` off the GUI thread, and returns when it is done. Meanwhile the window is painted and timers
/// fire, and the user's input waits.
void runAndWait(const std::function<void()>& work);

/// The same, for work with a result.
template <typename Work>
auto awaited(Work work) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    runAndWait(std::ref(task));
    return task.get_future().get();
}

} // namespace driftless

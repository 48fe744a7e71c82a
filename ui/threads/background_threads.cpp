#include "ui/threads/background_threads.h"

#include <cstdio>
#include <cstdlib>
#include <future>
#include <list>
#include <utility>

namespace driftless {
namespace {

/// The GUI thread's. Erasing one joins its thread.
std::list<std::future<void>> backgroundThreads;

bool endsBy(const std::future<void>& thread, std::chrono::steady_clock::time_point deadline) {
    return thread.wait_until(deadline) == std::future_status::ready;
}

} // namespace

void startBackgroundThread(std::function<void()> body) {
    backgroundThreads.remove_if([](const std::future<void>& thread) { return endsBy(thread, {}); });
    // The future would swallow an exception, and whoever waits for the thread's work would wait for good.
    backgroundThreads.push_back(std::async(
        std::launch::async, [body = std::move(body)]() mutable noexcept { std::exchange(body, {})(); }));
}

int finishBackgroundThreads(int status, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    backgroundThreads.remove_if([&](const std::future<void>& thread) { return endsBy(thread, deadline); });
    if (backgroundThreads.empty())
        return status;
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace driftless

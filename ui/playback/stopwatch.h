#pragma once

#include <chrono>
#include <utility>

namespace driftless {

/// Real time, in seconds.
class Stopwatch {
public:
    double elapsed() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    /// Returns the time so far, and starts over.
    double lap() {
        const Clock::time_point before = std::exchange(start_, Clock::now());
        return std::chrono::duration<double>(start_ - before).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

} // namespace driftless

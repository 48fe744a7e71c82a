#include "ui/playback/frame_clock.h"

#include <algorithm>
#include <cmath>

namespace driftless {

void FrameClock::reset(double tickRate) {
    pacer_ = FramePacer(policy, tickRate);
    unspent_ = windowPlayed_ = windowReal_ = 0;
    slowdown_.reset();
}

std::vector<double> FrameClock::stepsFor(double realSeconds) {
    if (frameRate <= 0)
        return {pacer_.step(realSeconds) * speed};

    unspent_ += realSeconds;
    const double due = std::floor(unspent_ * frameRate);
    unspent_ -= due / frameRate;
    // A stall is one long frame, as it would be in a game, and not a run of short ones.
    if (due / frameRate > FramePacer::longestClampedFrame)
        return {pacer_.step(due / frameRate) * speed};
    std::vector<double> steps(static_cast<std::size_t>(due));
    for (double& step : steps)
        step = pacer_.step(1 / frameRate) * speed;
    return steps;
}

void FrameClock::notePlayed(double effectSeconds, double realSeconds) {
    constexpr double window = 1.5; // s
    constexpr double nearlyFullSpeed = 0.8;
    windowPlayed_ += effectSeconds / speed;
    windowReal_ += realSeconds;
    if (windowReal_ < window)
        return;
    const double share = windowPlayed_ / windowReal_;
    slowdown_ = share < nearlyFullSpeed ? std::optional(share) : std::nullopt;
    windowPlayed_ = windowReal_ = 0;
}

} // namespace driftless

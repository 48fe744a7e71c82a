#include "ui/playback/resolution_governor.h"

#include <algorithm>
#include <array>
#include <utility>

namespace driftless {
namespace {

constexpr std::array resolutionLevels{1.0, 0.7, 0.5, 0.35, 0.25};
constexpr double displayFrameMs = 1000.0 / 60;
/// The gap between this and a display's frame keeps one level from leading back to the other.
constexpr double slowFrameMs = 25;
constexpr int framesToBeSure = 3;

} // namespace

double ResolutionGovernor::resolution() const {
    return resolutionLevels[level_];
}

std::optional<double> ResolutionGovernor::trial() const {
    if (slowFrames_ < framesToBeSure || untilTrialMs_ > 0 || level_ + 1 == std::ssize(resolutionLevels))
        return {};
    return resolutionLevels[level_ + 1];
}

void ResolutionGovernor::note(const Timing& frame) {
    const double busyMs = frame.simulationMs + frame.drawMs;
    const double passedMs = std::max(busyMs, displayFrameMs);
    untilTrialMs_ -= passedMs;
    if (busyMs > slowFrameMs && frame.drawMs > frame.simulationMs)
        noteSlow(frame);
    else
        slowFrames_ = trials_ = paidTrials_ = 0;

    // Twice the pixels take at most twice as long. Beside a slow simulation they hardly count.
    const double sharperMs = 2 * frame.drawMs;
    const bool hasRoom =
        frame.simulationMs + sharperMs < displayFrameMs || sharperMs < frame.simulationMs / 2;
    calmMs_ = hasRoom ? calmMs_ + passedMs : 0;
    if (level_ > 0 && calmMs_ > raiseWaitMs_)
        moveTo(level_ - 1);
}

void ResolutionGovernor::reconsider() {
    untilTrialMs_ = 0;
    trialWaitMs_ = raiseWaitMs_ = firstWaitMs;
    wasRaised_ = false;
}

void ResolutionGovernor::noteSlow(const Timing& frame) {
    constexpr double worthwhile = 0.8;
    ++slowFrames_;
    if (!frame.trialMs)
        return;
    paidTrials_ += *frame.trialMs < worthwhile * frame.drawMs ? 1 : 0;
    if (++trials_ < framesToBeSure)
        return;
    if (2 * paidTrials_ > trials_)
        return moveTo(level_ + 1);
    trials_ = paidTrials_ = 0;
    untilTrialMs_ = std::exchange(trialWaitMs_, 2 * trialWaitMs_);
}

void ResolutionGovernor::moveTo(int level) {
    // An effect that is heavy once in each cycle soon stays at the level of that moment.
    const bool raises = level < level_;
    if (std::exchange(wasRaised_, raises) && !raises)
        raiseWaitMs_ *= 4;
    level_ = level;
    slowFrames_ = trials_ = paidTrials_ = 0;
    calmMs_ = 0;
}

} // namespace driftless

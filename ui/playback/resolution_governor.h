#pragma once

#include <optional>

namespace driftless {

/// Picks the resolution at which the playing preview is drawn. It reads no clock: its time is the sum of the
/// frames that it hears of.
///
/// Many small sprites cost as much in few pixels as in many. So slow frames are first drawn a second time,
/// unseen, at the next lower resolution, and that is only taken if it pays.
class ResolutionGovernor {
public:
    struct Timing {
        double simulationMs = 0;
        double drawMs = 0;
        std::optional<double> trialMs; ///< to draw the same at `trial()`
    };

    /// The share of the preview's width and height to draw.
    double resolution() const;
    /// The share to try besides, if any.
    std::optional<double> trial() const;
    /// Hears of a frame that was played at `resolution()`.
    void note(const Timing& frame);
    /// The effect or the view has changed, so what did not work before may work now.
    void reconsider();

private:
    static constexpr double firstWaitMs = 2000;

    void noteSlow(const Timing& frame);
    void moveTo(int level);

    int level_ = 0; ///< each halves the pixels
    int slowFrames_ = 0;
    int trials_ = 0;
    int paidTrials_ = 0;
    double untilTrialMs_ = 0;
    double trialWaitMs_ = firstWaitMs;
    double calmMs_ = 0; ///< for how long the next higher level would have been quick enough
    double raiseWaitMs_ = firstWaitMs;
    bool wasRaised_ = false;
};

} // namespace driftless

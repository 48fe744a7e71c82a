#pragma once

namespace driftless {

enum class LongFramePolicy {
    Clamp,  ///< cuts a long frame short, and counts the time lost
    CatchUp ///< owes the time, and repays it over the next frames
};

/// Decides how much of a real frame's time a player hands to the simulation, which itself takes any step.
class FramePacer {
public:
    static constexpr double longestClampedFrame = 0.1; ///< s
    static constexpr int catchUpTicksPerFrame = 12;

    FramePacer(LongFramePolicy policy, double tickRate) : policy_(policy), tickRate_(tickRate) {}

    /// The step to take for a frame that took `seconds`.
    double step(double seconds);

    double lost() const { return lost_; } ///< s
    double owed() const { return owed_; } ///< s

private:
    LongFramePolicy policy_;
    double tickRate_;
    double lost_ = 0;
    double owed_ = 0;
};

} // namespace driftless

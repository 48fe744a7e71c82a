#pragma once

#include "core/math/frame_pacer.h"

#include <optional>
#include <vector>

namespace driftless {

/// Turns the real time that passes into steps for the simulation, and notices when it cannot keep up.
class FrameClock {
public:
    double speed = 1;
    double frameRate = 0; ///< Hz; 0 takes the frames as they come
    LongFramePolicy policy = LongFramePolicy::Clamp;

    /// Forgets what was lost and owed, and takes up the policy.
    void reset(double tickRate);

    /// The steps, in the effect's seconds, that are due after this much more real time.
    std::vector<double> stepsFor(double realSeconds);
    /// Hears how much of the effect's time was really played in a stretch of real time.
    void notePlayed(double effectSeconds, double realSeconds);

    double lost() const { return pacer_.lost(); }
    double owed() const { return pacer_.owed(); }
    /// The share of `speed` that is reached, if it falls clearly short.
    std::optional<double> slowdown() const { return slowdown_; }

private:
    FramePacer pacer_{LongFramePolicy::Clamp, 120};
    double unspent_ = 0; ///< real seconds that do not yet make a simulated frame
    double windowPlayed_ = 0;
    double windowReal_ = 0;
    std::optional<double> slowdown_;
};

} // namespace driftless

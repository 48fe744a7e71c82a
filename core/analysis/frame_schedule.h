#pragma once

#include "core/math/instant.h"

namespace driftless {

/// How a game cuts time into frames.
struct FrameRate {
    double fps = 60;
    /// Frames vary by up to 40% about 1 / fps, and about one in twenty is a hitch of four to ten frames.
    bool uneven = false;

    bool operator==(const FrameRate&) const = default;
};

/// The frames that fill a stretch of time. The last is cut short. Uneven frames are the same in every run.
class FrameSchedule {
public:
    FrameSchedule(FrameRate rate, double seconds) : rate_(rate), end_(instantOf(seconds)) {}

    bool done() const { return now_.nanos >= end_.nanos; }
    /// Moves on by a frame, and returns its length in seconds.
    double next();
    /// The end of the latest frame, in seconds.
    double time() const { return secondsOf(done() ? end_ : now_); }

private:
    FrameRate rate_;
    Instant end_;
    Instant now_;
    std::uint64_t frame_ = 0;
};

} // namespace driftless

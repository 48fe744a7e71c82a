#pragma once

#include "core/effect/effect.h"

namespace driftless {

/// The stretch of the clock that the editor offers for scrubbing.
class TimeSpan {
public:
    TimeSpan() = default;
    explicit TimeSpan(const Effect& effect);

    double length() const { return length_; }
    /// Doubles a span that does not repeat until it holds `time`.
    void reach(double time);
    /// The same phase within the span, if the effect repeats; otherwise `time` itself.
    double folded(double time) const;

private:
    double length_ = 1;
    double cycle_ = 0; ///< 0 if the effect does not repeat
};

/// Whether the two differ only in what changes no particle, so that a simulation of one serves for the other.
bool playsTheSame(const Effect& one, Effect other);

} // namespace driftless

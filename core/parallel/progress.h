#pragma once

#include <functional>

namespace driftless {

/// Hears how much of a long job is done, from 0 to 1. Returning false cancels the job. May be empty.
using Progress = std::function<bool(double fraction)>;

inline bool keepGoing(const Progress& progress, double fraction) {
    return !progress || progress(fraction);
}

} // namespace driftless

#pragma once

#include <functional>

namespace driftless {

/// Hears how much of a long job is done, from 0 to 1. Returning false cancels the job. May be empty.
using Progress = std::function<bool(double fraction)>;

inline bool keepGoing(const Progress& progress, double fraction) {
    return !progress || progress(fraction);
}

/// For a part of a job that can be canceled but does not know how far the whole is: `whole` hears `fraction`
/// instead. Both must outlive the result.
inline Progress progressAt(const Progress& whole, const double& fraction) {
    return whole ? Progress([&](double) { return whole(fraction); }) : Progress();
}

} // namespace driftless

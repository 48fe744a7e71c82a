#pragma once

#include "core/math/state_stream.h"

namespace driftless {

/// Adds `term` to `sum`, and returns exactly what rounding left out.
inline double addWithRemainder(double& sum, double term) {
    const double before = sum;
    sum += term;
    const double added = sum - before;
    return (before - (sum - added)) + (term - added);
}

/// A sum whose error does not grow with the number of terms.
class CompensatedSum {
public:
    void add(double term) { remainder_ += addWithRemainder(sum_, term); }
    double value() const { return sum_ + remainder_; }
    void transfer(StateStream& stream) { stream(sum_, remainder_); }

private:
    double sum_ = 0;
    double remainder_ = 0;
};

} // namespace driftless

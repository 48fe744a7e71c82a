#pragma once

#include <cmath>

namespace driftless {

struct ValueAndSlope {
    double value = 0;
    double slope = 0;
};

/// The root, to rounding, of a function that rises through 0 between `low` and `high`. Newton's method,
/// which falls back on halving when it leaves the bracket or crawls.
template <typename Function>
double risingRoot(const Function& function, double low, double high, double guess) {
    constexpr int newtonSteps = 12;
    double x = guess >= low && guess <= high ? guess : low;
    for (int step = 0; step < 200; ++step) {
        const ValueAndSlope here = function(x);
        if (here.value == 0)
            return x;
        (here.value < 0 ? low : high) = x;
        double next = x - here.value / here.slope;
        // Each step squares the error, so the one after this would be lost in rounding.
        if (std::abs(next - x) <= 1e-10 * std::abs(x))
            return next;
        if (!(next > low && next < high) || (step >= newtonSteps && step % 2 == 0))
            next = (low + high) / 2;
        if (next == low || next == high)
            return next;
        x = next;
    }
    return x;
}

} // namespace driftless

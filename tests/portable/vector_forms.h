#pragma once

// The vector forms of the math layer over arrays, on the chosen instruction set. Lengths are multiples of 16.

#include <vector>

namespace driftless {

template <typename Number>
struct VectorResults {
    std::vector<Number> exp;   ///< of x
    std::vector<Number> log;   ///< of y, for doubles
    std::vector<Number> atan2; ///< of y and x

    bool operator==(const VectorResults&) const = default;
};

VectorResults<double> vectorFormsOf(const std::vector<double>& y, const std::vector<double>& x);
VectorResults<float> vectorFormsOf(const std::vector<float>& y, const std::vector<float>& x);
double partialSumOf(const std::vector<double>& terms);

} // namespace driftless

#pragma once

#include <array>

namespace driftless {

/// Up to this z the closed form of phi2 loses digits, and the series is right to rounding.
constexpr double phiSeriesLimit = 0.5;

/// phi2(z) is the sum of (-z)^n / (n + 2)!. These are its coefficients, highest power first.
constexpr std::array<double, 14> phi2Series = [] {
    std::array<double, 14> terms{};
    double term = 0.5;
    for (std::size_t n = 0; n < terms.size(); ++n) {
        terms[terms.size() - 1 - n] = term;
        term /= -static_cast<double>(n + 3);
    }
    return terms;
}();

} // namespace driftless

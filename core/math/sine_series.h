#pragma once

namespace driftless {

/// Term n of 1/First! - y/(First+2)! + ...
template <int First>
constexpr double alternatingFactorial(int n) {
    double term = 1;
    for (int factor = 2; factor <= First; ++factor)
        term /= factor;
    for (int last = First; last < First + 2 * n; last += 2)
        term /= -(last + 1.0) * (last + 2.0);
    return term;
}

/// A quarter turn in two parts. The first is so short that its product with a count of them is exact.
constexpr double quarterTurnHigh = 0x1.921fb544p0;
constexpr double quarterTurnLow = 6.077100506506192601e-11;

// Larger angles are first taken modulo a turn.
constexpr double largestPlainDegrees = 1e9;
constexpr double largestPlainRadians = 1e6;

} // namespace driftless
